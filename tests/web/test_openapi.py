import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import positive_data_acceptance

from tests.web.samples import PAGE


@pytest.fixture(scope="module")
def served_schema(live_server):
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("no_proxy", "127.0.0.1")
        yield schemathesis.openapi.from_url(f"{live_server.url}/v1/openapi.json")


@pytest.mark.parametrize(
    ("method", "path", "mode"),
    [
        ("GET", "/v1/health", GenerationMode.POSITIVE),
        *(("POST", path, mode) for path in ("/v1/tooltips", "/v1/summary") for mode in GenerationMode),
    ],
)
def test_the_server_keeps_to_its_document(served_schema, method, path, mode):
    @given(served_schema[path][method].as_strategy(generation_mode=mode))
    @settings(max_examples=40, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    def check(case):
        # No schema can say which sections an article has.
        names_section = isinstance(case.body, dict) and case.body.get("section")
        case.call_and_validate(excluded_checks=[positive_data_acceptance] if names_section else [])

    check()


def test_the_document_is_valid_openapi(served_schema):
    served_schema.validate()
    assert sorted(served_schema) == ["/v1/health", "/v1/sheet", "/v1/summary", "/v1/tooltips"]


@pytest.mark.parametrize(("path", "listed"), [("/v1/tooltips", "formulas"), ("/v1/summary", "summary")])
def test_the_replies_to_a_real_page_fit_the_document(served_schema, path, listed):
    reply = served_schema[path]["POST"].Case(body={"html": PAGE}).call_and_validate()
    assert reply.json()[listed]
