"""The ways in which authors define symbols, through the default ranker and the real tagger."""

import pytest

CASES = {
    "apposition before": (["A cart of mass $m$ rolls at speed $v$."], {"m": "mass", "v": "speed"}),
    "apposition after": (["The result depends on $L$, the length of the rope."], {"L": "length of the rope"}),
    "brackets": (["The pressure ($p$) falls as the altitude ($h$) grows."], {"p": "pressure", "h": "altitude"}),
    "arguments are no distance": (
        [r"Here $\phi(r_i, t)$ is the electrostatic potential."],
        {"ϕ": "electrostatic potential"},
    ),
    "units are no distance": (
        ["The load is $$F = kx$$ where $k$ (in newtons per metre) is the stiffness."],
        {"k": "stiffness"},
    ),
    "chained where": (
        ["The law reads $$pV = nRT$$ where $p$ is the pressure, $V$ is the volume and $T$ is the temperature."],
        {"p": "pressure", "V": "volume", "T": "temperature"},
    ),
    "where without verbs": (
        ["One finds $$q = CU$$ where $q$ is the charge, $C$ the capacitance, and $U$ the voltage."],
        {"q": "charge", "C": "capacitance", "U": "voltage"},
    ),
    "with": (["One finds $$s = wt$$ with $s$ the distance and $w$ the walking speed."], {"w": "walking speed"}),
    "let": (["Let $G$ be a finite group and let $H$ denote its centre."], {"G": "finite group", "H": "centre"}),
    "denoted by": ([r"The surface tension is denoted by $\gamma$."], {"γ": "surface tension"}),
    "list with is": (
        ["The yield is $$Y = aB$$ where", "<ul><li>$a$ is the field area,</li><li>$B$ is the crop density.</li></ul>"],
        {"a": "field area", "B": "crop density"},
    ),
    "list with equals": (
        [
            "The yield is $$Y = aB$$ where:",
            "<dl><dd>$a$ = field area (m²)</dd><dd>$B$ = Crop density</dd></dl>",
            "A crop grows.",
        ],
        {"a": "field area", "B": "crop density"},
    ),
    "list with colons": (
        ["The yield is $$Y = aB$$ where", "<ul><li>$a$: field area</li><li>$B$: crop density</li></ul>"],
        {"a": "field area", "B": "crop density"},
    ),
    "list with dashes": (
        ["The yield is $$Y = aB$$ where", "<ul><li>$a$ – field area</li><li>$B$ — crop density</li></ul>"],
        {"a": "field area", "B": "crop density"},
    ),
    "table": (
        [
            '<table class="wikitable"><tr><th>Symbol</th><th>Meaning</th><th>Unit</th></tr>'
            "<tr><td>$w$</td><td>beam width</td><td>metre</td></tr>"
            "<tr><td>$q$</td><td>distributed load</td><td>newton</td></tr></table>",
            "It follows that $$M = qw$$",
        ],
        {"w": "beam width", "q": "distributed load"},
    ),
    "respectively": (
        ["Here $a$, $b$ and $h$ are the width, depth and height, respectively."],
        {"a": "width", "b": "depth", "h": "height"},
    ),
    "respectively with a shared noun": (
        ["One has $$E = K + U$$ where $K$ and $U$ are the kinetic and potential energies respectively."],
        {"K": "kinetic energy", "U": "potential energy"},
    ),
    "respectively after a plural": (
        ["The quantities $p$ and $q$ denote the price and the demand, respectively."],
        {"p": "price", "q": "demand"},
    ),
    "write for": (
        ["We write $N$ for the herd size and $K$ for the carrying capacity."],
        {"N": "herd size", "K": "carrying capacity"},
    ),
    "description list": (
        ["One has $$x = ab$$ where", "<dl><dt>$a$</dt><dd>amplitude</dd><dt>$b$</dt><dd>damping factor</dd></dl>"],
        {"a": "amplitude", "b": "damping factor"},
    ),
    "word as a subscript": (["Here $m$ is the mass.", r"Then $$m_\text{proton} > 0$$"], {"m_proton": "proton mass"}),
    "one plural": (["A spring joins the masses $m_1$ and $m_2$."], {"m_1": "mass", "m_2": "mass"}),
    "left-hand side": (["The escape velocity is given by $$w = \\sqrt{2gr}$$"], {"w": "escape velocity"}),
    "right-hand side": (["Here $m_1 + m_2 = M$ is the total mass."], {"M": "total mass"}),
    "called": (["One has $$F = kx$$ where $k$ is a constant called the stiffness."], {"k": "stiffness"}),
    "called later": (
        ["One has $$F = bx$$ where $b$ is a constant. The constant $b$ is called the damping coefficient."],
        {"b": "damping coefficient"},
    ),
    "called later without the symbol": (
        ["One has $$F = bx$$ where $b$ is a constant. This constant is known as the damping coefficient."],
        {"b": "damping coefficient"},
    ),
    "squared": (["It grows with the wind speed squared ($w^2$)."], {"w": "wind speed"}),
    "count": (["Consider a gas of $n$ particles in a box."], {"n": "number of particles"}),
    "count of dimensions": (["Consider a fluid in $n$ spatial dimensions."], {"n": "number of spatial dimensions"}),
    "two counts": (["A graph has $n$ vertices and $m$ edges."], {"n": "number of vertices", "m": "number of edges"}),
    "irregular plural": (["Here $a$ and $b$ are the biases."], {"a": "bias", "b": "bias"}),
    "speed of light": (["Here $c$ is the speed of light."], {"c": "speed of light"}),
    "number of moles": (["Here $n$ is the number of moles."], {"n": "number of moles"}),
    "gerund in a complement": (["Here $N$ is the number of competing species."], {"N": "number of competing species"}),
    "adjective after is": (["Here $w$ is constant along a streamline."], {"w": None}),
    "participle after a name": (
        ["Here $k$ is the Boltzmann constant relating temperature and energy."],
        {"k": "Boltzmann constant"},
    ),
    "possessive": (["Here $E$ is Young's modulus."], {"E": "Young's modulus"}),
    "hyphen": (["Let $A$ be a self-adjoint operator."], {"A": "self-adjoint operator"}),
    "adjective as a noun": (["Here $H$ is the Hamiltonian."], {"H": "Hamiltonian"}),
    "footnote mark": (['Here $u$ is the drift velocity<sup class="reference">[3]</sup>.'], {"u": "drift velocity"}),
    "symbols as text": (
        ['Here <i>g</i> is the gain and <span class="texhtml mvar">b</span> the bias.'],
        {"g": "gain", "b": "bias"},
    ),
    "neighbours": (["It relates the energy $E$, and the mass $m$."], {"E": "energy", "m": "mass"}),
    "index family": (["Let $w$ be the weight.", r"The total is $$\sum_i w_i$$"], {"w_i": "weight"}),
    "another index": (["Here $q_i$ is the charge.", "Then $$U = q_i q_j$$"], {"q_j": "charge"}),
    "primed": (["Here $v$ is the velocity.", "After the impact $$v' = -v$$"], {"v′": "other velocity"}),
    "dotted": (["Here $q$ is the charge.", r"Then $$I = \dot{q}$$"], {"q̇": "time derivative of the charge"}),
    "bold": (["Here $F$ is the force.", r"Then $$\mathbf{F} = 0$$"], {"𝐅": "force"}),
    "explained subscript": (
        ["Here $T$ is the temperature.", r"Then $$T < T_\text{max}$$"],
        {"T_max": "maximum temperature"},
    ),
    "renamed index": (
        ["Here $r_i$ is the position of particle $i$.", "Then $$d = r_i - r_j$$"],
        {"r_i": "position of particle i", "r_j": "position of particle j"},
    ),
    "ordinal of another index": (
        ["Here $s_i$ is the $i$th singular value.", "Then $$s_1 > s_k$$"],
        {"s_1": "singular value", "i": "index of the singular value"},
    ),
    "two symbols share out a complement": (
        ["Here $T_h$ and $T_c$ are the temperatures of the hot and cold reservoirs."],
        {"T_h": "temperature of the hot reservoir", "T_c": "temperature of the cold reservoir"},
    ),
    "two symbols share out two nouns": (
        ["Here $m_1$ and $m_2$ are the masses of the star and the planet."],
        {"m_1": "mass of the star", "m_2": "mass of the planet"},
    ),
    "count inside a complement": (
        ["Let $S$ be the sum of the first $n$ terms."],
        {"S": "sum of the first n terms", "n": "number of terms"},
    ),
    "count of a term": (["The chain has $n$ degrees of freedom."], {"n": "number of degrees of freedom"}),
    "count of sides": (["Take a polygon with $n$ sides."], {"n": "number of sides"}),
    "held constant": (
        ["Here $C$ is the heat capacity at constant pressure."],
        {"C": "heat capacity at constant pressure"},
    ),
    "complement that only points": (["Let $y$ be a solution of this equation."], {"y": "solution"}),
    "letter in a name": (["Here $w$ is the Lambert $W$ function."], {"w": "Lambert W function"}),
    "capitals of a heading's style": (["Here $Q$ is the Flow Rate."], {"Q": "flow rate"}),
    "participle after are": (["Here $a$ and $b$ are normalized stresses."], {"a": "normalized stress"}),
    "given after are": (["Here $a$ and $b$ are given integers."], {"b": "given integer"}),
    "sort of number before": (["For real $s$ one has $$w = s^2$$"], {"s": "real number"}),
    "sort of number after": (["If $p$ is prime, then $$w = p^2$$"], {"p": "prime number"}),
    "pair of": (["Take the pair $(m, n)$ of integers."], {"m": "integer", "n": "integer"}),
    "tuple": (
        ["Take a point $(a, b)$ in the plane."],
        {"a": "first coordinate", "b": "second coordinate"},
    ),
    "membership": ([r"Let $x, y \in \mathbb{R}$.", "Then $$w = xy$$"], {"x": "real number", "y": "real number"}),
    "membership of a set": ([r"Take any $w \in Y$."], {"w": "element of Y", "Y": None}),
    "words win over membership": ([r"Here $w \in \mathbb{R}$ is the weight."], {"w": "weight"}),
    "mapping": ([r"Let $f: U \to Y$ be a map."], {"f": "map", "U": "domain of f", "Y": "codomain of f"}),
    "size of a matrix": ([r"Let $A$ be an $m \times n$ matrix."], {"m": "number of rows", "n": "number of columns"}),
    "increment": (["Here $h$ is the height.", r"Then $$W = mg\Delta h$$"], {"Δh": "change in height"}),
}


