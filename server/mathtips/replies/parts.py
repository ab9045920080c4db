"""An equation that is cut into cells is read as one formula, but a reply has an entry for each `<math>`."""

from collections.abc import Sequence
from typing import TypeVar

from mathtips.article import Formula
from mathtips.replies.shapes import FormulaReply, IdentifierReply

_Entry = TypeVar("_Entry", bound=IdentifierReply)


def cut_into_parts(reply: FormulaReply, formula: Formula) -> list[FormulaReply]:
    if not formula.parts:
        return [reply]
    replies = []
    ends = [part.first_leaf for part in formula.parts[1:]] + [None]
    for part, end in zip(formula.parts, ends, strict=True):
        own = reply.copy()
        own["index"], own["text"] = part.index, part.text
        own["identifiers"] = _within(reply["identifiers"], part.first_leaf, end)
        own["notation"] = _within(reply["notation"], part.first_leaf, end)
        if "expressions" in reply:
            own["expressions"] = _within(reply["expressions"], part.first_leaf, end)
        replies.append(own)
    return replies


def _within(entries: Sequence[_Entry], start: int, end: int | None) -> list[_Entry]:
    """The entries that have leaves in one part, with those counted from its first."""
    found = []
    for entry in entries:
        inside = (
            [leaf - start for leaf in leaves if start <= leaf and (end is None or leaf < end)]
            for leaves in entry["occurrences"]
        )
        if occurrences := [leaves for leaves in inside if leaves]:
            found.append(entry.copy())
            found[-1]["occurrences"] = occurrences
    return found
