"""Any character as LaTeX that pdfLaTeX can set with amsmath, amssymb and T1 fonts, and that does nothing else."""

import re
import unicodedata
from functools import lru_cache

import regex
from anyascii import anyascii
from pylatexenc.latexencode import get_builtin_uni2latex_dict

from mathtips.article.formulas.letters import style_of, unstyle

ACCENT_COMMANDS = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "hat",
    "\u0303": "tilde",
    "\u0304": "bar",
    "\u0306": "breve",
    "\u0307": "dot",
    "\u0308": "ddot",
    "\u030a": "mathring",
    "\u030c": "check",
    "\u20d7": "vec",
    "\u20db": "dddot",
}
_STYLE_COMMANDS = {"double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak", "bold": "mathbf"} | {
    "sans-serif": "mathsf",
    "monospace": "mathtt",
}

# pylatexenc writes these with commands of other packages, or of none.
_UNSETTABLE = regex.compile(
    r"[\p{Cyrillic}\U0001d400-\U0001d7ff⅓-⅞ŉƕƞəɛɸʔʞΐϒ↜↝⇅⇵∟∯∰∱∻∾≆≋≌≙≛≸≹⊧⊨⊫⊶⊷⊹⊾⊮⊯⋘⋙⋨⋰⌆⌕⌖▪▭♩⨏⨖\xad\u2060\u200c]"
)
_KNOWN = {chr(code): latex for code, latex in get_builtin_uni2latex_dict().items() if not _UNSETTABLE.match(chr(code))}
# Signs that pylatexenc lacks, or writes only for text.
_SIGNS = {
    sign: latex
    for signs, latex in map(
        str.split,
        r"""
        ħ \hbar | × \times | ÷ \div | ·⋅ \cdot | • \bullet | ¬ \neg | † \dagger | ‡ \ddagger | … \ldots | ° {}^{\circ}
        ′' \prime | ″ \prime\prime | ‴ \prime\prime\prime | ← \leftarrow | → \to | ↑ \uparrow | ↓ \downarrow | µ \mu
        ☉ \odot | 🜨♁ \oplus | ◻☐ \square | ♭ \flat | ♮ \natural | ♯ \sharp | ⊨⊧ \models | ⋘ \lll | ⋙ \ggg | ∖ \setminus
        ∯ \oint\!\!\!\oint | ∰ \oint\!\!\!\oint\!\!\!\oint | ⨁ \bigoplus | ⨂ \bigotimes | ⨀ \bigodot | ⨆ \bigsqcup
        ⨄ \biguplus | ⫫ \perp\!\!\!\perp | ≝ \stackrel{\mathrm{def}}{=} | ⟦ [\![ | ⟧ ]\!] | 〈 \langle | 〉 \rangle
        ⟂ \perp | ⁄ / | ∗ * | √ \surd | ı \imath | ȷ \jmath | ϝ \digamma | ϒ \Upsilon | 𝛁 \boldsymbol{\nabla}
        𝛛 \boldsymbol{\partial} | \ \backslash | ~ \sim | ^ \wedge | ` \grave{}
        """.replace(" | ", "\n")
        .strip()
        .splitlines(),
    )
    for sign in signs
}
_ESCAPED = "#$%&_{}"
_IN_TEXT = {"|": r"\textbar{}", "`": r"\textasciigrave{}", '"': r"\textquotedbl{}", "[": "{[}", "]": "{]}", "'": "'"}
_MATHEMATICS = re.compile(r"\\ensuremath\{(.*)\}")
_ENDS_IN_COMMAND = re.compile(r"\\[A-Za-z]+$")
_MARKED_CHARACTER = regex.compile(r"(\P{M})(\p{M}{0,3})\p{M}*", regex.DOTALL)


def latex_text(text: str) -> str:
    """For running text. Letters of scripts other than Latin and Greek are transliterated, as pdfLaTeX has none."""
    return "".join(_in_text(*cluster) for cluster in _MARKED_CHARACTER.findall(" ".join(text.split())))


def latex_math(text: str) -> str:
    """For the inside of a formula."""
    return "".join(_in_math(*cluster) for cluster in _MARKED_CHARACTER.findall(text))


@lru_cache(4096)
def _in_text(char: str, marks: str) -> str:
    if marks and (whole := unicodedata.normalize("NFC", char + marks)) in _KNOWN:
        return _in_text(whole, "")
    if style_of(char) or any(mark in ACCENT_COMMANDS for mark in marks) or (char in _SIGNS and char not in _KNOWN):
        return _IN_TEXT.get(char) or rf"\ensuremath{{{_in_math(char, marks).strip()}}}"
    if char in "ħ′″‴♭♮♯":
        return rf"\ensuremath{{{'{}^' * (char in '′″‴')}{{{_SIGNS[char]}}}}}"
    if latex := _IN_TEXT.get(char) or _KNOWN.get(char):
        return _closed(latex, "{}")
    if char.isascii():
        return char if char.isprintable() else ""
    return "".join(_in_text(each, "") for each in _spelt_out(char))


@lru_cache(4096)
def _in_math(char: str, marks: str) -> str:
    latex = _styled(char) if style_of(char) else _closed(_sign(char), " ")
    for mark in marks:
        if mark in ACCENT_COMMANDS:
            latex = f"\\{ACCENT_COMMANDS[mark]}{{{latex}}}"
    return r"\not " + latex if "\u0338" in marks else latex


def _sign(char: str) -> str:
    if char in _SIGNS:
        return _SIGNS[char]
    if char.isspace():
        return "\\ "
    if char.isascii():
        return "\\" + char if char in _ESCAPED else char if char.isprintable() else ""
    if (latex := _KNOWN.get(char)) is None:
        return latex_math(_spelt_out(char))
    if (inside := _MATHEMATICS.fullmatch(latex)) and latex.count("ensuremath") == 1:
        return "{}" + inside[1] if inside[1][0] in "^_" else inside[1]
    return latex if latex.isalpha() or not latex else rf"\text{{{latex}}}"


def _styled(char: str) -> str:
    """LaTeX's blackboard and calligraphic alphabets hold only capitals, and `\\mathbf` only Latin letters."""
    style, plain = style_of(char), unstyle(char)
    letter = _closed(_sign(plain), " ")
    command = next((command for word, command in _STYLE_COMMANDS.items() if word in style), None)
    if command == "mathbf" and ("italic" in style or not plain.isascii()):
        command = "boldsymbol"
    elif not plain.isascii() or (command in ("mathbb", "mathcal") and not plain.isupper()):
        command = None
    return f"\\{command}{{{letter}}}" if command else letter


def _spelt_out(char: str) -> str:
    """In ASCII; or a question mark, so that a sign never vanishes unnoticed."""
    return anyascii(char) or ("?" if unicodedata.category(char)[0] == "S" else "")


def _closed(latex: str, separator: str) -> str:
    """So that a command does not run into the letter that follows."""
    return latex + separator if _ENDS_IN_COMMAND.search(latex) else latex
