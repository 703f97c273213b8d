"""`sapper analyze`."""

import json
from typing import Annotated

import typer

from sapper.cli.files import open_input
from sapper.cli.kernels import announce_compiling
from sapper.cli.tiles import parse_tile
from sapper.engine.errors import InputError
from sapper.engine.formats import read_position
from sapper.engine.formats.parsed import NoTotalError
from sapper.engine.position import Position

MAX_BYTES = 1024 * 1024


def analyze(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A position, or a board; - is standard input."),
    ],
    mines: Annotated[
        int | None,
        typer.Option(metavar="N", help="A position's mine total, in place of the file's."),
    ] = None,
    dig: Annotated[
        str | None, typer.Option(metavar="ROW,COL", help="A dig to judge, counted from one.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print what the API would.")] = False,
) -> None:
    """Show exact mine chances, and whether a dig was a guess."""
    tile = None if dig is None else parse_tile(dig, "--dig")
    with open_input(file) as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError("The file is over 1 MiB, far too large for one position.")

    from sapper.cli.chance_map import print_analysis
    from sapper.engine.analysis.verdicts import analyze_position

    try:
        position = read_position(data, mines)
    except NoTotalError:
        raise InputError("The file does not say how many mines there are: add --mines N.") from None
    announce_compiling()
    analyze_position(
        Position(("?",), 0)
    )  # loads the kernel, which is no part of the time to report
    analysis = analyze_position(position, tile)
    if as_json:
        print(json.dumps(analysis.to_dict()))
    elif analysis.complete:
        print_analysis(position, analysis, tile)
    else:
        raise InputError("This position is too tangled to count exactly within 64 MB.")
