"""`sapper review`."""

import json
import os
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from sapper.cli.console import printable, progress, say
from sapper.cli.files import STANDARD_INPUT, name_of, open_input
from sapper.cli.kernels import announce_compiling
from sapper.engine.errors import InputError
from sapper.engine.formats import read_replay

JUDGING_SECONDS = 5
_ENDINGS = (".avf", ".evf", ".rmv", ".rawvf", ".mvf")
_MISTAKES = ("forced_guess", "needless_guess", "certain_mine")
_SUMMED = ("won", "ms", "bbbv_done", "left", "right", "double")
_ROW = "{:>7}  {:>5}  {:<6}  {:>8}  {:>7}  {:>5}  {:>4}  {:>6}  {:>8}  {:>4}  {}"
_HEADING = "Size Mines Result Seconds 3BV 3BV/s Eff. Forced Needless Mine File"


def review(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Replays, or folders of them; - is standard input."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print a replay a line.")] = False,
) -> None:
    """Tell which moves of replays were guesses."""
    announce_compiling()
    totals, failed = Counter[str](), False
    with progress("Reviewing", sum(1 for _ in _replays(files))) as advance:
        for file, problem in _replays(files):
            try:
                if problem:
                    raise InputError(problem)
                game = _reviewed(file)
            except InputError as error:
                failed = True
                say(f"sapper: {name_of(file)}: {error}")
            else:
                if not (as_json or totals):
                    print(_ROW.format(*_HEADING.split()))
                print(json.dumps(game) if as_json else _row(game), flush=True)
                for note in () if as_json else game["notes"]:
                    say(f"sapper: {game['file']}: {note}")
                totals.update(_countable(game))
            advance(1)
    if totals and not as_json:
        print("", *_totals(totals), sep="\n")
    if failed:
        raise typer.Exit(1)


def _replays(names: list[str]) -> Iterator[tuple[str, str | None]]:
    """Each file to read. In a folder, and in those within it, only a replay's ending counts."""
    for name in names:
        if name == STANDARD_INPUT or not Path(name).is_dir():
            yield name, None
            continue
        unreadable, is_empty = list[OSError](), True
        for folder, folders, files in os.walk(name, onerror=unreadable.append):
            folders.sort()
            for file in sorted(each for each in files if each.lower().endswith(_ENDINGS)):
                is_empty = False
                yield str(Path(folder, file)), None
        yield from ((error.filename, f"{error.strerror}.") for error in unreadable)
        if is_empty and not unreadable:
            yield name, "This folder holds no AVF, EVF, RMV or RAWVF file."


def _reviewed(file: str) -> dict[str, Any]:
    from sapper.engine.analysis.review import review as judge

    try:
        with open_input(file) as stream:
            played = read_replay(stream)
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
    deadline = time.monotonic() + JUDGING_SECONDS
    judged = judge(played.layout, played.moves, deadline=deadline, patterns=False)
    return {
        "file": name_of(file),
        **played.figures.to_dict(),
        "complete": judged.complete,
        "summary": judged.to_dict()["summary"],
        "notes": played.notes,
    }


def _countable(game: dict[str, Any]) -> dict[str, int]:
    return {
        "games": 1,
        "incomplete": not game["complete"],
        **{name: game[name] for name in _SUMMED},
        **{name: game["summary"][name] for name in _MISTAKES},
    }


def _row(game: dict[str, Any]) -> str:
    bbbv = game["bbbv"] if game["won"] else f"{game['bbbv_done']}/{game['bbbv']}"
    at_least = "" if game["complete"] else "+"
    return _ROW.format(
        f"{game['width']} × {game['height']}",
        game["mines"],
        "won" if game["won"] else "lost",
        f"{game['ms'] / 1000:.2f}",
        bbbv,
        *_pace(game),
        *(f"{game['summary'][name]}{at_least}" for name in _MISTAKES),
        printable(game["file"]),
    )


def _pace(counts: dict[str, Any]) -> tuple[str, str]:
    """3BV a second, and efficiency."""
    done, clicks = counts["bbbv_done"], counts["left"] + counts["right"] + counts["double"]
    return f"{1000 * done / counts['ms']:.2f}" if counts["ms"] else "-", f"{done / clicks:.0%}"


def _totals(totals: Counter[str]) -> Iterator[str]:
    games, (speed, efficiency) = totals["games"], _pace(totals)
    yield f"Replays: {games:,}, of which {totals['won']:,} won"
    yield (
        f"Guesses: {totals['forced_guess']:,} forced, {totals['needless_guess']:,} needless, "
        f"{totals['certain_mine']:,} on a certain mine"
    )
    yield f"Pace:    {speed} 3BV/s at {efficiency} efficiency, over {totals['ms'] / 1000:,.1f} s"
    if totals["incomplete"]:
        yield f"In {totals['incomplete']:,} marked +, some moves were too tangled to judge."
