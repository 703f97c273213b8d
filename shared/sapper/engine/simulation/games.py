"""Many Classic games, which are the same for a seed on any number of threads."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from sapper.engine.board import Layout
from sapper.engine.errors import InputError, WrongTypeError, whole_number
from sapper.engine.generation.search import new_seed
from sapper.engine.generation.stream import in_order
from sapper.engine.play.classic import classic_seed, lay_classic
from sapper.engine.position import Position
from sapper.engine.simulation import Simulation
from sapper.engine.simulation.players import Player, best_player, by_function, safest_player
from sapper.engine.size import EXPERT, Size, Tile

MAX_GAMES = 10**9

_OWN_PLAYERS: dict[str, Callable[[], Player]] = {
    "best": partial(best_player, 1),
    "safest": safest_player,
}
_AHEAD = 64  # games for each thread, so that one long game holds up no other thread


def simulate(
    player: Callable[[Position], tuple[int, int]] | str,
    size: str,
    games: int,
    *,
    seed: int | None = None,
    against: Sequence[str] = (),
) -> Simulation:
    """Play Classic games with a function that is given a Position and returns the tile to dig.

    Sapper's own players go by name: `safest` always digs the safest tile, and `best` follows
    `advise`. Those in `against` play the same boards. The first dig is made for every player, at
    `(2, 2)`, or on Expert at `(3, 3)`, and always opens an area.

    >>> def first_covered(position):
    ...     return divmod("".join(position.rows).index("?"), position.width)
    >>> result = simulate(first_covered, "beginner", 20, seed=1, against=["safest"])
    >>> result.won < result.against["safest"].won
    True
    """
    parsed, games = Size.parse(size), whole_number(games, "The number of games")
    if not 1 <= games <= MAX_GAMES:
        raise InputError(f"The number of games is 1 to {MAX_GAMES:,}.")
    seed = new_seed() if seed is None else whole_number(seed, "The seed")
    if not isinstance(against, list | tuple):
        raise WrongTypeError.of(against, "The players to set it against", "a list of names")
    first = by_function(player) if callable(player) else _named(player)
    won, *others = [
        sum(outcomes(each, parsed, games, seed)) for each in (first, *map(_named, against))
    ]
    rivals = zip(against, others, strict=True)
    return Simulation(games, won, {name: Simulation(games, wins) for name, wins in rivals})


def board_of(size: Size, seed: int, game: int) -> Layout:
    """The first dig is where published solvers make theirs, so the rates can be compared."""
    first_dig = Tile(3, 3) if size == EXPERT else Tile(2, 2)
    return lay_classic(size, classic_seed(seed * MAX_GAMES + game), first_dig)


def outcomes(player: Player, size: Size, games: int, seed: int, jobs: int = 1) -> Iterator[bool]:
    """Whether each game was won, in order and in flat memory."""
    return in_order(lambda game: player(board_of(size, seed, game)), range(games), jobs, _AHEAD)


def _named(name: object) -> Player:
    if not isinstance(name, str) or name not in _OWN_PLAYERS:
        raise WrongTypeError.of(name, "A player", '"best", "safest" or, as the first, a function')
    return _OWN_PLAYERS[name]()
