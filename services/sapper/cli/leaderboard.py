"""`sapper leaderboard`."""

from typing import Annotated

import typer

from sapper.cli.console import say
from sapper.engine.errors import InputError

app = typer.Typer(help="Moderate the weekly leaderboard.", rich_markup_mode=None)


@app.command("list")
def list_(
    mode: Annotated[
        str | None,
        typer.Option(
            "--mode", metavar="MODE", help="One table, such as expert-ng; all nine unless given."
        ),
    ] = None,
    week: Annotated[
        str | None,
        typer.Option(
            "--week", metavar="WEEK", help="An ISO week, such as 2026-W52; this one unless given."
        ),
    ] = None,
) -> None:
    """Show the entries that players can see, with their ids."""
    from sapper.api.leaderboard.tables import RANKED_MODES, Week, ranked_mode
    from sapper.schema.migrate import open_database
    from sapper.settings import load_settings
    from sapper.store.leaderboard import fastest

    modes = map(str, RANKED_MODES if mode is None else [ranked_mode(mode)])
    week = str(Week.parse(week))
    with open_database(load_settings()) as database, database.read() as connection:
        tables = {name: fastest(connection, name, week) for name in modes}
    if not any(tables.values()):
        say(f"There is no entry in {week}.")
        return
    print(f"{'ID':>8}  {'MODE':<17}  RANK  {'SECONDS':>8}  3BV  NAME")
    for name, entries in tables.items():
        for rank, entry in enumerate(entries, 1):
            figures = f"{rank:>4}  {entry.ms / 1000:>8.3f}  {entry.bbbv:>3}"
            print(f"{entry.id:>8}  {name:<17}  {figures}  {entry.name}")


@app.command()
def remove(
    ids: Annotated[list[int], typer.Argument(metavar="ID...", min=1, help="As `list` shows them.")],
) -> None:
    """Delete entries for good. Their tickets stay used."""
    from sapper.schema.migrate import open_database
    from sapper.settings import load_settings
    from sapper.store import changes, leaderboard

    distinct = dict.fromkeys(ids)
    with open_database(load_settings()) as database, database.write() as connection:
        for entry_id in distinct:
            if entry_id > leaderboard.MAX_ID or not leaderboard.remove(connection, entry_id):
                raise InputError(f"There is no entry {entry_id}, so nothing was removed.")
            changes.record(connection, changes.COMMAND_LINE, f"Removed entry {entry_id}.")
    say(f"Removed {', '.join(map(str, distinct))}.")
