"""Find a formula's identifiers, and note what the formula does with each."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from mathtips.article import vocabulary
from mathtips.article.formulas import chemistry, lookalikes, scripts
from mathtips.article.formulas.habits import INCREMENTS, Habits, letter_runs, run_end
from mathtips.article.formulas.letters import ACCENTS, PRIMES, style_of, unstyle
from mathtips.article.formulas.model import Identifier, Role, Symbol
from mathtips.article.formulas.notation import CLOSING, FUNCTION_APPLICATION, RELATIONS, Node, row, word
from mathtips.article.formulas.scripts import Superscript
from mathtips.article.formulas.subjects import OTHER, Outline

Roles = frozenset[Role]

_ON_THE_LINE = frozenset({Role.TERM})
_INTEGRALS = frozenset("∫∬∭∮∯∰")
_MAX_SCRIPTS = 8
_LETTERS_AS_TEXT = (("d", "mtext"), ("d", "msup"), ("e", "msup"))  # \text{d}x and \text{e}^x
_LIMITS = (Role.INTEGRATION_LOWER_LIMIT, Role.INTEGRATION_UPPER_LIMIT)
_BINDERS = {
    "∑": Role.SUMMATION_INDEX,
    "Σ": Role.SUMMATION_INDEX,
    "∏": Role.PRODUCT_INDEX,
    "lim": Role.LIMIT_VARIABLE,
}


def find_identifiers(tree: Node, habits: Habits) -> tuple[tuple[Identifier, ...], Outline]:
    """The identifiers in order of first occurrence, and the formula's top row with its symbols named."""
    finder = _Finder(tree, habits)
    outline = finder.read_row(tree.items, _ON_THE_LINE)
    for symbol, found in finder.found.items():
        if Role.INTEGRATION_VARIABLE in found.roles and found.roles.isdisjoint(_LIMITS) and symbol not in finder.free:
            found.roles.add(Role.INTEGRATED_OUT)
    identifiers = tuple(
        Identifier(symbol, tuple(found.occurrences), frozenset(found.roles), found.tree)
        for symbol, found in finder.found.items()
    )
    return identifiers, outline


@dataclass(slots=True)
class _Found:
    tree: Node
    occurrences: list[tuple[int, ...]] = field(default_factory=list)
    roles: set[Role] = field(default_factory=set)


