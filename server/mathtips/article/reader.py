"""HTML or plain text to an Article."""

import re

from mathtips.article import limits
from mathtips.article.formulas.model import Formula
from mathtips.article.model import Article, Section, is_english
from mathtips.article.page.blocks import FORMULA_PLACEHOLDER, Block, Place, Span
from mathtips.article.page.drafts import Draft, Finisher, draft_formulas
from mathtips.article.page.parsing import parse_page
from mathtips.article.page.walker import read_blocks
from mathtips.article.sentences import build_sentences
from mathtips.article.sites import find_site
from mathtips.article.tables import arrange_tables
from mathtips.article.words import split_tokens
from mathtips.errors import InputError, LimitError

_LANGUAGE_TAG = re.compile(r"[a-z]{2,8}(?:-[a-z0-9]{1,10}){0,6}")
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")


def read_html(html: str) -> Article:
    """Read a whole page or its body alone, from any site. Raises LimitError past a stated limit."""
    page = parse_page(html)
    site = find_site(page)
    body = site.find_body(page)
    title = site.find_title(page, body)
    # The body's own language comes first: the page's is that of the reader's interface.
    declared = (element.get("lang", "").strip() for element in (body, *body.iterancestors(), *body.iterfind("body")))
    language = _language_tag(next(filter(None, declared), "en"))
    sections, blocks = read_blocks(page, site, body, title)
    _check_length(sum(len(span.text) for block in blocks for span in block.spans))
    formulas = _read_formulas(blocks, is_english(language))
    tokens = (split_tokens(block.spans, found) for block, found in zip(blocks, formulas, strict=True))
    sentences = build_sentences(arrange_tables(zip(blocks, tokens, strict=True)), language)
    return Article(title, language, tuple(sections), sentences, site.name)


def read_text(text: str, lang: str = "en") -> Article:
    """Read plain text, in which a blank line ends a paragraph."""
    _check_length(len(text))
    paragraphs = _BLANK_LINE.split(text.replace(FORMULA_PLACEHOLDER, " "))
    limits.check(len(paragraphs), limits.MAX_BLOCKS, "paragraphs")
    blocks = [Block(Place(), 0, [Span(paragraph)]) for paragraph in paragraphs]
    language = _language_tag(lang)
    sentences = build_sentences(((block, split_tokens(block.spans, ())) for block in blocks), language)
    return Article("", language, (Section(0, "", None, 1),), sentences)


def require_formulas(article: Article) -> None:
    """Refuse a saved page that has lost most of its formulas, rather than give a small part of its symbols."""
    unread = article.unread_formulas
    if unread > sum(formula.kind == "math" for formula in article.formulas):
        # Wikipedia serves MathML and a script replaces it; most other sites serve TeX, and a script adds the MathML.
        advice = (
            'Save it again as "HTML only", not as "complete".'
            if article.site == "wikipedia"
            else 'Save it the other way ("HTML only" or "complete"), or read it with the extension.'
        )
        raise InputError(f"The page's formulas are missing: there is no MathML for {unread:,} of them. {advice}")


def _language_tag(declared: str) -> str:
    tag = declared.lower().replace("_", "-")
    return tag if _LANGUAGE_TAG.fullmatch(tag) else "und"  # the tag for an undetermined language


def _check_length(characters: int) -> None:
    if characters > limits.MAX_PROSE_CHARACTERS:
        raise LimitError(f"The article's text is longer than {limits.MAX_PROSE_CHARACTERS:,} characters.")


def _read_formulas(blocks: list[Block], in_english: bool) -> list[list[tuple[Draft, Formula]]]:
    drafts: list[list[Draft]] = []
    count = 0
    for block in blocks:
        drafts.append([])
        for draft in draft_formulas(block, in_english):
            drafts[-1].append(draft)
            limits.check(count := count + 1, limits.MAX_FORMULAS, "formulas")
    prose = " ".join(span.text for block in blocks for span in block.spans if span.style.anchor is None)
    finisher = Finisher((draft for found in drafts for draft in found), prose)
    finished = [
        [(draft, finisher.finish(draft, block)) for draft in sorted(found, key=lambda draft: draft.start)]
        for block, found in zip(blocks, drafts, strict=True)
    ]

    certain = (formula for found in finished for draft, formula in found if draft.is_certain)
    known = {identifier.symbol.letter for formula in certain for identifier in formula.identifiers}

    def is_formula(draft: Draft, formula: Formula) -> bool:
        letters = {identifier.symbol.letter for identifier in formula.identifiers}
        return draft.is_certain or (bool(letters) and (letters <= known or formula.is_statement))

    return [[pair for pair in found if is_formula(*pair)] for found in finished]
