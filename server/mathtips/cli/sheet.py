"""The command that writes a formula sheet."""

from pathlib import Path
from typing import Literal

import click

from mathtips.cli.files import read_page
from mathtips.errors import InputError

_FORMATS: dict[str, Literal["markdown", "latex", "html"]] = {".md": "markdown", ".tex": "latex", ".html": "html"}


@click.command()
@click.argument("file", type=click.Path(readable=False, allow_dash=True))
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="A .md, .tex or .html file.")
@click.option("--format", type=click.Choice(list(_FORMATS.values())), help="By default the output's, or else markdown.")
@click.option("--words", type=click.IntRange(min=1), help="The summary's length.")
@click.option("--section", type=click.IntRange(min=0), help="Summarise only this section.")
@click.option("--address", help="The page's address, if the saved file does not give it.")
def sheet(
    file: str,
    output: Path | None,
    format: Literal["markdown", "latex", "html"] | None,
    words: int | None,
    section: int | None,
    address: str | None,
) -> None:
    """Write a saved page's summary, key formulas and symbols as a formula sheet.

    FILE is an HTML file, or - for standard input.
    """
    html = read_page(file)
    if output and output.exists() and file != "-" and output.samefile(file):
        raise InputError(f"{output} is the page itself. Choose another name for the sheet.")
    from mathtips.analysis import Analyzer

    format = format or _FORMATS.get(output.suffix.lower() if output else "", "markdown")
    text = Analyzer().sheet(html, format, words=words, section=section, address=address)
    if output is None:
        click.echo(text.encode(), nl=False)
        return
    try:
        output.write_text(text, "utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {output}: {error.strerror}.") from None
