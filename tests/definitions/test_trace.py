"""Why a symbol got its meaning."""

import pytest
from click.testing import CliRunner

from mathtips import InputError
from mathtips.cli import main
from mathtips.definitions.ranking.model import COLUMNS
from tests.pages import page

PAGE = page("Here $k$ is a constant.", "The force is $$F = kx$$ where $k$ is the spring stiffness.")


def test_trace_gives_what_is_shown_and_what_lost(analyzer):
    winner, *losers = analyzer.trace(PAGE, "k")[-1].verdicts
    (shown,) = analyzer.tooltips(PAGE)["formulas"][-1]["identifiers"][0]["definitions"]
    assert (winner.candidate.definition.text, winner.outcome) == (shown["text"], "shown")
    assert winner.score == pytest.approx(shown["score"], abs=0.001)
    assert winner.reasons_for
    assert set(winner.reasons_for) <= set(COLUMNS)
    assert "constant" in [each.candidate.definition.text for each in losers]
    assert all(each.outcome != "shown" and each.score < winner.score for each in losers)


def test_symbol_that_the_page_lacks_is_answered_with_those_it_has(analyzer):
    with pytest.raises(InputError, match="Its symbols are: k, F, x"):
        analyzer.trace(PAGE, "q")


def test_command_prints_each_candidate_with_its_sentence(tmp_path):
    (file := tmp_path / "page.html").write_text(PAGE, "utf-8")
    printed = CliRunner().invoke(main, ["explain", str(file), "--trace", "k"], catch_exceptions=False).stdout
    assert "spring stiffness: shown" in printed
    assert "from own (reader): “Here k is a constant.”" in printed
