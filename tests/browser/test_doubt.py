"""A guess does not look like a fact. What the ranker doubts is its own affair, so the scores here are the test's."""

import json

import pytest

from tests.browser import articles
from tests.browser.servers import staged_server

CONVENTION = {"source": "convention", "topic": "special relativity", "evidence": None}


@pytest.fixture
def scored(reader, analyzer):
    def rescore(response):
        reply = response.get_json(silent=True) or {}
        for entry in (entry for formula in reply.get("formulas", ()) for entry in formula["identifiers"]):
            for best in entry["definitions"][:1]:
                rival = best | {"text": "slope", "score": 0.6, "link": None}
                doubted = [best | {"score": 0.699}, rival]
                entry["definitions"] = doubted if entry["symbol"] == "m" else [best | {"score": 0.7}]
                entry["alternatives"] = ["slope", "metre", "too long to keep " * 12]
                if entry["symbol"] == "c":
                    entry["definitions"][0] |= CONVENTION
        if reply:
            response.set_data(json.dumps(reply))
        return response

    with staged_server(analyzer) as server:
        server.app.after_request(rescore)
        reader.configure(port=server.port)
        reader.read(articles.rest_energy("native"))
        yield reader


def test_a_doubtful_meaning_says_probably_and_names_its_rival(scored):
    scored.point_at("#energy", "m")
    assert scored.text(".headline").endswith("probably mass")
    assert scored.text(".rival") == "or perhaps slope"
    scored.click(".card .all")
    scored.find(".card h2")
    assert scored.symbols(".legend li:has(.doubt)") == scored.symbols(".legend li:has(.rival)") == ["m"]


def test_the_rival_can_be_chosen_and_is_then_no_guess(scored):
    scored.point_at("#energy", "m")
    scored.click(".card .correct")
    scored.find(".editor")
    assert scored.texts(".candidates button") == ["slope", "metre"]
    scored.click(".candidates button")
    assert scored.text(".card .meaning") == "slope"
    assert not scored.all(".card :is(.doubt, .rival)")


def test_a_convention_names_its_topic_until_the_reader_chooses_an_alternative(scored):
    scored.point_at("#energy", "c")
    assert scored.text(".card .provenance") == "By convention in special relativity, not from this article"
    scored.click(".card .correct")
    scored.click(".candidates li:last-child button")
    scored.find(".card .undo")
    assert (scored.text(".card .meaning"), scored.text(".card .provenance")) == ("metre", "Your correction")
