"""The server's speed and memory, and where the time goes.

python -m tests.benchmarks.speed SHARED
"""

import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import lxml.html
import psutil
import requests

from mathtips import Analyzer
from mathtips.article import read_html
from tests.benchmarks.scoring import benchmark_pages, score
from tests.serving import direct_session, running_server

PAGES_VISITED = 500
MEGABYTE = 10**6


def seconds(job, *arguments, clock=time.perf_counter, **options):
    start = clock()
    job(*arguments, **options)
    return clock() - start


def report(measure, figure, target=""):
    print(f"{measure:46}{figure:46}{target and 'target: '}{target}".rstrip(), flush=True)


def help_time():
    command = [sys.executable, "-m", "mathtips", "--help"]
    taken = statistics.median(seconds(subprocess.check_output, command) for _ in range(5))
    report("mathtips --help", f"{1000 * taken:.0f} ms", "at once")


def start_up(server, http):
    started, answers = time.perf_counter(), []
    while not answers or not answers[-1][0].ok:
        with suppress(requests.ConnectionError):
            answers.append((http.get(f"{server.url}/v1/health"), time.perf_counter() - started))
        if psutil.Process(server.pid).status() == psutil.STATUS_ZOMBIE:
            sys.exit("The server did not start.")
        time.sleep(0.05)
    waits = [1000 * reply.elapsed.total_seconds() for reply, _ in answers]
    report("start", f"first answer {answers[0][1]:.1f} s, ready {answers[-1][1]:.1f} s")
    report("health while loading", f"median {statistics.median(waits):.0f} ms, worst {max(waits):.0f} ms", "at once")


def first_visits(shared, server):
    figures = score(shared, server, "speed")
    report("lxml's parse, median page", f"{figures['parse_ms']} ms")
    for key, measure, target in (("tooltips", "tooltips", 60), ("summary", "its summary", 20), ("again", "again", 4)):
        report(measure, f"{figures[f'{key}_ms']} ms, {figures[f'{key}_x_parse']} × the parse", f"{target} ×")
    report("tooltips, slowest page", f"{figures['worst_tooltips_ms']} ms")


def resident_memory(shared, server, http):
    """Pages past the corpus's last are earlier ones with a comment added, so that no cache knows them."""
    paths = sorted(Path(shared, "corpus").glob("*/*.html"))
    random.Random(0).shuffle(paths)
    sizes = []
    for visit in range(PAGES_VISITED):
        html = f"{paths[visit % len(paths)].read_text('utf-8')}<!-- {visit} -->"
        for route in ("tooltips", "summary"):
            http.post(f"{server.url}/v1/{route}", json={"html": html}).raise_for_status()
        sizes.append(sum(process.memory_info().rss for process in server.family) / MEGABYTE)
    levels = ", ".join(f"{sizes[visit - 1]:.0f}" for visit in (50, 250, PAGES_VISITED))
    report(f"memory after page 50, 250, {PAGES_VISITED}", f"{levels} MB; highest {max(sizes):.0f}", "level, under 600")


def joined(pages):
    """One article with the bodies of several. Repeating one page would let the tagger reuse its work."""
    bodies = (max(lxml.html.fromstring(html).find_class("mw-parser-output"), key=len) for html in pages)
    parts = "".join(f"<h2>Part</h2>{lxml.html.tostring(body, encoding='unicode')}" for body in bodies)
    return f'<div class="mw-parser-output">{parts.replace("mw-parser-output", "")}</div>'


def ten_times_as_long(pages):
    middle = len(pages) // 2
    ten = sorted(pages, key=len)[middle - 5 : middle + 5]

    def analyse(analyzer, html):
        analyzer.tooltips(html)
        analyzer.summary(html)

    def processor_seconds(analyzer, html):
        return seconds(analyse, analyzer, html, clock=time.process_time)

    def peak_megabytes(analyzer, html):
        tracemalloc.start()
        analyse(analyzer, html)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak / MEGABYTE

    for name, measure, unit, target in (
        ("time", processor_seconds, "s", "12 ×"),
        ("Python's peak memory", peak_megabytes, "MB", "in proportion"),
    ):
        analyzer = Analyzer()
        one, long = statistics.fmean(measure(analyzer, joined([html])) for html in ten), measure(analyzer, joined(ten))
        report(f"ten times as long: {name}", f"{one:.2f} to {long:.2f} {unit}, {long / one:.1f} ×", target)


def stages(pages):
    """Each stage's processor time on the median page. A later stage finds the earlier ones' work cached."""
    analyzer, taken = Analyzer(), defaultdict(list)
    for html in pages:
        reading = seconds(read_html, html, clock=time.process_time)
        first, second = (seconds(analyzer.tooltips, html, clock=time.process_time) for _ in range(2))
        taken["read the page"].append(reading)
        taken["tag sentences with a symbol"].append(first - second - reading)
        taken["rank meanings, build the reply"].append(second)
        first, second = (seconds(analyzer.summary, html, clock=time.process_time) for _ in range(2))
        taken["tag for the summary"].append(first - second)
        taken["rank sentences and phrases"].append(second)
    for stage, times in taken.items():
        report(f"stage: {stage}", f"{1000 * statistics.median(times):.0f} ms")


def main(shared):
    help_time()
    with direct_session() as http:
        with running_server(wait=False) as server:
            start_up(server, http)
            first_visits(shared, server)
        with running_server() as server:
            resident_memory(shared, server, http)
    pages = benchmark_pages(shared)
    stages(pages)
    ten_times_as_long(pages)


if __name__ == "__main__":
    main(sys.argv[1])
