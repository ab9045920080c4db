"""`mathtips explain --trace`, laid out for a terminal."""

from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import TYPE_CHECKING

from click import style

from mathtips.cli.printing import MAX_WIDTH, plain

if TYPE_CHECKING:
    from mathtips.definitions.candidates.candidate import Candidate
    from mathtips.definitions.ranking.trace import Trace


def trace_lines(traces: Sequence["Trace"]) -> Iterator[str]:
    for (_, formula, identifier), verdicts in traces:
        heading = f"{identifier.symbol} in {formula.kind} formula {formula.index}: {formula.text}"
        yield style(shorten(plain(heading), MAX_WIDTH, placeholder="…"), bold=True)
        for verdict in verdicts:
            text = style(plain(verdict.candidate.definition.text), fg="cyan")
            yield f"  {verdict.score:.2f}  {text}: {verdict.outcome}"
            yield style(f"        from {plain(_origin(verdict.candidate))}", dim=True)
            yield style(f"        for: {', '.join(verdict.reasons_for)}", dim=True)
            yield style(f"        against: {', '.join(verdict.reasons_against)}", dim=True)
        yield "" if verdicts else "  No candidates.\n"


def _origin(candidate: "Candidate") -> str:
    definition = candidate.definition
    origin = f"{candidate.origin} ({definition.topic or candidate.detail})"
    if not definition.phrase:
        return origin
    return f"{origin}: “{shorten(definition.phrase.sentence.text, MAX_WIDTH - 30, placeholder='…')}”"
