"""The rules of play. The client has the same ones; tests/fixtures/games.json keeps them in step."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from sapper.engine.board import MINE, Layout
from sapper.engine.position import COVERED, Position
from sapper.engine.size import Tile, neighbours


class Action(StrEnum):
    DIG = "dig"
    FLAG = "flag"  # toggles
    CHORD = "chord"


class Outcome(StrEnum):
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"


class Game:
    """One game on a layout. It is lost at strike number `strikes_allowed`."""

    def __init__(self, layout: Layout, strikes_allowed: int = 1) -> None:
        self.layout = layout
        self.strikes_allowed = strikes_allowed
        self.outcome = Outcome.UNFINISHED
        self.strikes = 0
        self.clicks = 0
        self.opened: set[Tile] = set()
        self.flags: set[Tile] = set()
        self.defused: set[Tile] = set()
        self._around = neighbours(layout.width, layout.height)
        self._mines = {tile for tile in self._around if layout.rows[tile.row][tile.col] == MINE}
        self._numbers = {
            tile: len(self._mines.intersection(around))
            for tile, around in self._around.items()
            if tile not in self._mines
        }
        self._shown = [[COVERED] * layout.width for _ in layout.rows]

    @property
    def started(self) -> bool:
        return self.clicks > 0

    def position(self) -> Position:
        return Position(tuple(map("".join, self._shown)), len(self._mines))

    def would_dig(self, action: Action, tile: Tile) -> list[Tile]:
        """The tiles that this press digs, before any zero among them spreads."""
        if not self.started:
            return [tile] if action is Action.DIG and self.layout.start in (None, tile) else []
        if action is Action.DIG:
            return self._diggable([tile])
        if action is Action.CHORD and tile in self.opened:
            around = self._around[tile]
            marked = sum(other in self.flags or other in self.defused for other in around)
            if marked == self._numbers[tile]:
                return self._diggable(around)
        return []

    def press(self, action: Action, tile: Tile) -> bool:
        """Play one press, and say whether it changed anything. Clicks count from the first dig."""
        dug = self.would_dig(action, tile)
        if not (self.started or dug):
            return False
        self.clicks += 1
        if action is Action.FLAG and tile not in self.opened and tile not in self.defused:
            self.flags ^= {tile}
            return True
        self._open([tile for tile in dug if tile not in self._mines])
        if hit := self._mines.intersection(dug):
            self._strike(hit)
        elif len(self.opened) == len(self._numbers):
            self.outcome = Outcome.WON
        return bool(dug)

    def bbbv(self) -> tuple[int, int]:
        """The 3BV done so far, and the whole board's. An opening is done once all its zeros are."""
        done = [tiles <= self.opened for tiles in self._units_of_bbbv()]
        return sum(done), len(done)

    def _diggable(self, tiles: Iterable[Tile]) -> list[Tile]:
        return [
            tile
            for tile in tiles
            if tile not in self.opened and tile not in self.flags and tile not in self.defused
        ]

    def _open(self, pending: list[Tile]) -> None:
        while pending:
            tile = pending.pop()
            if tile not in self.opened:
                self.opened.add(tile)
                self._shown[tile.row][tile.col] = str(self._numbers[tile])
                if self._numbers[tile] == 0:
                    pending += self._diggable(self._around[tile])

    def _strike(self, hit: set[Tile]) -> None:
        self.strikes += 1
        if self.strikes == self.strikes_allowed:
            self.outcome = Outcome.LOST
            return
        self.defused |= hit
        for tile in hit:
            self._shown[tile.row][tile.col] = MINE

    def _units_of_bbbv(self) -> Iterator[set[Tile]]:
        zeros = {tile for tile, number in self._numbers.items() if number == 0}
        for tile, number in self._numbers.items():
            if number and zeros.isdisjoint(self._around[tile]):
                yield {tile}
        while zeros:
            area = [zeros.pop()]
            for tile in area:
                touching = zeros.intersection(self._around[tile])
                zeros -= touching
                area += touching
            yield set(area)
