"""A sheet's content from the two replies, as the sidebar would list it for a reader who has corrected nothing."""

from collections.abc import Iterable
from typing import cast

from mathtips.replies.shapes import FormulaReply, KeyFormulaReply, Segment, SummaryReply, TooltipsReply
from mathtips.sheet.content import Sheet, SheetFormula, SheetMeaning, SheetRow


def list_sheet(tooltips: TooltipsReply, summary: SummaryReply, section: int | None = None) -> Sheet:
    """With a `section`, the summary is that section's, and the title says so."""
    heading = summary["sections"][section]["title"] if section else ""
    rows = _rows(tooltips["formulas"], tooltips, tooltips["wordings"])
    explained = {row["symbol"]["text"] for row in rows}
    used = dict.fromkeys(entry["symbol"] for formula in tooltips["formulas"] for entry in formula["identifiers"])
    return {
        "title": ": ".join(filter(None, (summary["title"], heading))),
        "lang": summary["lang"],
        "address": None,
        "licence": None,
        "summary": [sentence["segments"] for sentence in summary["summary"]],
        "formulas": with_legends(summary["formulas"], tooltips),
        "symbols": rows,
        "unexplained": [_drawn(symbol, tooltips) for symbol in used if symbol not in explained],
    }


def with_legends(keys: Iterable[KeyFormulaReply], tooltips: TooltipsReply) -> list[SheetFormula]:
    return [_with_legend(key, tooltips) for key in keys]


def _with_legend(key: KeyFormulaReply, tooltips: TooltipsReply) -> SheetFormula:
    indices = {place[0] for place in key["places"] if place}
    parts = (each for each in tooltips["formulas"] if each["kind"] == key["kind"] and each["index"] in indices)
    return {
        "name": key["name"],
        "formula": {"text": key["text"], "mathml": key["mathml"]},
        "legend": _rows(parts, tooltips, {}),
    }


def _rows(
    formulas: Iterable[FormulaReply], tooltips: TooltipsReply, wordings: dict[str, dict[str, str]]
) -> list[SheetRow]:
    """In order of first use. A row shows the first definition in the wording that the others are listed under."""
    rows: dict[tuple[str, str], SheetRow | None] = {}
    for formula in formulas:
        for identifier in formula["identifiers"]:
            symbol = identifier["symbol"]
            for best in identifier["definitions"][:1]:
                listed = wordings.get(symbol, {}).get(best["text"], best["text"])
                if not rows.setdefault((symbol, listed), None) and listed == best["text"]:
                    rows[symbol, listed] = {"symbol": _drawn(symbol, tooltips), "meaning": cast(SheetMeaning, best)}
    return [row for row in rows.values() if row]


def _drawn(symbol: str, tooltips: TooltipsReply) -> Segment:
    return {"text": symbol, "mathml": tooltips["symbols"][symbol]["mathml"]}
