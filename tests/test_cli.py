import gzip
import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathtips.cli import main
from tests.web.samples import PAGE


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


@pytest.fixture
def saved(tmp_path):
    def save(content=PAGE, encoding="utf-8"):
        path = tmp_path / "page.html"
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding, "xmlcharrefreplace"))
        return path

    return save


def test_json_is_the_reply_of_the_api(saved, analyzer):
    assert json.loads(run("explain", saved(), "--json").stdout) == analyzer.tooltips(PAGE)
    assert json.loads(run("summarize", saved(), "--json").stdout) == analyzer.summary(PAGE)


def test_options_reach_the_analysis(saved, analyzer):
    explained = run("explain", saved(), "--json", "--ranker", "mlp")
    assert json.loads(explained.stdout) == analyzer.tooltips(PAGE, "mlp")
    summarised = run("summarize", saved(), "--json", "--section", 1, "--words", 5, "--method", "paper")
    assert json.loads(summarised.stdout) == analyzer.summary(PAGE, section=1, words=5, method="paper")


def test_explain_lists_each_meaning_once_with_its_sentence(saved):
    printed = run("explain", saved()).stdout
    assert printed.startswith("Wave speed\n")
    assert re.findall(r"^  (\S) +(frequency|wavelength)$", printed, re.M) == [("f", "frequency"), ("λ", "wavelength")]
    assert " ".join(printed.split()).count("where f is the frequency") == 1


def test_trace_gives_each_candidate_with_its_fate_and_its_reasons(saved):
    printed = run("explain", saved(), "--trace", "f").stdout
    assert re.search(r"^f in math formula 0: .*\n  [01]\.\d\d  frequency: shown\n +from own .*\n +for: \w", printed)


def test_trace_of_an_absent_symbol_lists_those_of_the_page(saved):
    result = run("explain", saved(), "--trace", "Z")
    assert result.exit_code == 1
    assert re.search("no symbol Z.*λ", result.stderr)


def test_summarize_prints_sentences_under_their_headings_then_keyphrases(saved):
    printed = run("summarize", saved(), "--words", 100).stdout
    assert "Sound (section 2)\n  Sound waves travel about four times" in printed
    assert "wave speed" in printed.partition("Keyphrases\n")[2].lower()


@pytest.mark.parametrize("command", ["explain", "summarize"])
def test_a_page_saved_without_its_formulas_says_how_to_save_it(saved, command):
    result = run(command, saved("<p>Here <i>x</i> is <mjx-container><svg></svg></mjx-container> long.</p>"))
    assert result.exit_code == 1
    assert "formulas are missing" in result.stderr and "HTML only" in result.stderr


def test_plain_text_from_standard_input():
    result = run("summarize", "-", "--text", input="A ring is a set with two operations.")
    assert "A ring is a set with two operations." in result.stdout


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("utf-8", "utf-8-sig"), ("utf-16", "utf-16"), ("windows-1252", "cp1252"), ("iso-8859-7", "iso-8859-7")],
)
def test_a_page_in_any_declared_encoding_reads_as_the_clean_one(saved, analyzer, declared, encoding):
    page = saved(PAGE.replace("utf-8", declared).replace("\n", "\r\n"), encoding)
    assert json.loads(run("summarize", page, "--json").stdout) == analyzer.summary(PAGE)


@pytest.mark.parametrize("command", ["explain", "summarize"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \r\n", "is empty"),
        (b"Plain words, and 1 < 2.", "not an HTML page"),
        (b'{"html": "<p>Words.</p>"}', "not an HTML page"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0"/></svg>', "not an HTML page"),
        (b"%PDF-1.7\n\xe2\xe3\xcf\xd3\n<< /Type /Page >>", "is a PDF"),
        (b"From: <Saved by Blink>\r\nSubject: A\r\n wave\r\nMIME-Version: 1.0\r\n\r\n<html lang=3D'en'>", "(MHTML)"),
        (gzip.compress(PAGE.encode(), mtime=0), "gunzip"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is a binary file"),
        (b"{{Short description|Speed}}\nThe speed <math>v</math> of a [[wave]].", "is wikitext"),
        (b"<!-- Lead -->\nThe speed <math>v</math> of a [[wave]].", "is wikitext"),
    ],
)
def test_an_unusable_file_gets_one_line_that_names_the_cause(saved, command, content, cause):
    result = run(command, saved(content))
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert "page.html" in result.stderr
    assert cause in result.stderr


def test_a_web_address_is_told_to_be_saved_first():
    assert "is a web address" in run("explain", "https://wiki.invalid/wiki/Wave").stderr


def test_plain_text_is_not_a_binary_file(saved):
    assert "is a binary file" in run("summarize", "--text", saved(bytes(range(256)))).stderr


@pytest.mark.parametrize(("line_end", "encoding"), [("\r", "utf-8"), ("\r\n", "utf-16"), ("\r\n", "cp1252")])
def test_plain_text_may_have_any_line_ends(saved, analyzer, line_end, encoding):
    text = "Ampère’s rings\n\nA ring is a set\nwith two operations.\n"
    printed = run("summarize", "--text", "--json", saved(text.replace("\n", line_end), encoding)).stdout
    assert json.loads(printed) == analyzer.summary(text=text)


@pytest.mark.parametrize("name", ["missing.html", "."])
def test_a_file_that_cannot_be_read_gets_one_line(tmp_path, name):
    result = run("explain", tmp_path / name)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert result.stderr.startswith("Error: Cannot read")


@pytest.mark.parametrize("arguments", [["explain"], ["summarize"], ["explain", "--json"], ["summarize", "--json"]])
def test_text_from_a_page_cannot_command_the_terminal(saved, arguments):
    commands = "\x1b]0;title\x07\x1b[2J\x9b31m\x08\u202e"
    page = PAGE.replace("Wave speed", f"Wave{commands} speed").replace(" the ", f" the {commands}")
    printed = run(*arguments, saved(page.replace(">Sound<", f">Sound{commands}<")), color=True).stdout
    without_our_styles = re.sub(r"\x1b\[(0|1|2|4|36)m", "", printed)
    assert "Wave" in printed
    assert not set("\x1b\x07\x9b\x08\u202e") & set(without_our_styles)


def test_a_taken_port_says_how_to_choose_another():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        result = run("serve", "--port", port)
    assert result.exit_code == 1
    assert f"Port {port} is taken" in result.stderr
    assert "--port N" in result.stderr


def test_a_port_that_browsers_block_is_refused():
    result = run("serve", "--port", 6666)
    assert (result.exit_code, "Port 6666 is one that browsers block" in result.stderr) == (1, True)


def test_extension_prints_a_folder_that_a_browser_can_load():
    assert (Path(run("extension").stdout.strip()) / "manifest.json").is_file()


def test_help_imports_nothing_slow(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "mathtips", "--help"]
    finished = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    imported = set(re.findall(r"\| +(\w+)$", finished.stderr, re.M))
    assert "click" in imported
    assert not imported & {"torch", "stanza", "numpy", "networkx", "flask", "pydantic", "dask", "lightgbm", "lxml"}
    commands = re.findall(r"^  (\w+)  ", finished.stdout, re.M)
    assert commands == sorted(main.commands)
