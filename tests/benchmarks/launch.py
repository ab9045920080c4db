"""From no server to the first tooltip, in Chromium: `python -m tests.benchmarks.launch SHARED`."""

import json
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.benchmarks.first_tooltip import STOPWATCH
from tests.browser import browsers
from tests.browser.test_launching import allowed_copy, has_ended
from tests.browser.wiki import running_wiki
from tests.launching.homes import move_home, port_to_launch_on, servers_on
from tests.serving import wait_until
from tests.test_cli import run

STARTS = 5


def cold_visit(reader, html, port):
    reader.read(html)
    taken = reader.run("return readyAt") / 1000
    (server,) = servers_on(port)
    reader.leave()
    server.terminate()
    wait_until(lambda: has_ended(server))
    return taken


def main(shared):
    pages = sorted(shared.glob("corpus/native/*.html"), key=lambda page: page.stat().st_size)
    html = pages[len(pages) // 2].read_text("utf-8")
    with TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch, port_to_launch_on() as port:
        profile = move_home(Path(scratch, "home"), patch) / ".config" / "chromium"
        extension = allowed_copy(scratch, port)
        run("setup", "--extension", extension)
        with (
            running_wiki() as wiki,
            browsers.chromium(wiki, f"--user-data-dir={profile}", extension=extension) as reader,
        ):
            reader.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": STOPWATCH})
            times = [cold_visit(reader, html, port) for _ in range(STARTS)]
    print(json.dumps({"median_s": round(statistics.median(times), 1), "worst_s": round(max(times), 1), "target_s": 5}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
