"""The reply of the tooltips route."""

from collections.abc import Container
from functools import partial

from mathtips.article import Article, Formula, Identifier, Sentence, spell
from mathtips.definitions.definition import Definition, Phrase, Ranking
from mathtips.notation.model import Explanation
from mathtips.replies.notation import NotationWriter
from mathtips.replies.parts import cut_into_parts
from mathtips.replies.quotes import article_reply, quote
from mathtips.replies.shapes import (
    DefinitionReply,
    Evidence,
    FormulaReply,
    IdentifierReply,
    Quote,
    SymbolReply,
    TooltipsReply,
)
from mathtips.replies.wordings import listed_wordings

# A sentence that runs on through a long "where" list is quoted by the lines that matter.
_MAX_QUOTE_TOKENS = 45
# A meaning and its sentence are repeated at every use of the symbol, so only a bound keeps a reply in step with a page.
MAX_MEANING_CHARACTERS = 300
MAX_SENTENCE_CHARACTERS = 1000


def tooltips_reply(
    article: Article, ranking: Ranking, explanation: Explanation, only: Container[Formula] | None = None
) -> TooltipsReply:
    quotes = _Quotes()
    notation = NotationWriter(explanation, partial(_definition, quotes=quotes))
    formulas: list[FormulaReply] = []
    symbols: dict[str, SymbolReply] = {}
    for sentence in article.sentences:
        for formula in sentence.formulas:
            if formula.kind == "plain" or (only is not None and formula not in only):
                continue
            for identifier in formula.identifiers:
                if (name := str(identifier.symbol)) not in symbols:
                    symbols[name] = {"mathml": identifier.mathml, "latex": identifier.latex}
            reply: FormulaReply = {
                "kind": formula.kind,
                "index": formula.index,
                "text": formula.text,
                "section": sentence.section,
                "identifiers": [_identifier(each, ranking, quotes) for each in formula.identifiers],
                "notation": [],
            }
            notation.add_to(reply, formula)
            formulas += cut_into_parts(reply, formula)
    return {
        **article_reply(article),
        "abridged": only is not None,
        "formulas": formulas,
        "wordings": listed_wordings(article, formulas) if only is None else {},
        "symbols": notation.symbols | symbols,
        "senses": notation.senses,
        "sentences": quotes.sentences,
    }


class _Quotes:
    """Each source sentence once, however many definitions point into it."""

    def __init__(self) -> None:
        self.sentences: list[Quote] = []
        self._positions: dict[tuple[Sentence, int, int], int] = {}
        self._evidence: dict[Phrase, Evidence] = {}

    def cite(self, phrase: Phrase) -> Evidence:
        if phrase not in self._evidence:
            start, end = _excerpt(phrase)
            sentence, tokens = phrase.sentence, phrase.sentence.tokens
            position = self._positions.setdefault((sentence, start, end), len(self.sentences))
            if position == len(self.sentences):
                self.sentences.append(quote(sentence, tokens[start:end]))
            phrase_end = len(spell(tokens[start : phrase.end]))
            self._evidence[phrase] = {"sentence": position, "start": phrase_end - len(phrase.text), "end": phrase_end}
        return self._evidence[phrase].copy()

    def text_around(self, evidence: Evidence) -> str:
        middle = (evidence["start"] + evidence["end"]) // 2
        return _shortened(self.sentences[evidence["sentence"]]["text"], MAX_SENTENCE_CHARACTERS, middle)


def _identifier(identifier: Identifier, ranking: Ranking, quotes: _Quotes) -> IdentifierReply:
    reply: IdentifierReply = {
        "symbol": str(identifier.symbol),
        "occurrences": [list(leaves) for leaves in identifier.occurrences],
        "definitions": [_definition(found, quotes) for found in ranking.definitions.get(identifier, ())],
    }
    if alternatives := ranking.alternatives.get(identifier):
        reply["alternatives"] = [_shortened(text, MAX_MEANING_CHARACTERS) for text in alternatives]
    return reply


def _definition(definition: Definition, quotes: _Quotes) -> DefinitionReply:
    evidence = quotes.cite(definition.phrase) if definition.phrase and not definition.phrase.sentence.has_gap else None
    return {
        "text": _shortened(definition.text, MAX_MEANING_CHARACTERS),
        "score": round(definition.score, 3),
        "source": definition.source,
        "link": definition.link,
        "sentence": quotes.text_around(evidence) if evidence else None,
        "evidence": evidence,
        "articles": list(definition.articles),
        "borrowed": definition.borrowed,
        "topic": definition.topic,
    }


def _shortened(text: str, length: int, middle: int = 0) -> str:
    """At most `length` characters around the position `middle`, with an ellipsis at each cut."""
    if len(text) <= length:
        return text
    start = max(0, min(middle - length // 2, len(text) - length))
    part = text[start : start + length]
    return ("…" if start else part[0]) + part[1:-1] + ("…" if start + length < len(text) else part[-1])


def _excerpt(phrase: Phrase) -> tuple[int, int]:
    """The whole sentence if it is short; else the phrase's lines, as far as the nearest one with a formula."""
    tokens = phrase.sentence.tokens
    if len(tokens) <= _MAX_QUOTE_TOKENS or phrase.sentence.kind == "row":
        return 0, len(tokens)
    breaks = [0, *(position for position, token in enumerate(tokens) if token.starts_line), len(tokens)]
    start = max(position for position in breaks if position <= phrase.start)
    later = [position for position in breaks if position >= phrase.end]
    is_introduction = start == 0 or not any(token.formula for token in tokens[start : later[0]])
    return start, later[1] if is_introduction and len(later) > 1 else later[0]
