"""What speaks for and against a formula being one that the passage is about."""

import math
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mathtips.textrank import english
from mathtips.textrank.formulas.centrality import formula_scores
from mathtips.textrank.formulas.statements import Statement, find_statements
from mathtips.textrank.passage import Passage, is_under
from mathtips.textrank.standalone import lowered

RARE = 0.04
"""Where a smaller share of the sentences has a formula, only a marked one can be what the passage is about."""

_ENOUGH_SYMBOLS = 8
_CALCULUS = frozenset("∑∏∫∮∂∇")
_EARLY_SENTENCES = 10
_FIRST_MATHEMATICS = 3
_OPENING_SENTENCES = 3
_FEW_TERMS = 3
_EXAMPLE_SENTENCES = 3
_EXAMPLE_TOKENS = 6


class Evidence(NamedTuple):
    """Each is between 0 and 1, or a logarithm."""

    centrality: float
    restatements: float
    """How often it returns, in the same or a similar form."""

    # How it looks
    displayed: float
    boxed_or_numbered: float
    symbols: float
    calculus: float
    """A sum or a derivative marks a general law, where a special case has numbers."""

    # Where it stands
    mathematics_before: float
    """Counts the sentences with a formula, so that a long history before the mathematics costs less."""
    sentences_before: float
    opens_paragraph: float
    under_stating_heading: float
    """The heading names the subject, or is one such as "Definition"."""

    # What is said of it
    named_as_subject: float
    echoes_opening: float
    """The words that lead in are those with which the passage opens."""
    introduces_term: float
    explained: float
    """A "where" follows."""
    working: float
    """It is a step toward the point: in a proof, a derivation or a section such as "Prerequisites"."""
    example: float
    after_example: float
    """One of the last few sentences opened an example, which may still be running."""

    # What the passage is. These are the same for all its formulas, so they bear only on whether any is shown.
    title_is_a_law: float
    subject_is_a_field: float

    @property
    def is_marked(self) -> bool:
        """The article names it as its subject, or gives it a box or a number, as it does a derivation's result."""
        return max(self.named_as_subject, self.boxed_or_numbered) == 1


def gather_evidence(passage: Passage) -> dict[Statement, Evidence]:
    statements = find_statements(passage)
    if not statements:
        return {}
    is_mathematical = sum(bool(s.formulas) for s in passage.sentences) >= RARE * len(passage.sentences)
    found = zip(statements, _evidence(statements, passage), strict=True)
    return {statement: facts for statement, facts in found if is_mathematical or facts.is_marked}


def _evidence(statements: Sequence[Statement], passage: Passage) -> Iterator[Evidence]:
    opening = {term for sentence in passage.sentences[:_OPENING_SENTENCES] for term in passage.sentence_terms[sentence]}
    mathematics = [sentence.index for sentence in passage.sentences if sentence.formulas]
    is_field = any(_says_field(lowered(sentence)) for sentence in passage.lead[:1])
    for statement, centrality in zip(statements, formula_scores(statements, passage), strict=True):
        formula, sentence = statement.formula, statement.sentence
        lineage = passage.lineages[sentence.section]
        words = {token.text.lower() for token in statement.lead_in_tokens if not token.formula}
        terms = set(passage.terms.of_tokens(statement.lead_in_tokens))
        following = sentence.tokens[statement.place + 1 : statement.place + 3]
        yield Evidence(
            centrality=math.log(centrality),
            restatements=math.log(sum(map(statement.resembles, statements))),
            displayed=formula.display,
            boxed_or_numbered=formula.is_boxed or bool(formula.number),
            symbols=math.log(min(len(statement.symbols), _ENOUGH_SYMBOLS)),
            calculus=not _CALCULUS.isdisjoint(formula.text),
            mathematics_before=math.log1p(bisect_left(mathematics, sentence.index) / _FIRST_MATHEMATICS),
            sentences_before=math.log1p(max(0, sentence.index - passage.sentences[0].index) / _EARLY_SENTENCES),
            opens_paragraph=statement.introduction.opens_paragraph,
            under_stating_heading=max(
                passage.names_topic(passage.terms.of_text(lineage[-1].title)),
                is_under(english.STATING_HEADINGS, lineage[-1:]) or sentence.setting in ("theorem", "definition"),
            ),
            named_as_subject=passage.names_topic(terms),
            echoes_opening=len(terms & opening) / (len(terms) + _FEW_TERMS),
            introduces_term=any(token.emphasised and not token.formula for token in statement.lead_in_tokens),
            explained=any(token.text.lower() == "where" for token in following),
            working=sentence.setting == "proof"
            or is_under(english.PROOF_HEADINGS | english.DERIVATION_HEADINGS | english.PREPARING_HEADINGS, lineage)
            or _has_any(words, english.WORKING_WORDS),
            example=sentence.setting == "example"
            or is_under(english.EXAMPLE_WORDS | english.MINOR_HEADINGS, lineage)
            or _has_any(words, english.EXAMPLE_WORDS),
            after_example=_follows_example(statement, passage),
            title_is_a_law=_has_any(passage.topic.lower().split(), english.LAWS),
            subject_is_a_field=is_field,
        )


def _follows_example(statement: Statement, passage: Passage) -> bool:
    own = statement.sentence
    recent = passage.article.sentences[max(0, own.index - _EXAMPLE_SENTENCES) : own.index + 1]
    openings = (lowered(sentence)[:_EXAMPLE_TOKENS] for sentence in recent if sentence.section == own.section)
    return any(words[0] in english.EXAMPLE_OPENERS or _has_any(words, english.EXAMPLE_WORDS) for words in openings)


def _says_field(words: Sequence[str]) -> bool:
    return any(word in english.FIELDS and following == "of" for word, following in pairwise(words))


def _has_any(words: Collection[str], wanted: frozenset[str]) -> bool:
    return not wanted.isdisjoint(words)
