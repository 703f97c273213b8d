"""`sapper site`."""

from pathlib import Path
from typing import Annotated

import typer

from sapper.cli.console import say

app = typer.Typer(help="Publish the game as the site file styles it.", rich_markup_mode=None)


@app.command()
def export(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Made if need be; an earlier export is replaced.")
    ],
) -> None:
    """Write the game for any static host."""
    from sapper.api.site.assembly import assemble
    from sapper.api.site.export import export
    from sapper.settings import load_settings

    site = assemble(load_settings().site_file)
    export(site, folder)
    say(f"Wrote {len(site.files):,} files to {folder}.")
