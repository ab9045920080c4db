"""The parts that both replies share: the article's outline, and its sentences with their places."""

from collections.abc import Sequence

from mathtips.article import Article, Formula, Sentence, Token, spell
from mathtips.replies.shapes import ArticleReply, Quote, Segment


def article_reply(article: Article) -> ArticleReply:
    return {
        "title": article.title,
        "lang": article.lang,
        "support": article.support,
        "unread_formulas": article.unread_formulas,
        "sections": [{"title": s.title, "anchor": s.anchor, "level": s.level} for s in article.sections],
    }


def quote(sentence: Sentence, tokens: Sequence[Token] | None = None) -> Quote:
    """The sentence, or the given part of it."""
    tokens = sentence.tokens if tokens is None else tokens
    segments: list[Segment] = []
    words = ""
    for position, token in enumerate(tokens):
        words += " " if position and token.space_before else ""
        if token.formula:
            segments += [{"text": words}] if words else []
            segments.append(_segment(token.text, token.formula))
            words = ""
        else:
            words += token.text
    segments += [{"text": words}] if words else []
    return {"text": spell(tokens), "segments": segments, "section": sentence.section, "block": sentence.block}


def _segment(text: str, formula: Formula) -> Segment:
    if formula.kind == "plain":
        return {"text": text, "mathml": formula.mathml}
    return {"text": text, "mathml": formula.mathml, "kind": formula.kind, "index": formula.index}