class _Finder:
    def __init__(self, tree: Node, habits: Habits) -> None:
        self.tree, self.habits = tree, habits
        self.found: dict[Symbol, _Found] = {}
        texts = [token.text for token in tree.tokens()]
        self.in_definite_integral = False
        self.free: set[Symbol] = set()
        """The symbols met before the first integral with two limits."""
        self.has_full_stop = "." in texts
        self.has_integral = not _INTEGRALS.isdisjoint(texts)
        # Beside b and c, a lone d is a coefficient: bx² + cx + d.
        self.is_calculus = self.has_integral or texts.count("d") > 1 or not {"b", "c"} <= set(texts)

    @cached_property
    def variables(self) -> set[str]:
        """A letter in a subscript varies if this formula also uses it by itself. A lone T_p(x) goes by its article."""
        is_lone = len(self.tree.items) < 2 or self.tree.items[1].text == "("
        letters = self.habits.letters if is_lone else set("".join(letter_runs(self.tree)))
        return {letter for letter in letters if not letter.isupper()} | {"N"}

    @cached_property
    def on_the_line(self) -> set[str]:
        return set("".join(letter_runs(self.tree, in_scripts=False)))

    def _classify(self, base: Node, superscript: Node) -> Superscript:
        return Superscript.POWER if superscript.tag == "mn" else scripts.classify(base, superscript, self.on_the_line)

    def read_row(self, items: Sequence[Node], roles: Roles, derivative: Role | None = None) -> Outline:
        """`derivative` is the role of what follows a d, where the row is the top or bottom of a derivative."""
        if len(items) == 1 and items[0].tag == "mn":
            return [items[0].text]
        items = self._join_names(chemistry.join_species(items))
        skipped = lookalikes.unit_positions(items) if Role.TERM in roles or len(items) > 1 else set()
        if self.has_full_stop:
            skipped |= lookalikes.abbreviation_positions(items)
        outline: Outline = []
        next_role: Role | None = None
        open_calls = 0
        for position, item in enumerate(items):
            core = item.core
            if position in skipped or core.tag == "mspace" or core.text == FUNCTION_APPLICATION:
                outline += [","] if core.text == "\u2003" else []
                continue
            opens_derivative = derivative is not None and (position == 0 or Role.DENOMINATOR in roles)
            if core.text == "∂" or lookalikes.is_differential(items, position, opens_derivative, self.is_calculus):
                integrates = self.has_integral and core.text != "∂"
                next_role = derivative or (Role.INTEGRATION_VARIABLE if integrates else Role.DIFFERENTIATED)
                self._read_scripts(item, roles)
                outline.append("d")
            elif item.tag == chemistry.SPECIES:
                outline += self._read_species(item.children, roles)
            elif _is_labelled_increment(items, position):
                continue
            elif core.is_letters and not _is_sum(item) and not lookalikes.is_word(items, position):
                own = _roles_from_neighbours(items, position, open_calls > 0) | ({next_role} if next_role else set())
                prefix = items[position - 1] if position and _is_labelled_increment(items, position - 1) else None
                outline += self._read_symbol(item, prefix, roles, own)
                next_role = derivative if core.text in ("D", "δ") else None
            else:
                if core.text == "(" and (open_calls or (outline and isinstance(outline[-1], Symbol))):
                    open_calls += 1
                elif core.text == ")" and open_calls:
                    open_calls -= 1
                if core.text != "(" or next_role is not Role.ANGLE:
                    next_role = Role.ANGLE if core.text in lookalikes.TRIGONOMETRIC else None
                atoms = self._read_structure(item, roles)
                is_call = position + 1 < len(items) and items[position + 1].text == "("
                outline += [OTHER] if core.tag == "mtext" and is_call else atoms
        return outline

    def _join_names(self, items: Sequence[Node]) -> list[Node]:
        """Make one item of the letters of Re, of a word, of Δx, and of a tensor with its indices."""
        joined: list[Node] = []
        position = 0
        while position < len(items):
            if items[position].tag in ("mo", "mn", "mspace"):
                joined.append(items[position])
                position += 1
                continue
            end = max(run_end(items, position), position + 1)
            group = list(items[position:end])
            position = end
            core = group[0].core
            has_empty_base = core is not group[0] and not core.spelling()
            if has_empty_base and joined and joined[-1].core.is_letters and len(joined[-1].scripts()) < _MAX_SCRIPTS:
                joined[-1] = group[0].with_core(joined[-1])  # the staggered index of Γ^a{}_{bc}
                continue
            if len(group) > 1:
                group = self._join_run(group, is_called=end < len(items) and items[end].text in ("(", "["))
            elif core.tag == "mtext" and (core.text.strip() in vocabulary.NAMES or _is_styled_letter(core.text)):
                group = [group[0].with_core(replace(core, tag="mi", text=core.text.strip()))]
            elif core.tag == "mtext" and (core.text.strip(), group[0].tag) in _LETTERS_AS_TEXT:
                group = [group[0].with_core(replace(core, tag="mi", text=core.text.strip(), upright=True))]
            elif core.is_letters and len(core.leaves) == 2 and core.text[0] == "d" and core.text != "dB":
                letter = Node("mi", core.text[1], leaves=core.leaves[1:])  # \mathrm{dx}
                group = [Node("mi", "d", upright=True), group[0].with_core(letter)]
            if joined and self._is_increment(joined[-1], group[0].core):
                group[0] = group[0].with_core(replace(word([joined.pop(), group[0].core]), upright=False))
            joined += group
        return joined

    def _join_run(self, letters: list[Node], is_called: bool) -> list[Node]:
        text = "".join(letter.core.text for letter in letters)
        start = 1 if text[0] == "d" and text[1:] in self.habits.names else 0
        is_function = text in vocabulary.FUNCTIONS - {"tr", "Tr", "Im", "lg"} or (text == "Pr" and is_called)
        if text[start:] not in self.habits.names and not is_function:
            return letters
        return [*letters[:start], letters[-1].with_core(word([letter.core for letter in letters[start:]]))]

    def _is_increment(self, sign: Node, letter: Node) -> bool:
        if sign.text not in INCREMENTS or sign.text in self.habits.operators:
            return False
        return letter.is_letters and letter.text not in INCREMENTS and letter.text not in vocabulary.FUNCTIONS

    def _read_symbol(self, item: Node, prefix: Node | None, roles: Roles, own: set[Role]) -> Outline:
        base, accents = _split_accents(item.core.text)
        tree, is_power = item.core, False
        primes: list[Node] = []
        subscripts: list[Node] = []
        labels: list[Node] = []
        inner: list[tuple[Node, Role]] = []
        for place, script in item.scripts():
            if place == "over" and script.spelling() in ACCENTS:
                accents += ACCENTS[script.spelling()]
                tree = Node("mover", children=[tree, script], attributes=(("accent", "true"),))
            elif place == "sub":
                subscripts.append(scripts.trim(script))
            elif place == "sup":
                marks, stars, rest = scripts.split_marks(scripts.trim(script))
                primes, labels = primes + marks, labels + stars
                kind = self._classify(item.core, rest) if rest.spelling() else None
                if kind in (Superscript.LABEL, Superscript.COUNTER):
                    labels.append(rest)
                if kind in (Superscript.INDEX, Superscript.COUNTER):
                    inner.append((rest, Role.UPPER_INDEX))
                elif kind is Superscript.POWER:
                    is_power = is_power or rest.spelling() not in ("o", "0")
                    own.add(Role.RAISED if rest.tag == "mn" else Role.EXPONENTIAL)
                    inner.append((rest, Role.SUPERSCRIPT))
            else:
                inner.append((script, Role.SUBSCRIPT))
        tree = _with_scripts(tree, subscripts, primes + labels)
        if prefix:
            base, tree = f"Δ_{prefix.children[1].spelling()}{base}", row([prefix, tree])
        symbol = Symbol(
            base,
            accents,
            "".join(PRIMES[char] for mark in primes for char in mark.text),
            "".join(script.spelling() for script in subscripts).replace("−", "-"),
            "".join(map(scripts.spell_script, labels)),
        )
        self._note(symbol, tree, roles | own)
        for script in subscripts:
            self._read_subscript(script)
        for script, role in inner:
            self.read_row(script.items, frozenset({role}))
        return [symbol, OTHER] if is_power else [symbol]

    def _read_species(self, items: Sequence[Node], roles: Roles) -> Outline:
        if Role.SUBSCRIPT in roles:
            return []  # the label of a partial pressure
        symbol = Symbol(chemistry.name_of(items))
        self._note(symbol, row(items), roles | {Role.SPECIES})
        return [symbol]

    def _note(self, symbol: Symbol, tree: Node, roles: Roles) -> None:
        if not self.in_definite_integral:
            self.free.add(symbol)
        found = self.found.setdefault(symbol, _Found(tree))
        found.occurrences.append(tuple(sorted(leaf for token in tree.tokens() for leaf in token.leaves)))
        found.roles |= roles

    def _read_subscript(self, script: Node) -> None:
        if script.tag == "mn":
            return
        part: list[Node] = []
        for item in [*script.items, Node("mo", ",")]:
            if item.text in (",", ";", ".") or item.tag == "mtext" or (item.is_letters and len(item.text) > 1):
                letters = [piece for piece in part if piece.tag != "mn"]
                if part and not lookalikes.is_label(row(letters), self.variables):
                    self.read_row(part, frozenset({Role.SUBSCRIPT}))
                part = []
            elif item.tag != "mspace":
                part.append(item)

    def _read_structure(self, item: Node, roles: Roles) -> Outline:
        core = item.core
        is_sign = core.tag in ("mo", "mn") or core.text in RELATIONS  # some converters write a colon as <mi>
        outline: Outline = [core.text if is_sign else "," if core.tag == "mtext" else OTHER]
        if core.tag == "mfrac":
            above, below = core.children
            is_derivative = lookalikes.starts_with_differential(above) and lookalikes.starts_with_differential(below)
            self.read_row(above.items, roles, Role.DIFFERENTIATED if is_derivative else None)
            self.read_row(below.items, roles | {Role.DENOMINATOR}, Role.DERIVATIVE_VARIABLE if is_derivative else None)
        elif core.tag == "mtable":
            lines = [[cell for column in line.children for cell in column.children] for line in core.children]
            outline = [atom for line in lines for atom in (*self.read_row(line, roles), ";")]
        elif core.tag == "mroot":
            for part in core.children:
                self.read_row(part.items, roles)
        elif core.children:
            inside = self.read_row(core.children, roles)
            outline = [*inside, OTHER] if core.tag == "mrow" else outline
        elif not core.text:
            outline = []  # the empty base of a staggered index
        self._read_scripts(item, roles)
        return outline

    def _read_scripts(self, item: Node, roles: Roles) -> None:
        """The scripts of anything but a symbol: the limits of a sum, the power of a bracket."""
        sign = item.core.text
        for place, script in item.scripts():
            is_below = place in ("sub", "under")
            if sign in _BINDERS and is_below:
                bound = next((n for n, part in enumerate(script.items) if part.text in RELATIONS - {"<", "≠"}), None)
                self.read_row(script.items[:bound], frozenset({_BINDERS[sign]}))
                self.read_row(script.items[bound:] if bound is not None else (), frozenset({Role.SUMMATION_LIMIT}))
            elif sign in _BINDERS:
                self.read_row(script.items, frozenset({Role.SUMMATION_LIMIT}))
            elif sign in _INTEGRALS:
                self.in_definite_integral |= not is_below
                limit = Role.INTEGRATION_LOWER_LIMIT if is_below else Role.INTEGRATION_UPPER_LIMIT
                self.read_row(script.items, frozenset({limit}))
            elif sign in RELATIONS:
                continue  # the "def" over an equals sign
            elif sign in ("∂", "∇") and is_below:
                self.read_row(script.items, frozenset({Role.SUBSCRIPT, Role.DERIVATIVE_VARIABLE}))
            elif is_below and (script.is_letters and not script.upright and (sign in CLOSING or not sign)):
                self.read_row(script.items, frozenset({Role.SUBSCRIPT}))
            elif is_below:
                self._read_subscript(script)
            elif self._classify(item.core, script) not in (
                Superscript.OPERATION,
                Superscript.LABEL,
            ):
                is_index = sign in ("∂", "∇", "") and not item.core.children
                self.read_row(script.items, frozenset({Role.UPPER_INDEX if is_index else Role.SUPERSCRIPT}))


