"""`mathtips setup` and `doctor`, and the host as a browser runs it."""

import io
import json
import os
import plistlib
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug.wrappers import Response

from mathtips import __version__
from mathtips.isolation import AnalysisError
from mathtips.launching import doctor
from mathtips.launching.host import framed, read_message
from mathtips.launching.manifests import chromium_id
from mathtips.launching.registration import host_script
from mathtips.web.folders import extension_folder
from tests.browser.servers import listening
from tests.launching.homes import port_to_launch_on, servers_on
from tests.serving import direct_session, free_port, wait_until
from tests.test_cli import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a home folder is not moved so easily")

CHROMIUM = ".config/chromium/NativeMessagingHosts/mathtips.json"
FIREFOX = ".mozilla/native-messaging-hosts/mathtips.json"
OURS = f"chrome-extension://{chromium_id(extension_folder())}/"


def install(home, *folders):
    for folder in folders:
        (home / folder).mkdir(parents=True)


@pytest.fixture
def set_up(home):
    install(home, ".config/chromium", ".mozilla/firefox")
    return run("setup")


@pytest.fixture
def sound_models(monkeypatch):
    monkeypatch.setattr(doctor, "_check_models", lambda: "not looked at")


def ask_host(message, caller=(OURS,)):
    sent = message if isinstance(message, bytes) else framed(message)
    return read_message(io.BytesIO(subprocess.check_output([host_script(), *caller], input=sent, timeout=120)))


def test_each_browser_that_is_found_gets_a_host_for_our_extension_alone(home, set_up):
    chromium, firefox = (json.loads((home / file).read_bytes()) for file in (CHROMIUM, FIREFOX))
    assert chromium["allowed_origins"] == [OURS]
    assert firefox["allowed_extensions"] == ["{6f0b5c1e-8a47-4d3b-9c52-1e7d4a90b3f6}"]
    assert os.access(chromium["path"], os.X_OK)
    assert not (home / ".config/google-chrome").exists()
    assert set_up.stdout.startswith("Set up for Chromium, Firefox.\n\nOne step is left")


def test_removing_leaves_the_home_folder_as_it_was(home):
    install(home, ".config/chromium", ".config/mozilla/firefox", ".local/share/other")
    before = set(home.rglob("*"))
    run("setup")
    run("setup", "--at-login")
    assert "Removed" in run("setup", "--remove").stdout
    assert set(home.rglob("*")) == before
    assert run("setup", "--remove").stdout == "Nothing was set up.\n"


def test_removing_spares_the_host_of_another_program(home, set_up):
    other = (home / FIREFOX).with_name("other.json")
    other.touch()
    run("setup", "--remove")
    assert list(other.parent.iterdir()) == [other]


@pytest.mark.parametrize(
    ("folder", "named"),
    [
        ("snap/chromium", "Chromium as a Snap"),
        (".var/app/org.mozilla.firefox", "Firefox as a Flatpak"),
        ("Documents", "Found none of"),
    ],
)
def test_where_no_browser_can_start_it_the_login_is_offered(home, folder, named):
    install(home, folder)
    printed = run("setup").stdout
    assert named in printed
    assert "--at-login" in printed
    assert not (home / ".config").exists()


def test_the_start_at_login_runs_this_server(home):
    run("setup", "--at-login", "--port", 9000)
    entry = dict(
        line.split("=", 1) for line in (home / ".config/autostart/mathtips.desktop").read_text().splitlines()[1:]
    )
    assert shlex.split(entry["Exec"]) == [sys.executable, "-P", "-m", "mathtips", "serve", "--port", "9000"]


def test_the_files_for_macos_go_where_its_browsers_look(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    install(library := home / "Library", "Application Support/Google/Chrome", "Application Support/Firefox")
    run("setup", "--at-login")
    assert {str(file.relative_to(library)) for file in library.rglob("mathtips.json")} == {
        "Application Support/Google/Chrome/NativeMessagingHosts/mathtips.json",
        "Application Support/Mozilla/NativeMessagingHosts/mathtips.json",
    }
    assert plistlib.loads((library / "LaunchAgents/local.mathtips.server.plist").read_bytes())["RunAtLoad"]


def test_a_folder_without_the_extension_is_refused(home, tmp_path):
    install(home, ".config/chromium")
    assert "does not hold the extension" in run("setup", "--extension", tmp_path).stderr
    assert not (home / ".local").exists()


def test_ten_hosts_at_once_start_one_server_which_will_leave_by_itself(set_up):
    with port_to_launch_on() as port, ThreadPoolExecutor(10) as browsers, direct_session() as http:
        assert list(browsers.map(ask_host, [{"type": "start", "port": port}] * 10)) == [{"version": __version__}] * 10
        wait_until(lambda: http.get(f"http://127.0.0.1:{port}/v1/health").ok)
        (server,) = servers_on(port)
        assert server.cmdline()[-2:] == ["--leave-after", "30"]
        assert os.getsid(server.pid) == server.pid


def test_the_host_answers_no_other_extension(set_up):
    for caller in ([], [f"chrome-extension://{'a' * 32}/"], ["mathtips.json", "other@example.org"]):
        assert "only the mathtips extension" in ask_host({"type": "ping"}, caller)["error"]


@pytest.mark.parametrize("port", ["9000 --help", True, 0, 6666])
def test_the_host_takes_nothing_but_a_usable_port(set_up, port):
    assert list(ask_host({"type": "start", "port": port})) == ["error"]


@given(st.binary(), st.dictionaries(st.text(max_size=5), st.integers(), max_size=5))
def test_any_bytes_are_a_message_or_none_and_a_message_comes_back_whole(litter, message):
    read_message(io.BytesIO(litter))
    assert read_message(io.BytesIO(framed(message) + litter)) == message


def test_the_doctor_finds_every_link_sound(set_up):
    result = run("doctor", "--port", free_port())
    assert result.exit_code == 0
    assert [line.split()[1] for line in result.stdout.splitlines()[:4]] == ["Models:", "Port:", "Host:", "Versions:"]


def test_the_doctor_says_what_the_models_lack(monkeypatch):
    def fail(*_):
        raise AnalysisError("Traceback:\nOSError: libgomp.so.1: cannot open shared object file")

    monkeypatch.setattr(doctor, "AnalysisProcess", fail)
    result = run("doctor", "--port", free_port())
    assert (result.exit_code, result.stdout) == (1, "")
    assert "apt install libgomp1" in result.stderr


@pytest.mark.parametrize(
    ("answer", "advice"),
    [("<h1>Hello</h1>", "taken by another program"), ('{"name": "mathtips", "version": "0.1.0"}', "start it again")],
)
def test_the_doctor_says_who_holds_the_port(sound_models, answer, advice):
    with listening(Response(answer)) as port:
        assert advice in run("doctor", "--port", port).stderr


def test_the_doctor_notices_a_moved_extension_and_a_moved_python(sound_models, set_up, tmp_path):
    moved = shutil.copytree(extension_folder(), tmp_path / "moved")
    assert "Chromium has no host" in run("doctor", "--port", free_port(), "--extension", moved).stderr
    host_script().write_text(host_script().read_text().replace(sys.executable, str(Path(moved, "python"))))
    assert "The host does not answer" in run("doctor", "--port", free_port()).stderr
