"""The tree that both MathML and formulas written as text are read into: MathML without its wrappers."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from mathtips.article.formulas.letters import ACCENTS, is_letters

FUNCTION_APPLICATION = "\u2061"
ORDERS = frozenset("<>≤≥⩽⩾≦≧≲≳≺≻⪯⪰≼≽")
RELATIONS = ORDERS | frozenset("=≡≈≃≅∼≍≐∝≪≫≠≢∈∉⊂⊆⊊⊃⊇⊋→↦⟶←⟵⇒⇔⟹⟺≔≜≝:") | {":=", "=:"}
OPENING = frozenset("([{⟨⌊⌈")
CLOSING = frozenset(")]}⟩⌋⌉")

# The places of an element's children after its base.
SCRIPT_PLACES = {
    "msub": ("sub",),
    "msup": ("sup",),
    "msubsup": ("sub", "sup"),
    "munder": ("under",),
    "mover": ("over",),
    "munderover": ("under", "over"),
}


@dataclass(slots=True, eq=False)
class Node:
    tag: str
    text: str = ""
    children: Sequence["Node"] = ()
    leaves: tuple[int, ...] = ()
    """Where a token is on the page. A word such as Re may be one token of several leaves."""
    upright: bool = False
    attributes: tuple[tuple[str, str], ...] = ()

    @property
    def items(self) -> Sequence["Node"]:
        """The node as a row."""
        return self.children if self.tag == "mrow" else (self,)

    @property
    def is_letters(self) -> bool:
        return self.tag == "mi" and is_letters(self.text)

    @property
    def core(self) -> "Node":
        """The node without its scripts and accents."""
        node = self
        while node.tag in SCRIPT_PLACES:
            node = node.children[0]
        return node

    def scripts(self) -> list[tuple[str, "Node"]]:
        """Each script or accent with its place, innermost first."""
        if self.tag not in SCRIPT_PLACES:
            return []
        return [*self.children[0].scripts(), *zip(SCRIPT_PLACES[self.tag], self.children[1:], strict=True)]

    def with_core(self, core: "Node") -> "Node":
        if self.tag not in SCRIPT_PLACES:
            return core
        return replace(self, children=[self.children[0].with_core(core), *self.children[1:]])

    def tokens(self) -> Iterator["Node"]:
        if self.text:
            yield self
        for child in self.children:
            yield from child.tokens()

    def key(self) -> Hashable:
        """Equal for trees that are the same in every way."""
        return self.tag, self.text, self.leaves, self.upright, self.attributes, *map(Node.key, self.children)

    def spelling(self) -> str:
        """The tokens' text, run together."""
        if self.tag == "mover" and self.children[1].text in ACCENTS:
            return self.children[0].spelling() + ACCENTS[self.children[1].text]
        return self.text.strip() or ("/" if self.tag == "mfrac" else "").join(map(Node.spelling, self.children))


def row(items: Sequence[Node]) -> Node:
    return items[0] if len(items) == 1 else Node("mrow", children=items)


def word(letters: Sequence[Node]) -> Node:
    """Several letters as one token."""
    return Node(
        "mi",
        "".join(letter.text for letter in letters),
        leaves=tuple(leaf for letter in letters for leaf in letter.leaves),
        upright=letters[0].upright,
    )


def split_punctuation(tree: Node) -> tuple[Node, str]:
    """Take off the full stop or comma with which a formula ends its sentence or clause."""
    if tree.tag in ("mo", "mtext") and tree.text.strip() in (".", ",", ";"):
        return row([]), tree.text.strip()
    if tree.tag == "mn" and len(tree.text) > 1 and tree.text[-1] in ".,":
        return replace(tree, text=tree.text[:-1]), tree.text[-1]
    if tree.tag in ("mrow", "mtable", "mtr", "mtd"):
        for position in reversed(range(len(tree.children))):
            if tree.children[position].spelling():
                last, mark = split_punctuation(tree.children[position])
                if not mark:
                    break
                kept = [*tree.children[:position], *last.items]
                return row(kept) if tree.tag == "mrow" else replace(tree, children=kept), mark
    return tree, ""