def _roles_from_neighbours(items: Sequence[Node], position: int, in_call: bool) -> set[Role]:
    before = items[position - 1].text if position else ""
    after = items[position + 1] if position + 1 < len(items) else row([])
    roles = set()
    if after.text == "(":
        roles.add(Role.FUNCTION)
    elif after.core.is_letters:
        roles.add(Role.COEFFICIENT)
    if in_call and before in ("(", ",", ";") and after.core.text in (")", ",", ";"):
        roles.add(Role.ARGUMENT)
    if before == "/":
        roles.add(Role.DENOMINATOR)
    return roles


def _is_labelled_increment(items: Sequence[Node], position: int) -> bool:
    """Chemists write an enthalpy of formation as Δ_f H, which is one symbol."""
    item = items[position]
    if item.tag != "msub" or item.core.text != "Δ" or position + 1 == len(items):
        return False
    return item.children[1].spelling().isalpha() and items[position + 1].core.text in tuple("ACEGHSUV")


def _is_styled_letter(text: str) -> bool:
    r"""Some authors type a vector as `\textbf{v}`."""
    return bool(style_of(text))


def _is_sum(item: Node) -> bool:
    """Some authors type a sum as a capital sigma."""
    return item.core.text == "Σ" and any("=" in script.spelling() for _, script in item.scripts())


def _with_scripts(base: Node, below: list[Node], above: list[Node]) -> Node:
    if not below and not above:
        return base
    tag = "m" + "sub" * bool(below) + "sup" * bool(above)
    return Node(tag, children=[base, *(row(script) for script in (below, above) if script)])


def _split_accents(text: str) -> tuple[str, str]:
    """A letter such as ẋ carries its accent inside the character."""
    if unstyle(text).isascii():
        return text, ""
    parts = unicodedata.normalize("NFD", text)
    base = "".join(char for char in parts if not unicodedata.combining(char))
    return base, "".join(ACCENTS.get(char, char) for char in parts if unicodedata.combining(char))
