"""The `sapper` command. Each command imports what is heavy itself, so `--help` answers at once."""

import gc
import io
import os
import signal
import sys
from typing import Annotated

import typer

from sapper.cli import (
    analyze,
    audit,
    check,
    dailies,
    generate,
    leaderboard,
    review,
    serve,
    simulate,
    site,
    workers,
)
from sapper.cli.console import say
from sapper.engine.errors import SapperError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(serve.migrate)
app.command()(generate.generate)
app.command()(check.check)
app.command()(analyze.analyze)
app.command()(review.review)
app.command()(simulate.simulate)
app.command()(audit.audit)
app.command()(workers.worker)
app.command()(workers.scheduler)
app.add_typer(dailies.app, name="dailies")
app.add_typer(leaderboard.app, name="leaderboard")
app.add_typer(site.app, name="site")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"sapper {version('sapper')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Minesweeper with proved No-guess boards, a Daily, and exact analysis of a loss."""
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    """Run a command. Whatever goes wrong with its input or surroundings ends in one line."""
    gc.set_threshold(20_000)  # at the default of 700, collecting takes a fifth of start-up
    _write_any_character()
    try:
        status = app(prog_name="sapper", standalone_mode=False)
        sys.stdout.flush()
    except (KeyboardInterrupt, typer.Abort):
        status = 128 + signal.SIGINT
    except typer.TyperException as error:
        say(f"sapper: {_misuse(error)}")
        status = error.exit_code
    except SapperError as error:
        say(f"sapper: {error}")
        status = 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            say(f"sapper: {error.filename or 'Cannot go on'}: {error.strerror or error}.")
        _abandon_unwritable_output()
        status = 1
    sys.exit(status)


def _write_any_character() -> None:
    """Files and pipes get UTF-8, as Sapper reads it. A terminal gets escapes for what it lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


def _misuse(error: typer.TyperException) -> str:
    cause = error.format_message().replace("Value error, ", "")
    context = getattr(error, "ctx", None)
    command = context.command_path if context else "sapper"
    return f"{cause}{'' if cause.endswith(('.', '?')) else '.'} See `{command} --help`."


def _abandon_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain aloud of a closed pipe."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
