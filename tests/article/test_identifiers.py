"""What counts as a symbol in MathML."""

import re

import pytest

from mathtips.article import Role, read_html, respell
from tests.pages import page


def formula(content, *more):
    """TeX, or the inside of a <math> element."""
    first = f"<math>{content}</math>" if content.startswith("<") else f"${content}$"
    return read_html(page(first, *more)).formulas[0]


def symbols(content, *more):
    return " ".join(str(identifier.symbol) for identifier in formula(content, *more).identifiers)


def upright(letters):
    return "<mrow>" + "".join(f'<mi mathvariant="normal">{letter}</mi>' for letter in letters) + "</mrow>"


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        ("E = mc^2", "E m c"),
        (r"\mathbf{F} + F + F' + F_1 + F''", "𝐅 F F′ F_1 F′′"),
        (r"\hat\theta - \theta", "θ̂ θ"),
        (r"\vec{v} + \bar{x} + \dot{x}_i", "v⃗ x̄ ẋ_i i"),
        (r"\mathcal{L} : \mathbb{R} \to \mathbb{C}", "ℒ ℝ ℂ"),
        (r"T_{max} + T_\text{before} + k_B", "T_max T_before k_B"),
        (r"I_{xx} + a_{i,j} + x_{n+1}", "I_xx x a_i,j i j x_n+1 n"),
        (r"Re = \rho v L / \mu", "Re ρ v L μ"),
        ("SNR = P/N", "SNR P N"),
        (r"pH = -\log a", "pH a"),
        ("PV = nRT", "P V n R T"),
        ("Ax = b", "A x b"),
        ("q = Pr[A] + Pr(B)", "q A B"),
        (r"\nabla_W f", "W f"),
        (r"\min x \; s.t. \; y \sim P \; i.i.d.", "x y P"),
        ("u.s + a.b", "u s a b"),
        (r"z = Re^{i\phi}", "z R e i ϕ"),
        (r"\Delta x / \Delta t", "Δx Δt"),
        (r"\Delta_f H = 0", "Δ_fH"),
        (r"\sum_{k=1}^{N} e^{-\lambda k}", "k N e λ"),
        (r"\lim_{h \to 0} f(x + h)", "h f x"),
        (r"L u = \sin x + \log y", "L u x y"),
        (r"\frac{dy}{dx} + \frac{d^2 y}{dx^2} + \frac{d}{dt} z", "y x t z"),
        (r"\int_a^b g \, dx", "a b g x"),
        ("dU = T dS", "U T S"),
        ("ax^3 + bx^2 + cx + d", "a x b c d"),
        (r"2d \sin\theta", "d θ"),
        (r"\partial^2 u / \partial t^2 + \nabla \cdot \infty", "u t"),
        (r"x \text{ if and only if } y", "x y"),
        (r"\exp(A^T)", "A"),
        (r"\text{e}^{x} \text{d}x", "e x"),
        (r"\int_0^T x", "T x"),
        (r"k^{th} + 5\% + g(.)", "k g"),
        (r"\Gamma^a{}_{ij}", "Γ_ij i j a"),
        ("r^+ - r^- + r", "r^+ r^- r"),
        (r"x^{(i)} + x_j^{(i)} + W^{[l]} + \theta^{(t+1)}", "x^(i) i x_j^(i) j W^[l] l θ^(t+1) t"),
        (r"y^{obs} - y^{pred} + y^\text{true} + q^{in} + \theta^{MLE}", "y^obs y^pred y^true q^in θ^MLE"),
        (r"x^* + x_i^\star + z^{*2} + G^\circ", "x^* x_i^* i z^* G^∘"),
        (r"x^2 + A^{-1} + B^T + U^H + a^\dagger + F^{\mu\nu}", "x A B U a F μ ν"),
        ("p^{(1-y)} + x^{(1/2)} + e^{(t)} + a^{mn} + e^{ikx}", "p y x e t a m n i k"),
        ("(n+1)^{st} + (k+2)^{nd}", "n k"),
        (r"\partial_{[\alpha} A_{\beta]} + x_{(i)}", "α A_β β x_(i) i"),
    ],
)
def test_symbols(tex, expected):
    assert symbols(tex) == expected


@pytest.mark.parametrize(("stored", "now"), [("x*", "x^*"), ("x′*_i", "x′_i^*"), ("x_*", "x_*"), ("x^*", "x^*")])
def test_stored_symbol_is_respelt(stored, now):
    assert respell(stored) == now


