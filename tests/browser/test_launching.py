"""After `mathtips setup` in a home folder of the test's own, a real browser starts a real server."""

import json
import sys

import psutil
import pytest

from mathtips.launching.manifests import chromium_id
from tests.browser import browsers
from tests.browser.extension import copy_extension
from tests.browser.reader import ALL_ANSWER, CARD
from tests.launching.homes import move_home, port_to_launch_on, servers_on
from tests.pages import page
from tests.serving import wait_until
from tests.test_cli import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a home folder is not moved so easily")

ARTICLE = page("The force is $$F = m a$$ where $m$ is the mass.")


@pytest.fixture
def home(tmp_path, monkeypatch):
    return move_home(tmp_path / "home", monkeypatch)


@pytest.fixture
def port():
    with port_to_launch_on() as free:
        yield free


def allowed_copy(folder, port):
    """A copy of the extension that may call the host from the start."""
    manifest = copy_extension(folder, port=port) / "manifest.json"
    declared = json.loads(manifest.read_bytes())
    declared["permissions"] += declared.pop("optional_permissions")
    manifest.write_text(json.dumps(declared))
    return manifest.parent


def read_with_no_server(reader, port):
    """Gives the server that the browser started."""
    reader.visit(ARTICLE)
    wait_until(lambda: reader.run("return Boolean(document.querySelector(arguments[0]))", ALL_ANSWER))
    reader.point_at("math", "m")
    assert "mass" in reader.text(CARD)
    (server,) = servers_on(port)
    return server


def has_ended(process):
    return all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs([process], timeout=0)[1])


def test_chromium_starts_the_server_once_the_reader_allows_it(wiki, home, port, tmp_path):
    extension, profile = copy_extension(tmp_path, port=port), home / ".config" / "chromium"
    # No driver can answer Chromium's prompt, but it does not ask about a permission that was once given.
    once_given = {chromium_id(extension): {"runtime_granted_permissions": {"api": ["nativeMessaging"]}}}
    (profile / "Default").mkdir(parents=True)
    (profile / "Default" / "Preferences").write_text(json.dumps({"extensions": {"settings": once_given}}))

    with browsers.chromium(wiki, f"--user-data-dir={profile}", extension=extension) as reader:
        reader.driver.get(f"{reader.origin}/options/options.html")
        reader.wait(lambda: "not running" in reader.text("#status"))
        reader.find("#autostart[data-state=off] button").click()
        assert "mathtips setup" in reader.text("#autostart[data-state=no-host]")

        run("setup", "--extension", extension)
        reader.run("dispatchEvent(new Event('focus'))")
        reader.find("#autostart[data-state=on]")
        first = read_with_no_server(reader, port)

        # What half an hour's silence does to the server and to the background.
        reader.leave()
        first.terminate()
        for command in ("ServiceWorker.enable", "ServiceWorker.stopAllWorkers"):
            reader.driver.execute_cdp_cmd(command, {})
        wait_until(lambda: has_ended(first))
        second = read_with_no_server(reader, port)
    assert not has_ended(second)


@pytest.mark.skipif(not browsers.HAS_FIREFOX, reason="Firefox and geckodriver are not both on PATH")
def test_firefox_starts_a_server_that_outlives_it(wiki, home, port, tmp_path):
    # Firefox keeps a driver out of the options.
    extension = allowed_copy(tmp_path, port)
    run("setup")

    with browsers.firefox(wiki) as reader:
        reader.driver.install_addon(str(extension), temporary=True)
        server = read_with_no_server(reader, port)
    assert not has_ended(server)
