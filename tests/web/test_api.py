import logging

import pytest

from mathtips import __version__
from mathtips.limits import MAX_INPUT_BYTES
from mathtips.web import create_app
from mathtips.web.folders import extension_folder
from mathtips.web.worker import Worker
from tests.web.samples import PAGE, error_of


def test_health_names_the_program(client):
    reply = client.get("/v1/health")
    assert (reply.status_code, reply.json) == (200, {"name": "mathtips", "version": __version__, "api": 1})


@pytest.mark.parametrize("options", [{}, {"ranker": "mlp"}, {"ranker": "patterns"}, {"ranker": None}])
def test_tooltips_are_those_of_the_python_api(client, analyzer, options):
    reply = client.post("/v1/tooltips", json={"html": PAGE} | options).json
    assert reply == analyzer.tooltips(PAGE, **options)
    meanings = {i["symbol"]: i["definitions"] for i in reply["formulas"][0]["identifiers"]}
    assert list(meanings) == ["v", "f", "λ"]


@pytest.mark.parametrize(
    "body",
    [
        {"html": PAGE},
        {"html": PAGE, "words": 10},
        {"html": PAGE, "section": 2},
        {"html": PAGE, "method": "paper"},
        {"text": "Ein Ring ist eine Menge mit zwei Verknüpfungen.", "lang": "de"},
    ],
)
def test_summaries_are_those_of_the_python_api(client, analyzer, body):
    reply = client.post("/v1/summary", json=body).json
    assert reply == analyzer.summary(**body)
    assert reply["summary"]


def test_a_whole_number_may_have_a_decimal_point(client):
    replies = [client.post("/v1/summary", json={"html": PAGE, "words": words}).json for words in (10, 10.0)]
    assert replies[0] == replies[1]


@pytest.mark.parametrize(
    "data", [b"", b"<p>A page</p>", b'{"html": "', b'{"html": "\xff"}', b"[" * 10**5, b"9" * 10**5]
)
@pytest.mark.parametrize("route", ["tooltips", "summary"])
def test_a_body_that_is_not_json(client, route, data):
    reply = client.post(f"/v1/{route}", data=data, content_type="application/json")
    assert (reply.status_code, error_of(reply.data)[0]) == (400, "bad_json")


@pytest.mark.parametrize(
    ("route", "body", "named"),
    [
        ("tooltips", [], "JSON object"),
        ("tooltips", {}, "html"),
        ("tooltips", {"html": 3}, "html"),
        ("tooltips", {"html": "", "ranker": "best"}, "'mlp' or 'patterns'"),
        ("tooltips", {"html": "", "only": [0]}, "only"),
        ("tooltips", {"html": "", "only": {"image": [0]}}, "'math' or 'text'"),
        ("tooltips", {"html": "", "only": {"math": [-1]}}, "only.math.0"),
        ("tooltips", {"html": "", "url": "page"}, "url"),
        ("tooltips", {"html": "", "\ud800": 1}, "string"),
        ("summary", {}, "exactly one"),
        ("summary", {"html": "", "text": ""}, "exactly one"),
        ("summary", {"text": "", "words": "9"}, "words"),
        ("summary", {"text": "", "words": True}, "words"),
        ("summary", {"text": "", "words": 0}, "words"),
        ("summary", {"text": "", "words": 1.5}, "words"),
        ("summary", {"text": "", "words": float("inf")}, "words"),
        ("summary", {"text": "", "section": -1}, "section"),
        ("summary", {"text": "", "method": "lexrank"}, "'paper'"),
        ("summary", {"text": "", "lang": "../en"}, "lang"),
    ],
)
def test_a_body_of_the_wrong_shape_is_told_what_is_wrong(client, route, body, named):
    reply = client.post(f"/v1/{route}", json=body)
    code, message = error_of(reply.data)
    assert (reply.status_code, code) == (400, "bad_request")
    assert named in message


def test_a_section_that_the_article_lacks(client):
    reply = client.post("/v1/summary", json={"html": PAGE, "section": 3})
    assert (reply.status_code, error_of(reply.data)[0]) == (422, "bad_input")


def test_a_body_past_the_limit(client):
    reply = client.post("/v1/tooltips", data=b" " * (MAX_INPUT_BYTES + 1))
    assert (reply.status_code, error_of(reply.data)[0]) == (413, "over_limit")


def test_a_wrong_method_is_told_the_right_one(client):
    reply = client.get("/v1/tooltips")
    assert (reply.status_code, error_of(reply.data)[0]) == (405, "method_not_allowed")
    assert "POST" in reply.headers["Allow"]


@pytest.mark.parametrize(
    ("path", "mimetype"),
    [("/", "text/html"), ("/front/index.html", "text/html"), ("/extension/manifest.json", "application/json")],
)
def test_the_front_page_and_the_extension_are_served(client, path, mimetype):
    with client.get(path) as reply:
        assert (reply.status_code, reply.mimetype) == (200, mimetype)


@pytest.mark.parametrize("path", ["/v2/health", "/extension/../pyproject.toml", "/front/..%2Fapp.py", "/front/a%00"])
def test_nothing_else_is_served(client, path):
    reply = client.get(path)
    assert (reply.status_code, error_of(reply.data)[0]) == (404, "not_found")


def test_the_front_page_names_the_folder_to_load(client):
    assert f">{extension_folder()}</code>" in client.get("/").text


def test_a_fault_of_ours_is_logged_without_the_article(caplog):
    class Faulty:
        def tooltips(self, html, ranker):
            raise KeyError(html)

    with caplog.at_level(logging.DEBUG):
        reply = create_app(Worker(Faulty)).test_client().post("/v1/tooltips", json={"html": PAGE})
    assert (reply.status_code, error_of(reply.data)[0]) == (500, "internal_error")
    assert "KeyError" in caplog.text
    assert "crest" not in caplog.text + reply.text