def test_both_renderers_spell_a_style_alike():
    assert symbols('<mi mathvariant="bold">F</mi><mi mathvariant="double-struck">R</mi>') == symbols(
        "<mi>𝐅</mi><mi>ℝ</mi>"
    )
    assert symbols("<mover><mi>H</mi><mo>^</mo></mover>") == symbols("<mover><mi>H</mi><mo>\u0302</mo></mover>") == "Ĥ"
    assert (
        symbols('<mi mathvariant="italic">R</mi><mi mathvariant="italic">e</mi>')
        == symbols("<mi>𝑅</mi><mi>𝑒</mi>")
        == "Re"
    )


def test_a_run_in_sans_serif_is_one_name():
    marked = "".join(f'<mi mathvariant="sans-serif">{letter}</mi>' for letter in "NP")
    assert symbols(marked) == symbols("<mi>𝖭</mi><mi>𝖯</mi>") == "𝖭𝖯"


def test_upright_runs_are_names_words_or_units():
    assert symbols(f"{upright('Re')}<mo>=</mo>{upright('const')}") == "Re"
    assert symbols(f"{upright('Re')}<mo>(</mo><mi>z</mi><mo>)</mo>") == "z"
    assert (
        symbols(
            f"<mi>g</mi><mo>=</mo><mn>9.8</mn><mspace/>{upright('m')}<mo>/</mo><msup>{upright('s')}<mn>2</mn></msup>"
        )
        == "g"
    )
    assert symbols("<mi>Var</mi><mo>\u2061</mo><mi>X</mi>") == "X"


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"\mathrm{N}/(\mathrm{A} \cdot \mathrm{m})", ""),
        (r"R = 8.3 \, \mathrm{J}/(\mathrm{mol} \cdot \mathrm{K})", "R"),
        (r"a \, [\mathrm{m} \, \mathrm{s}^{-2}]", "a"),
        (r"\frac{\mathrm{W}}{\mathrm{m}^2}", ""),
        (r"\mathrm{H}(X) + \mathrm{N}(\mathrm{T})", "H X N T"),
        ("V/m", "V m"),
        (r"\mathrm{C} + \mathrm{O}_2 \to \mathrm{C}\mathrm{O}_2", "O₂ CO₂"),
        (r"K = [\mathrm{H}^+] p_{\mathrm{C}\mathrm{O}_2}", "K H⁺ p_CO2"),
        (r"\mathrm{H}_0 + \mathrm{H}_2(X)", "H_0 H_2 X"),
        ("Yield = Harvest / Area", "Yield Harvest Area"),
        ("NetIncome = 3", "NetIncome"),
        ("U = mgh + abcd + dudv", "U m g h a b c d u v"),
    ],
)
def test_units_elements_and_words(tex, expected):
    # The converter leaves a single letter in italics unless it is told in this way.
    assert symbols(re.sub(r"\\mathrm\{(\w+)\}", r"{\\rm \1}", tex)) == expected


@pytest.mark.parametrize(
    ("tex", "text", "expected"),
    [
        (r"R = 8.3 \, \mathrm{J\,mol^{-1}}", "R = 8.3 J mol⁻¹", "R"),
        (r"V = 2 \, \mathrm{cm^3}", "V = 2 cm³", "V"),
        (r"v = 3 \, \mathrm{km/h}", "v = 3 km/h", "v"),
        (r"\mathrm{Fe^{3+}}", "Fe³⁺", "Fe³⁺"),
        (r"\mathrm{Re_x}", "Reₓ", "Re_x"),
    ],
)
def test_a_script_on_the_last_letter_belongs_to_the_word(tex, text, expected):
    assert (formula(tex).text, symbols(tex)) == (text, expected)


def test_elements_of_a_marked_chemical_formula_are_no_symbols():
    marked = """<math data-mw='{"name":"chem"}'><mi>n</mi><mi mathvariant="normal">H</mi></math>"""
    assert [str(found.symbol) for found in read_html(marked).formulas[0].identifiers] == ["n"]


def test_the_rest_of_the_article_tells_a_name_from_a_product():
    assert symbols("x = 2QF", "Here $QF$ is the quality factor.") == "x QF"
    assert symbols("x = 2QF", "The product $QF$ grows with $Q$ and with $F$.") == "x Q F"
    assert symbols(r"\Delta u = 0", r"Here $\Delta$ is the Laplacian.") == "Δ u"


def test_rarer_mathml():
    assert symbols("<mi><munder><mi>max</mi><mi>k</mi></munder></mi><mi>f</mi>") == "k f"
    assert formula("<mfenced><mi>a</mi><mi>b</mi></mfenced>").text == "(a, b)"
    assert symbols("<mmultiscripts><mi>R</mi><mi>i</mi><none/></mmultiscripts>") == "R_i i"
    numbered = "<mlabeledtr><mtd><mtext>(1)</mtext></mtd><mtd><mi>x</mi></mtd></mlabeledtr>"
    assert formula(f"<mtable>{numbered}</mtable>").text == "x"


