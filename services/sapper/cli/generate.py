"""`sapper generate`."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from sapper.cli.console import progress
from sapper.cli.kernels import announce_compiling
from sapper.engine.errors import InputError
from sapper.engine.formats import Format, write
from sapper.engine.generation.filters import Filters, Need
from sapper.engine.mode import require_hard_size
from sapper.engine.size import Size

if TYPE_CHECKING:
    from sapper.engine.generation.batch import Batch


class Wanted(StrEnum):
    DEEP = "deep"


class Output(StrEnum):
    """Each `Format` of a board, and NumPy's, which holds only whole runs."""

    JSON = Format.JSON
    TEXT = Format.TEXT
    TATHAM = Format.TATHAM
    MBF = Format.MBF
    ABF = Format.ABF
    NPZ = "npz"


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
        Wanted | None,
        typer.Option(case_sensitive=False, help="Boards of this grade, in a standard size."),
    ] = None,
    needs: Annotated[
        Need | None,
        typer.Option(case_sensitive=False, help="Those of grade deep that need this logic."),
    ] = None,
    bbbv: Annotated[
        str | None, typer.Option(metavar="LEAST-MOST", help="A range of 3BV, such as 120-140.")
    ] = None,
    jobs: Annotated[
        int, typer.Option(metavar="N", min=1, max=256, help="How many threads search.")
    ] = 1,
    output: Annotated[
        Output, typer.Option("--format", case_sensitive=False, help="mbf and abf hold one board.")
    ] = Output.JSON,
) -> None:
    """Write checked No-guess boards. They are JSON Lines unless told otherwise."""
    size = Size.parse(size_name)
    filters = Filters.parse(None if bbbv is None else _parse_range(bbbv), needs)
    if grade or needs:
        require_hard_size(size)
    holds_one = output is not Output.NPZ and Format(output).is_binary
    if holds_one and count != 1:
        raise InputError(f"An {output.upper()} file holds one board: use --count 1.")
    if (holds_one or output is Output.NPZ) and sys.stdout.isatty():
        raise InputError(f"{output.upper()} is binary: add > board.{output} to save it.")

    from sapper.engine.formats.npz import write_npz
    from sapper.engine.generation.search import find_boards
    from sapper.engine.generation.stream import stream_boards

    announce_compiling()
    with progress("Generating", count) as advance:
        found = stream_boards(size, count, seed=seed, hard=bool(grade), filters=filters, jobs=jobs)
        batches = _counted(found if count else [find_boards(size, 0)], advance)
        if output is Output.NPZ:
            write_npz(sys.stdout.buffer, count, (batch.arrays() for batch in batches))
            return
        for batch in batches:
            if output is Output.JSON:
                _output(batch.json_lines())
            else:
                _output(b"".join(write(board, Format(output)) for board in batch.boards()))


def _parse_range(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,6})\s*(?:[-–]\s*([0-9]{1,6})\s*)?", text)
    if not found:
        raise InputError(f"--bbbv takes LEAST-MOST, such as 120-140, not {text[:40]!r}.")
    return int(found[1]), int(found[2] or found[1])


def _counted(batches: Iterable["Batch"], advance: Callable[[int], None]) -> Iterator["Batch"]:
    for batch in batches:
        yield batch
        advance(len(batch.found))


def _output(data: bytes) -> None:
    if sys.stdout.isatty():
        sys.stdout.write(data.decode())  # so that it goes above the progress bar
    else:
        sys.stdout.buffer.write(data)
