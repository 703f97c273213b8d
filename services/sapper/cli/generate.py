"""`sapper generate`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from sapper.cli.console import progress
from sapper.cli.kernels import announce_compiling
from sapper.engine.errors import InputError
from sapper.engine.formats import Format, write
from sapper.engine.mode import require_hard_size
from sapper.engine.size import Size


class Wanted(StrEnum):
    DEEP = "deep"


def generate(
    size_name: Annotated[
        str, typer.Option("--size", metavar="S", help="beginner, intermediate, expert or WxHxM.")
    ],
    count: Annotated[
        int, typer.Option(metavar="N", min=0, max=10**15, help="How many boards.")
    ] = 1,
    seed: Annotated[
        int | None, typer.Option(metavar="INT", help="Gives the same boards on every machine.")
    ] = None,
    grade: Annotated[
        Wanted | None, typer.Option(case_sensitive=False, help="Hard boards, in a standard size.")
    ] = None,
    jobs: Annotated[
        int, typer.Option(metavar="N", min=1, max=256, help="How many threads search.")
    ] = 1,
    file_format: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="mbf and abf hold one board.")
    ] = Format.JSON,
) -> None:
    """Write checked No-guess boards. They are JSON Lines unless told otherwise."""
    size = Size.parse(size_name)
    if grade:
        require_hard_size(size)
    if file_format.is_binary and count != 1:
        raise InputError(f"An {file_format.upper()} file holds one board: use --count 1.")
    if file_format.is_binary and sys.stdout.isatty():
        raise InputError(f"{file_format.upper()} is binary: add > board.{file_format} to save it.")

    from sapper.engine.generation.stream import stream_boards

    announce_compiling()
    with progress("Generating", count) as advance:
        for batch in stream_boards(size, count, seed=seed, hard=bool(grade), jobs=jobs):
            if file_format is Format.JSON:
                _output(batch.json_lines())
            else:
                _output(b"".join(write(board, file_format) for board in batch.boards()))
            advance(len(batch.found))


def _output(data: bytes) -> None:
    if sys.stdout.isatty():
        sys.stdout.write(data.decode())  # so that it goes above the progress bar
    else:
        sys.stdout.buffer.write(data)