def test_hidden_tex_and_phantoms_are_not_read():
    assert formula("<semantics><mi>k</mi><annotation>k</annotation></semantics>").text == "k"
    (identifier,) = formula("<mphantom><mi>a</mi></mphantom><mi>b</mi>").identifiers
    assert identifier.occurrences == ((1,),)


def test_leaves_cover_accent_and_subscript_but_not_the_power():
    content = "<msubsup><mover><mi>x</mi><mo>^</mo></mover><mi>i</mi><mn>2</mn></msubsup><mo>+</mo><mi>i</mi>"
    assert [identifier.occurrences for identifier in formula(content).identifiers] == [((0, 1, 2),), ((2,), (5,))]


@pytest.mark.parametrize(
    ("tex", "subjects"),
    [
        (r"\phi(r, t)", "ϕ"),
        ("E = mc^2", "E"),
        ("0 < x < 1", "x"),
        (r"x, y \in S", "x y"),
        (r"w \leftarrow w - g", "w"),
        (r"1 \lesssim k \lesssim n", "k"),
        (r"E \asymp T^{-c}", "E"),
        ("(u, v)", "u v"),
        ("m_1 + m_2 = M", "M"),
        (r"f: X \to Y", "f"),
        ("a = 1, b = 2", "a b"),
        ("x_1 < x_2 < x_3", "x_1 x_2 x_3"),
        (r"\text{ce}(x, q)", ""),
        ("mc^2", ""),
        ("x^2", ""),
        ("[a, b]", ""),
    ],
)
def test_subjects(tex, subjects):
    assert " ".join(str(subject.symbol) for subject in formula(tex).subjects) == subjects


def test_variable_that_also_stands_outside_its_integral_is_not_bound():
    def bound(tex):
        return [str(found.symbol) for found in formula(tex).identifiers if Role.INTEGRATED_OUT in found.roles]

    assert bound(r"F(x) = \int_0^x f(s) ds") == ["s"]
    assert bound(r"F(x) = \int f(x) dx") == []


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        ("E = mc^2", "E = mc²"),
        (r"\frac{a+b}{2c}", "(a + b)/(2c)"),
        (r"\frac{dy}{dx} = -x_1", "dy/dx = −x₁"),
        (r"\sqrt{x + 1}", "√(x + 1)"),
        (r"e^{-E_a/RT}", "e^(−Eₐ/RT)"),
        (r"\sin x", "sin x"),
        (r"2\frac{1}{3}", "2 1/3"),
        (r"\frac{a}{(n+1)(n+2)}", "a/((n + 1)(n + 2))"),
        (r"\sqrt{n} y", "(√n)y"),
        (r"\log g(x) + \log(x)", "log g(x) + log(x)"),
        ("<mo>[</mo><mi>Ox</mi><mo>\u2061</mo><mo>]</mo>", "[Ox]"),
        ("<mi>Na</mi><msup><mrow></mrow><mo>+</mo></msup>", "Na⁺"),
        (r"\frac{1}{p}\sum x + \frac{1}{2}\int y", "(1/p)∑x + (1/2)∫y"),
        (r"\underbrace{a + b}_{c}", "a + b_c"),
        ("<munder><mi>b</mi><mo>_</mo></munder><mo>-</mo><mn>1</mn>", "b̲ − 1"),
    ],
)
def test_readable_text(tex, text):
    assert formula(tex).text == text


@pytest.mark.parametrize(
    ("tex", "latex"),
    [
        (r"\hat{\mathbf{n}}_i", r"\hat{\mathbf{n}}_{i}"),
        (r"\lambda'", r"\lambda^{\prime}"),
        ("x_j^{(i)}", "x_{j}^{(i)}"),
        (r"\mathbb{R}", r"\mathbb{R}"),
    ],
)
def test_symbol_as_latex(tex, latex):
    assert formula(tex).identifiers[0].latex == latex


def test_text_in_a_formula_stays_text_in_its_mathml():
    assert formula("<mtext>&lt;script&gt;</mtext>").mathml == "<math><mtext>&lt;script&gt;</mtext></math>"


def test_lengths_are_read_whole():
    assert formula('<mi>m</mi><mspace width="2pt"></mspace><mi>a</mi>').subjects == ()
    assert formula('<mfrac linethickness="0.5pt"><mi>a</mi><mi>b</mi></mfrac>').text == "a/b"
    assert formula('<mfrac linethickness="0"><mi>a</mi><mi>b</mi></mfrac>').text == "a choose b"


def test_subscript_is_a_label_unless_its_own_formula_varies_it():
    assert symbols("V_g + V_e = W", "$g + e$") == "V_g V_e W"
    assert symbols("u_r + u_s = r W") == "u_r r u_s W"
    assert symbols(r"\gamma_{Na^+} = 1") == "γ_Na+"
