import pytest

from tests.web.samples import PAGE, error_of

EXTENSIONS = ["chrome-extension://" + "a" * 32, "moz-extension://0b1e7c52-9d3f-4a61-8c20-5f6e7d8c9b0a"]
FOREIGN = [
    "null",
    "",
    "https://en.wikipedia.org",
    "http://localhost:3000",
    "http://localhost.example.org",
    "https://localhost",
    "chrome-extension://abc.example.org",
    "https://example.org/chrome-extension://abc",
]


@pytest.mark.parametrize("origin", EXTENSIONS)
def test_an_extension_gets_in_with_cors_headers(client, origin):
    reply = client.post("/v1/tooltips", json={"html": PAGE}, headers={"Origin": origin})
    assert reply.status_code == 200
    assert reply.headers["Access-Control-Allow-Origin"] == origin


@pytest.mark.parametrize("origin", EXTENSIONS)
def test_an_extension_passes_the_preflight_and_can_read_a_refusal(client, origin):
    asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    preflight = client.options("/v1/summary", headers={"Origin": origin} | asked)
    assert preflight.headers["Access-Control-Allow-Headers"].lower() == "content-type"
    refused = client.post("/v1/summary", json={}, headers={"Origin": origin})
    assert (refused.status_code, refused.headers["Access-Control-Allow-Origin"]) == (400, origin)


@pytest.mark.parametrize("host", ["127.0.0.1:8731", "localhost:9000", "LOCALHOST:9000"])
@pytest.mark.parametrize("sends_origin", [True, False])
def test_the_front_page_and_programs_get_in_without_cors_headers(client, host, sends_origin):
    reply = client.get("/v1/health", headers={"Host": host} | ({"Origin": f"http://{host}"} if sends_origin else {}))
    assert reply.status_code == 200
    assert "Access-Control-Allow-Origin" not in reply.headers


@pytest.mark.parametrize("origin", FOREIGN)
@pytest.mark.parametrize(("method", "path"), [("POST", "/v1/tooltips"), ("OPTIONS", "/v1/summary"), ("GET", "/")])
def test_a_foreign_origin_is_refused_by_name(client, origin, method, path):
    reply = client.open(path, method=method, json={"html": PAGE}, headers={"Origin": origin})
    code, message = error_of(reply.data)
    assert (reply.status_code, code) == (403, "foreign_origin")
    assert repr(origin) in message
    assert "Access-Control-Allow-Origin" not in reply.headers


@pytest.mark.parametrize("host", ["example.org", "example.org:8731", "127.0.0.1.example.org", "a.localhost"])
@pytest.mark.parametrize("path", ["/v1/health", "/", "/missing"])
def test_a_foreign_host_is_refused_even_from_its_own_origin(client, host, path):
    reply = client.get(path, headers={"Host": host, "Origin": f"http://{host}"})
    assert (reply.status_code, error_of(reply.data)[0]) == (403, "foreign_host")
