"""The Python API."""

import os
import subprocess
import sys

import pytest

import mathtips
from tests.pages import page

HTML = page(
    "A pendulum swings under gravity.", "Its period is $$T = 2s$$ where $s$ is the swing time.", title="Pendulum"
)


def test_module_functions_give_what_an_analyzer_gives(analyzer):
    assert mathtips.tooltips(HTML) == analyzer.tooltips(HTML)
    assert mathtips.summary(HTML) == analyzer.summary(HTML)
    assert mathtips.tooltips(HTML)["title"] == "Pendulum"


def test_changing_a_reply_does_not_change_the_next(analyzer):
    analyzer.tooltips(HTML)["formulas"][0]["identifiers"].clear()
    assert analyzer.tooltips(HTML)["formulas"][0]["identifiers"]


def test_unknown_ranker_is_named(analyzer):
    with pytest.raises(mathtips.InputError, match="'best'"):
        analyzer.tooltips(HTML, ranker="best")


@pytest.mark.parametrize("arguments", [{}, {"html": HTML, "text": "A text."}])
def test_summary_needs_one_source(analyzer, arguments):
    with pytest.raises(mathtips.InputError, match="either html or text"):
        analyzer.summary(**arguments)


@pytest.mark.parametrize(
    ("method", "wrong"),
    [
        ("tooltips", {"html": None}),
        ("tooltips", {"html": HTML.encode()}),
        ("tooltips", {"ranker": ["mlp"]}),
        ("tooltips", {"only": [0]}),
        ("tooltips", {"only": {"math": 0}}),
        ("tooltips", {"only": {"math": ["0"]}}),
        ("tooltips", {"only": {"image": [0]}}),
        ("read", {"html": 3}),
        ("summary", {"text": b"Words."}),
        ("summary", {"lang": None}),
        ("summary", {"words": "100"}),
        ("summary", {"section": 1.5}),
    ],
)
def test_a_wrong_type_is_named(analyzer, method, wrong):
    with pytest.raises(mathtips.InputError, match=f"^{next(iter(wrong))} must be"):
        getattr(analyzer, method)(**{"html": HTML} | wrong)


def test_an_analysis_leaves_nothing_in_the_home_folder(tmp_path):
    """With its telemetry on, ONNX Runtime keeps an id and a queue of reports there."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "ORT_"))}
    script = "import mathtips; mathtips.tooltips('<p>Here <i>m</i> is the mass.</p>')"
    subprocess.run([sys.executable, "-c", script], env=kept | {"HOME": str(tmp_path)}, check=True)
    assert list(tmp_path.iterdir()) == []
