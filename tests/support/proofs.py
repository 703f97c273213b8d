"""Checks a hint's steps by brute force, and plays games by hints alone."""

from collections.abc import Callable, Iterable, Sequence

from sapper.engine.analysis.hints.evidence import Facts
from sapper.engine.analysis.hints.hint import Hint, Step, hint
from sapper.engine.board import Layout
from sapper.engine.play.game import Action, Game, Outcome
from sapper.engine.play.replay import Move
from sapper.engine.position import Position
from sapper.engine.size import Tile, neighbours


def consequences(
    position: Position, numbers: Iterable[Tile], known: Facts, *, with_total: bool = False
) -> Facts:
    """The tiles that are the same in every way to meet `numbers`, as {tile: is it a mine}."""
    around = neighbours(position.width, position.height)

    def is_undecided(tile: Tile) -> bool:
        return position[tile] == "?" and tile not in known

    def is_mine(tile: Tile) -> bool:
        return position[tile] == "*" or known.get(tile, False)

    touched, ways = set[Tile](), [set[Tile]()]
    for number in numbers:
        new = {tile for tile in around[number] if is_undecided(tile)} - touched
        touched |= new
        for tile in new:
            ways += [mines | {tile} for mines in ways]
        need = int(position[number]) - sum(map(is_mine, around[number]))
        ways = [mines for mines in ways if len(mines.intersection(around[number])) == need]

    facts = {}
    if with_total:
        rest = {tile for tile in around if is_undecided(tile)} - touched
        left = position.mines - sum(map(is_mine, around))
        ways = [mines for mines in ways if 0 <= left - len(mines) <= len(rest)]
        if {left - len(mines) for mines in ways} in ({0}, {len(rest)}):
            facts = dict.fromkeys(rest, left > len(ways[0]))
    assert ways
    for tile in touched:
        if len({tile in mines for mines in ways}) == 1:
            facts[tile] = tile in ways[0]
    return facts


def claims(step: Step) -> Facts:
    return dict.fromkeys(step.safe, False) | dict.fromkeys(step.mined, True)


def assert_proof_holds(position: Position, steps: Sequence[Step]) -> None:
    """Each step follows from its numbers and the steps before, and needs all its numbers."""
    known: Facts = {}
    for step in steps:
        facts, with_total = claims(step), step.rule == "count"
        assert facts, step
        assert (
            facts.items()
            <= consequences(position, step.numbers, known, with_total=with_total).items()
        ), step
        assert {"single": 1, "pair": 2}.get(step.rule, len(step.numbers)) == len(step.numbers), step
        assert step.rule != "deep" or len(step.numbers) >= 3, step
        if step.rule in ("deep", "count"):
            for spare in step.numbers:
                others = [number for number in step.numbers if number != spare]
                assert not facts.keys() & consequences(
                    position, others, known, with_total=with_total
                ), step
        known |= facts


def play_by_hints(layout: Layout, ask: Callable[[Position], Hint] = hint) -> list[Move]:
    """The moves of a game won by digging just what each checked hint proves safe."""
    assert layout.start
    game, moves = Game(layout), list[Move]()
    tiles: Sequence[Tile] = [layout.start]
    while True:
        for tile in tiles:
            if tile not in game.opened:
                game.press(Action.DIG, tile)
                moves.append(Move(len(moves) * 500, Action.DIG, tile))
        if game.outcome is Outcome.WON:
            return moves
        assert game.outcome is Outcome.UNFINISHED
        position = game.position()
        steps = ask(position).steps
        assert steps, position
        assert_proof_holds(position, steps)
        tiles = steps[-1].safe
        assert tiles, steps
