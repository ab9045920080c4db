"""The signs, named expressions, values and units of the tooltips reply."""

from collections.abc import Callable

from mathtips.article import Formula, Identifier
from mathtips.article.formulas.latex import as_latex
from mathtips.article.formulas.notation import Node, row
from mathtips.article.formulas.writing import as_mathml, as_unicode
from mathtips.definitions.definition import Definition
from mathtips.notation.model import Explanation, Sign
from mathtips.replies.shapes import DefinitionReply, FormulaReply, NotationReply, SenseReply, SymbolReply


class NotationWriter:
    """Adds to each formula's reply, and gathers what the entries refer to."""

    def __init__(self, explanation: Explanation, write_definition: Callable[[Definition], DefinitionReply]) -> None:
        self._explanation, self._write_definition = explanation, write_definition
        self.senses: dict[str, SenseReply] = {}
        self.symbols: dict[str, SymbolReply] = {}

    def add_to(self, reply: FormulaReply, formula: Formula) -> None:
        reply["notation"] = [self._sign(sign) for sign in self._explanation.signs.get(formula, ())]
        if expressions := self._explanation.expressions.get(formula):
            reply["expressions"] = [
                {
                    "symbol": self._symbol(as_unicode(expression.written), expression.written),
                    "occurrences": [list(leaves) for leaves in expression.occurrences],
                    "definitions": [self._write_definition(expression.definition)],
                }
                for expression in expressions
            ]
        for identifier, entry in zip(formula.identifiers, reply["identifiers"], strict=True):
            if entry["definitions"]:
                self._add_measures(entry["definitions"][0], identifier)

    def _sign(self, sign: Sign) -> NotationReply:
        entry: NotationReply = {
            "symbol": self._symbol(sign.symbol, _drawing(sign)),
            "occurrences": [list(leaves) for leaves in sign.occurrences],
            "definitions": [self._write_definition(sign.definition)],
        }
        if sign.sense:
            entry["sense"] = sign.sense.key
            self.senses[sign.sense.key] = {"explanation": sign.sense.explanation, "reading": sign.sense.reading}
        if sign.operands:
            entry["operands"] = sign.operands
        return entry

    def _symbol(self, name: str, tree: Node) -> str:
        if name not in self.symbols:
            self.symbols[name] = {"mathml": as_mathml(tree), "latex": as_latex(tree).strip()}
        return name

    def _add_measures(self, reply: DefinitionReply, identifier: Identifier) -> None:
        unit, value = self._explanation.measures.get(identifier, (None, None))
        if unit:
            reply["unit"] = {"text": unit.text, "source": unit.source}
        if value:
            reply["value"] = {"text": value.text, "source": value.source}


def _drawing(sign: Sign) -> Node:
    """A name is drawn as a word, and a pair around a dot. A bar may be single elsewhere, so it is drawn alone."""
    if sign.symbol.isalpha():
        return Node("mi", sign.symbol, upright=True)
    texts = (sign.symbol, "⋅", sign.closer) if sign.closer and sign.symbol not in "|∣" else (sign.symbol,)
    return row([Node("mo", text, attributes=(("stretchy", "false"),)) for text in texts])
