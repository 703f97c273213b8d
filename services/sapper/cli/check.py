"""`sapper check`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from sapper.cli.console import printable, say
from sapper.cli.files import name_of, open_input
from sapper.cli.kernels import announce_compiling
from sapper.cli.tiles import parse_tile
from sapper.engine.board import Board, Layout
from sapper.engine.errors import InputError
from sapper.engine.formats import Format, Found, read, write
from sapper.engine.formats.parsed import NoTotalError
from sapper.engine.size import Tile

GRADING_SECONDS = 5
_ROW = "{:>7}  {:>5}  {:>4}  {:>7}  {:<7}  {}"


def check(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Board files; - is standard input.")
    ],
    start: Annotated[
        str | None, typer.Option(metavar="ROW,COL", help="Where to dig first, counted from one.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a Board a line.")] = False,
) -> None:
    """Measure and grade the boards in files. A board needs a start to be graded."""
    first_dig = None if start is None else parse_tile(start, "--start")

    from sapper.engine.generation.grading import measure

    announce_compiling()
    good = bad = 0
    for file in files:
        name = printable(name_of(file))
        for line, content in _read(file, first_dig):
            place = f"{name}, line {line}" if line else name
            if not isinstance(content, Layout):
                bad += 1
                say(f"sapper: {place}: {_why_not(content)}")
                continue
            board = measure(content, GRADING_SECONDS)
            if not (good or as_json):
                print(_ROW.format("Size", "Mines", "3BV", "Opening", "Grade", "File"))
            print(write(board, Format.JSON).decode().rstrip() if as_json else _row(board, place))
            good += 1
    if bad:
        raise typer.Exit(1)


def _read(file: str, start: Tile | None) -> Iterator[Found]:
    try:
        with open_input(file) as stream:
            yield from read(stream, start=start)
    except OSError as error:
        yield Found(None, InputError(f"{error.strerror}."))


def _why_not(content: object) -> str:
    if isinstance(content, InputError) and not isinstance(content, NoTotalError):
        return str(content)
    return "This is a position, which does not show its mines: try sapper analyze."


def _row(board: Board, place: str) -> str:
    size = f"{board.width} × {board.height}"
    return _ROW.format(
        size, board.mines, board.bbbv, board.opening or "-", board.grade or "-", place
    )
