"""`mathtips setup` and `doctor`. Each imports what it needs, so that `--help` answers at once."""

import sys
from pathlib import Path

import click

from mathtips.cli.options import port_option
from mathtips.ports import check_port


def _bundled_extension() -> Path:
    from mathtips.web.folders import extension_folder

    return extension_folder()


extension_option = click.option(
    "--extension",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    default=_bundled_extension,
    metavar="FOLDER",
    help="Where the browser loads the extension from, if that is a copy.",
)


@click.command()
@click.option("--at-login", is_flag=True, help="Also start the server at every login, on --port.")
@click.option("--remove", is_flag=True, help="Undo it all.")
@port_option
@extension_option
def setup(at_login: bool, remove: bool, port: int, extension: Path) -> None:
    """Let the browser start the server when it is needed."""
    if remove and at_login:
        raise click.UsageError("--remove undoes the start at login too, so it does not go with --at-login.")
    check_port(port)
    try:
        if remove:
            _remove()
        else:
            _set_up(at_login, port, extension)
    except OSError as error:
        raise click.ClickException(f"Cannot change {error.filename or 'the registry'}: {error.strerror}.") from None


def _set_up(at_login: bool, port: int, extension: Path) -> None:
    from mathtips.launching.browsers import known_browsers
    from mathtips.launching.login import start_at_login
    from mathtips.launching.registration import register

    browsers = known_browsers()
    able = [browser for browser in browsers if browser.is_installed]
    sandboxed = [browser for browser in browsers if browser.sandbox]
    if able:
        register(able, extension)
        click.echo(f"Set up for {', '.join(browser.name for browser in able)}.")
    for browser in sandboxed:
        click.echo(f"{browser.name} as a {browser.sandbox} may not start programs outside its sandbox.")
    if not able and not sandboxed:
        click.echo(f"Found none of {', '.join(browser.name for browser in browsers)}.")

    is_needed = bool(sandboxed) or not able
    if at_login or (is_needed and sys.stdin.isatty() and click.confirm("Start the server at login instead?")):
        start_at_login(port)
        click.echo("The server will start at your next login. Until then, run `mathtips serve`.")
    elif is_needed:
        click.echo("`mathtips setup --at-login` starts the server at login instead.")
    if able:
        click.secho("\nOne step is left: in the extension's options, press “Let the browser start it”.", bold=True)
        click.echo(f"If the extension is not loaded yet, its folder is {extension}")


def _remove() -> None:
    from mathtips.launching.registration import unregister

    was_set_up = unregister()
    click.echo("Removed. Neither a browser nor a login starts the server now." if was_set_up else "Nothing was set up.")


@click.command()
@port_option
@extension_option
def doctor(port: int, extension: Path) -> None:
    """Find out why no tooltips come."""
    from mathtips.launching.doctor import examine

    for link, found in examine(port, extension):
        click.echo(f"{click.style('ok', fg='green')}  {link}: {found}")
    click.echo("\nNothing is broken here. If tooltips still do not come, the toolbar button says why.")
