"""The rules of play. The client has the same ones; tests/fixtures/games.json keeps them in step."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import partial
from itertools import chain, compress
from typing import Self

from sapper.engine.board import MINE, SAFE, Layout, split_rows
from sapper.engine.errors import InputError, require_type, whole_number
from sapper.engine.play.classic import classic_seed, lay_classic
from sapper.engine.position import COVERED, Position
from sapper.engine.size import Size, Tile, as_tile, neighbours


class Action(StrEnum):
    DIG = "dig"
    FLAG = "flag"  # toggles
    CHORD = "chord"


class Outcome(StrEnum):
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"


class Game:
    """One game, on a board or laid as Classic. `outcome` is `unfinished`, `won` or `lost`.

    `dig`, `flag` and `chord` each take a `(row, col)` and say whether they changed anything. They
    do nothing once the game is over, nor before a board that has a start is dug there.

    >>> [board] = generate("beginner", seed=1)
    >>> game = Game(board)
    >>> game.dig(board.start)
    True
    >>> while game.outcome == "unfinished":
    ...     _ = game.dig(analyze(game.position()).safe[0])
    >>> game.outcome.value
    'won'
    """

    def __init__(self, board: Layout, strikes_allowed: int = 1) -> None:
        require_type(board, Layout, "The board", "a Board")
        self.strikes_allowed = whole_number(strikes_allowed, "The number of strikes")
        if self.strikes_allowed < 1:
            raise InputError("A game allows at least one strike.")
        self.outcome = Outcome.UNFINISHED
        self.strikes = 0
        self.clicks = 0
        self.opened: set[Tile] = set()
        self.flags: set[Tile] = set()
        self.defused: set[Tile] = set()
        self._around = neighbours(board.width, board.height)
        self._shown = [[COVERED] * board.width for _ in board.rows]
        self._lay_around: Callable[[Tile], Layout] | None = None
        self._lay(board)

    @classmethod
    def classic(cls, size: str, *, seed: int | None = None) -> Self:
        """A game whose mines are laid at the first dig, anywhere but in the 3 × 3 block there.

        The same size, seed and first dig give the same board. It may need a guess.

        >>> game = Game.classic("beginner", seed=1)
        >>> game.dig((4, 4)), game.position()[4, 4]
        (True, '0')
        """
        parsed = Size.parse(size)
        number = None if seed is None else whole_number(seed, "The seed")
        # Nothing shows before the first dig, so until then any layout of the size will do.
        tiles = (MINE * parsed.mines).ljust(parsed.width * parsed.height, SAFE)
        game = cls(Layout(split_rows(tiles, parsed.width), None))
        game._lay_around = partial(lay_classic, parsed, classic_seed(number))
        return game

    def dig(self, tile: tuple[int, int]) -> bool:
        """Open a covered tile that has no flag. A zero spreads, and a mine loses."""
        return self._play(Action.DIG, tile)

    def flag(self, tile: tuple[int, int]) -> bool:
        """Put a flag on a covered tile, or take it off."""
        return self._play(Action.FLAG, tile)

    def chord(self, tile: tuple[int, int]) -> bool:
        """Dig all else around a number that has as many flags around it."""
        return self._play(Action.CHORD, tile)

    def position(self) -> Position:
        """What the player sees now. Flags prove nothing, so they show as covered."""
        return Position._unchecked((*map("".join, self._shown),), len(self._mines))

    def __repr__(self) -> str:
        size = f"{self.layout.width}x{self.layout.height}x{len(self._mines)}"
        return f"<Game {size}: {self.outcome}, {len(self.opened)} of {len(self._numbers)} open>"

    # The rest is for the engine's own use.

    @property
    def started(self) -> bool:
        return self.clicks > 0

    def would_dig(self, action: Action, tile: Tile) -> list[Tile]:
        """The tiles that this press digs, before any zero among them spreads."""
        if not self.clicks:
            return [tile] if action is Action.DIG and self.layout.start in (None, tile) else []
        if action is Action.DIG:
            return self._diggable([tile])
        if action is Action.CHORD and tile in self.opened:
            around = self._around[tile]
            marked = len(self.flags.intersection(around)) + len(self.defused.intersection(around))
            if marked == self._numbers[tile]:
                return self._diggable(around)
        return []

    def press(self, action: Action, tile: Tile) -> bool:
        """Play one press, and say whether it changed anything. Clicks count from the first dig."""
        dug = self.would_dig(action, tile)
        if not (self.clicks or dug):
            return False
        if self._lay_around and not self.started:
            self._lay(self._lay_around(tile))
        self.clicks += 1
        if action is Action.FLAG and tile not in self.opened and tile not in self.defused:
            self.flags ^= {tile}
            return True
        if not dug:
            return False
        hit = self._mines.intersection(dug)
        self._open([tile for tile in dug if tile not in hit] if hit else dug)
        if hit:
            self._strike(hit)
        elif len(self.opened) == len(self._numbers):
            self.outcome = Outcome.WON
        return True

    def bbbv(self) -> tuple[int, int]:
        """The 3BV done so far, and the whole board's. An opening is done once all its zeros are."""
        done = [tiles <= self.opened for tiles in self._units_of_bbbv()]
        return sum(done), len(done)

    def _lay(self, layout: Layout) -> None:
        self.layout = layout
        self._mines = set(compress(self._around, map(MINE.__eq__, "".join(layout.rows))))
        touching = Counter(chain.from_iterable(self._around[mine] for mine in self._mines))
        self._numbers = {
            tile: touching.get(tile, 0) for tile in self._around if tile not in self._mines
        }

    def _play(self, action: Action, pair: tuple[int, int]) -> bool:
        tile = as_tile(pair, f"The {action}")
        if tile not in self._around:
            sides = f"{self.layout.width} × {self.layout.height}"
            raise InputError(f"The {action}, {tile}, is off the {sides} board.")
        return self.outcome is Outcome.UNFINISHED and self.press(action, tile)

    def _diggable(self, tiles: Iterable[Tile]) -> list[Tile]:
        return [
            tile
            for tile in tiles
            if tile not in self.opened and tile not in self.flags and tile not in self.defused
        ]

    def _open(self, pending: list[Tile]) -> None:
        self.opened.update(pending)
        for tile in pending:
            number = self._numbers[tile]
            self._shown[tile.row][tile.col] = "012345678"[number]
            if number == 0:
                reached = self._diggable(self._around[tile])
                self.opened.update(reached)
                pending += reached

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
