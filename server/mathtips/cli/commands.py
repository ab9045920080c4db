"""Thin commands over the analysis and the server. Each imports what it needs, so that `--help` answers at once."""

import io
import json
import math
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal, get_args

import click

from mathtips.cli import corpus as corpus_commands
from mathtips.cli.files import read_page, read_plain_text
from mathtips.cli.launching import doctor, setup
from mathtips.cli.options import POSITIVE, port_option, time_limit_option
from mathtips.cli.printing import plain, summary_lines, tooltips_lines
from mathtips.cli.sheet import sheet
from mathtips.cli.tracing import trace_lines
from mathtips.errors import InputError
from mathtips.isolation import AnalysisError, AnalysisProcess, load_analyzer
from mathtips.limits import SECONDS_FOR_A_REQUEST
from mathtips.ports import HOST, listen
from mathtips.replies.shapes import Ranker
from mathtips.sheet.listing import with_legends
from mathtips.version import __version__

file_argument = click.argument("file", type=click.Path(readable=False, allow_dash=True))
json_option = click.option("--json", "as_json", is_flag=True, help="Print the HTTP API's reply.")
namespaces_option = click.option(
    "--namespaces",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file from `mathtips namespaces`, in place of the bundled one.",
)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(plain(str(error))) from None
        except AnalysisError as error:
            raise click.ClickException(f"The models did not load. Try installing mathtips again.\n{error}") from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="mathtips")
def main() -> None:
    """Point at a letter in a Wikipedia formula and read what it means."""
    # A pipe on Windows has an encoding without Greek letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
@port_option
@namespaces_option
@time_limit_option(SECONDS_FOR_A_REQUEST)
@click.option("--leave-after", type=POSITIVE, metavar="MINUTES", help="Stop when nobody has asked for this long.")
def serve(port: int, namespaces: Path | None, time_limit: float, leave_after: float | None) -> None:
    """Run the server that the extension talks to."""
    with (
        suppress(KeyboardInterrupt),
        listen(port) as listener,
        AnalysisProcess(partial(load_analyzer, namespaces), time_limit) as analysis,
    ):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        click.echo(f"mathtips is at http://{HOST}:{port}/ and is loading its models…")
        from mathtips.web import server

        silence = 60 * (leave_after or math.inf)
        server.serve(listener, analysis, lambda: click.echo("Ready. Press Ctrl+C to stop."), silence)


@main.command()
@file_argument
@click.option("--ranker", type=click.Choice(get_args(Ranker)), help="One of the MLP paper's two methods.")
@namespaces_option
@json_option
@click.option("--trace", "traced", metavar="SYMBOL", help="Show this symbol's candidates, and why each won or lost.")
def explain(file: str, ranker: Ranker | None, namespaces: Path | None, as_json: bool, traced: str | None) -> None:
    """Say what the symbols of a saved page mean.

    FILE is an HTML file, or - for standard input.
    """
    if traced and (ranker or as_json):
        raise click.UsageError("--trace goes with neither --ranker nor --json.")
    html = read_page(file)
    from mathtips.analysis import Analyzer
    from mathtips.article import require_formulas

    analyzer = Analyzer(namespaces)
    require_formulas(analyzer.read(html))
    if traced:
        click.echo("\n".join(trace_lines(analyzer.trace(html, traced))))
        return
    reply = analyzer.tooltips(html, ranker)
    click.echo(json.dumps(reply) if as_json else "\n".join(tooltips_lines(reply)))


@main.command()
@file_argument
@click.option("--words", type=click.IntRange(min=1), help="The length to reach.")
@click.option("--section", type=click.IntRange(min=0), help="Only this section, by the number that a summary shows.")
@click.option("--method", type=click.Choice(["paper"]), help="TextRank as published.")
@click.option("--text", "is_text", is_flag=True, help="FILE is plain text, not HTML.")
@click.option("--lang", default="en", show_default=True, help="The language of plain text.")
@json_option
def summarize(
    file: str,
    words: int | None,
    section: int | None,
    method: Literal["paper"] | None,
    is_text: bool,
    lang: str,
    as_json: bool,
) -> None:
    """Print the summary, key formulas and keyphrases of a saved page.

    FILE is an HTML file, or - for standard input.
    """
    html, text = (None, read_plain_text(file)) if is_text else (read_page(file), None)
    from mathtips.analysis import Analyzer
    from mathtips.article import require_formulas

    analyzer = Analyzer()
    if html is not None:
        require_formulas(analyzer.read(html))
    reply = analyzer.summary(html, text=text, lang=lang, words=words, section=section, method=method)
    if as_json:
        click.echo(json.dumps(reply))
        return
    formulas = with_legends(reply["formulas"], analyzer.tooltips(html)) if html and reply["formulas"] else []
    click.echo("\n".join(summary_lines(reply, formulas)))


@main.command()
def extension() -> None:
    """Print the folder to load as a browser extension."""
    from mathtips.web.folders import extension_folder

    click.echo(extension_folder())


main.add_command(sheet)
main.add_command(setup)
main.add_command(doctor)
main.add_command(corpus_commands.corpus)
main.add_command(corpus_commands.lookup)
main.add_command(corpus_commands.namespaces)