@pytest.mark.parametrize(("blocks", "expected"), CASES.values(), ids=CASES)
def test_construct(meanings, blocks, expected):
    found = meanings(*blocks)
    assert {symbol: found[symbol] for symbol in expected} == expected


def test_arguments_are_not_shared_out(meanings):
    found = meanings("Here $P$ and $Q$ are functions of space and time.")
    assert found["P"] == found["Q"] == "function of space and time"


@pytest.mark.parametrize("symbol", ["u", "u_i"])
def test_bar_makes_a_mean(meanings, symbol):
    found = meanings(f"Here ${symbol}$ is the velocity.", r"On average $$\bar{u} = 0$$")
    assert found["ū"] == "mean velocity"


def test_infobox_symbol_row_names_the_articles_subject(meanings):
    infobox = (
        '<table class="infobox"><tr><th>Common symbols</th><td>$J$</td></tr><tr><th>Unit</th><td>N s</td></tr></table>'
    )
    assert meanings(infobox, "One has $$J = Ft$$", title="Impulse")["J"].lower() == "impulse"


def test_phrase_for_a_whole_expression_belongs_to_none_of_its_letters(meanings):
    found = meanings("The product $ab$ is the floor area.", "Here $w/z$ is the aspect ratio.")
    assert found == {"a": None, "b": None, "w": None, "z": None}


def test_neighbours_phrase_is_not_given_to_an_unexplained_symbol(meanings):
    assert meanings("It depends on the wavelength $w$ and on $b$.") == {"w": "wavelength", "b": None}
