"""Positions to time the analyser on. Those in SAPPER_TEST_DATA are added if it is set."""

import json
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

from sapper.engine.analysis.verdicts import analyze_position
from sapper.engine.board import MINE, SAFE, Layout
from sapper.engine.play.game import Action, Game, Outcome
from sapper.engine.position import Position
from sapper.engine.size import EXPERT, Size, Tile, neighbours

DENSEST = Size(30, 24, 251)
_LATTICES: tuple[Callable[[int, int], bool], ...] = (
    lambda row, col: row % 2 == col % 2 == 1,
    lambda row, col: row % 3 == col % 2 == 1,
    lambda row, col: row % 2 == 1 and (col + row // 2) % 2 == 1,
    lambda row, col: (2 * row + col) % 5 == 0,
    lambda row, _col: row % 3 == 1,
)


def stalled(count: int) -> list[Position]:
    """Expert games, played with all the logic there is until a guess is needed."""
    random, found = Random(1), list[Position]()
    while len(found) < count:
        game = Game(_layout(random, EXPERT))
        safe: Iterable[Tile] = [Tile(8, 15)]
        while safe and game.outcome is Outcome.UNFINISHED:
            for tile in safe:
                game.press(Action.DIG, tile)
            safe = analyze_position(game.position()).safe
        if game.outcome is Outcome.UNFINISHED and len(game.opened) >= 50:
            found.append(game.position())
    return found + _outside(lambda kind: "stall" in kind)


def scattered(each: int) -> list[Position]:
    """Lucky digs all over the board, which leave far more tangled numbers than play does."""
    random, found = Random(2), []
    for size, counts in ((EXPERT, (10, 25, 50, 80)), (DENSEST, (60, 100, 150, 200, 260))):
        for digs in counts * each:
            layout = _layout(random, size)
            found.append(_after(layout, random.sample(_safe_tiles(layout), digs)))
    return found + _outside(lambda kind: "scatter" in kind)


def lattices() -> list[Position]:
    random, found = Random(3), []
    for is_dug in _LATTICES:
        layout = _layout(random, DENSEST, sparing=is_dug)
        found.append(_after(layout, (tile for tile in _safe_tiles(layout) if is_dug(*tile))))
    return found + _outside(lambda kind: "stall" not in kind and "scatter" not in kind)


def _layout(
    random: Random, size: Size, sparing: Callable[[int, int], bool] = lambda _row, _col: False
) -> Layout:
    tiles = [tile for tile in neighbours(size.width, size.height) if not sparing(*tile)]
    mines = set(random.sample(tiles, size.mines))
    rows = (
        "".join(MINE if (row, col) in mines else SAFE for col in range(size.width))
        for row in range(size.height)
    )
    return Layout(tuple(rows), None)


def _safe_tiles(layout: Layout) -> list[Tile]:
    tiles = neighbours(layout.width, layout.height)
    return [tile for tile in tiles if layout.rows[tile.row][tile.col] != MINE]


def _after(layout: Layout, digs: Iterable[Tile]) -> Position:
    game = Game(layout)
    for tile in digs:
        game.press(Action.DIG, tile)
    return game.position()


def _outside(is_wanted: Callable[[str], bool]) -> list[Position]:
    folder = os.environ.get("SAPPER_TEST_DATA")
    lines = Path(folder, "positions.jsonl").read_text().splitlines() if folder else []
    cases = map(json.loads, lines)
    return [Position(tuple(c["rows"]), c["mines"]) for c in cases if is_wanted(c["kind"])]
