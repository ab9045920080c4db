import json

import pytest

from mathtips.article import read_html
from mathtips.training.labels import meanings, sentences
from mathtips.training.labels.matching import is_right
from mathtips.training.labels.pages import LABELS, all_pages, pages_to_fit
from mathtips.training.labels.store import Tally, read_rows
from tests.pages import page


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("densities", True),
        ("mean fluid density of the lake (in kg)", True),
        ("density measured at rest", True),
        ("density matrix", False),
        ("change in density", False),
    ],
)
def test_matching(answer, verdict):
    assert is_right(answer, ["density"]) is verdict


def test_no_scored_title_is_fitted_on():
    scored = {each.title.casefold() for each in all_pages().values() if each.use == "score"}
    scored |= {each.title.casefold() for name in ("fields", "arxiv", "reader") for each in meanings.read_meanings(name)}
    fitted = {*pages_to_fit(), *read_rows("meanings/train"), *read_rows("sentences/train")}
    assert len(fitted) > 300
    assert scored.isdisjoint(each.title.casefold() for each in fitted)


def test_sentence_labels_hold_no_text():
    rows = [json.loads(line) for line in (LABELS / "sentences/train.jsonl").read_text("utf-8").splitlines()]
    assert {key for row in rows for key in row} == {"page", "place", "checksum", "definitions"}


def test_sentence_label_follows_its_sentence_and_is_skipped_once_that_changes():
    (sentence,) = read_html(page("Here $m$ is the mass.")).sentences
    definitions = [{"symbol": "m", "as": "name", "spans": [[4, 5]]}]
    rows, tally = [{"place": 0, "checksum": sentences.checksum(sentence), "definitions": definitions}], Tally()
    (moved,) = sentences.locate(rows, read_html(page("A new opening.", "Here $m$ is the mass.")), tally)
    assert (moved.sentence.index, list(moved.definitions.values())) == (1, [((4,), "name")])
    for changed in ("Here $m$ is the slope.", "Here $w$ is the mass."):
        assert list(sentences.locate(rows, read_html(page(changed)), tally)) == []
    assert (tally.used, tally.skipped) == (1, 2)


def test_meaning_label_finds_its_identifier_or_none():
    labels = [meanings.MeaningLabel(0, symbol, "stated", ["force"]) for symbol in ("F", "q")]
    located = meanings.locate(labels, read_html(page(r"So $\mathbf{F} = ma$.")))
    assert [[str(each.symbol) for each in found] for _, found in located] == [["𝐅"], []]


def test_every_written_sentence_has_its_symbols_and_words():
    tally = Tally()
    assert len(list(sentences.written_sentences(tally))) > 500
    assert tally.skipped == 0
