import pytest

from tests.browser import articles, browsers
from tests.browser.reader import WINDOW
from tests.browser.servers import staged_server
from tests.browser.wiki import running_wiki
from tests.serving import running_server


@pytest.fixture(scope="session")
def server():
    with running_server() as running:
        yield running


@pytest.fixture(scope="session")
def wiki():
    with running_wiki() as running:
        running.images.update(articles.IMAGES)
        yield running


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser(request, wiki):
    if request.param == "firefox" and not browsers.HAS_FIREFOX:
        pytest.skip("Firefox and geckodriver are not both on PATH")
    with getattr(browsers, request.param)(wiki) as reader:
        yield reader


@pytest.fixture
def reader(request, browser, server):
    """A reader with default settings, but for the port. In Chromium, any uncaught error of ours fails the test."""
    if "chromium" in request.fixturenames and not browser.is_chromium:
        pytest.skip("only Chromium lets a driver do this")
    browser.start_afresh(server.port)
    yield browser
    browser.resize(*WINDOW)
    if browser.is_chromium:
        errors = [entry["message"] for entry in browser.driver.get_log("browser") if entry["source"] == "javascript"]
        assert [error for error in errors if "extension" in error] == []


@pytest.fixture
def staged(reader, analyzer):
    """A server in this process, which notes what it is sent."""
    with staged_server(analyzer) as server:
        reader.configure(port=server.port)
        yield server


@pytest.fixture
def chromium(reader):
    """Marks a test that needs DevTools or the extension's own pages."""
    return reader


@pytest.fixture
def devtools(chromium):
    """Sends a command of the DevTools protocol. Emulation ends with the test."""

    def send(command, **parameters):
        return chromium.driver.execute_cdp_cmd(command, parameters)

    yield send
    send("Emulation.setEmulatedMedia", features=[])
