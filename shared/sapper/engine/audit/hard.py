"""Hard boards: that each needs what it claims to, and that none is likelier than another."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from sapper.engine.audit.reference import grader
from sapper.engine.audit.statistics import RARE_ENOUGH_TO_FAIL, same_shares_p
from sapper.engine.audit.trial import Check, Trial
from sapper.engine.board import Board, Grade
from sapper.engine.generation.filters import HARD_TO_PLAY
from sapper.engine.generation.grading import measure, profile_of
from sapper.engine.generation.stream import stream_boards
from sapper.engine.kernels.generator import START_MARGIN
from sapper.engine.play.classic import classic_seed, lay_classic
from sapper.engine.size import EXPERT, STANDARD_SIZES, Size, Tile

# What the two samples are compared by.
_TRAITS: dict[str, Callable[[Board], object]] = {
    "3BV": lambda board: board.bbbv // 10,
    "first opening": lambda board: (board.opening or 0) // 10,
    "start": lambda board: board.start and (board.start.row // 4, board.start.col // 8),
    "profile": profile_of,
}


def _handed_out(trial: Trial, size: Size, count: int) -> Iterator[Board]:
    for batch in stream_boards(size, count, seed=trial.seed(), filters=HARD_TO_PLAY):
        yield from batch.boards()


def _run_profiles(trial: Trial) -> None:
    share = trial.count // len(STANDARD_SIZES)
    for name, size in STANDARD_SIZES.items():
        confirmed = 0
        for board in _handed_out(trial, size, share):
            profile = grader.profile(board)
            if profile != profile_of(board):
                trial.faults.append(f"The reference gives {board.code} another profile.")
            elif not profile.deep:
                trial.faults.append(f"{board.code} never needs the numbers together.")
            else:
                confirmed += 1
            trial.advance(1)
        trial.figures[name.title()] = f"{confirmed:,} of {share:,} confirmed"


def _run_uniform(trial: Trial) -> None:
    ours, plain = list(_handed_out(trial, EXPERT, trial.count)), []
    for board in islice(_drawn_plainly(trial.random, EXPERT), trial.count):
        plain.append(board)
        trial.advance(1)
    for name, trait in _TRAITS.items():
        p = same_shares_p(Counter(map(trait, ours)), Counter(map(trait, plain)))
        trial.figures[f"p by {name}"] = f"{p:.2g}"
        if p < RARE_ENOUGH_TO_FAIL:
            trial.faults.append(f"Hard boards are not drawn uniformly: by {name}, p is {p:.2g}.")


def _drawn_plainly(random: Random, size: Size) -> Iterator[Board]:
    """Shuffled layouts that turn out Hard. The generator and its solver have no part in it."""
    while True:
        row, col = (
            random.randrange(START_MARGIN, side - START_MARGIN)
            for side in (size.height, size.width)
        )
        layout = lay_classic(size, classic_seed(random.getrandbits(128)), Tile(row, col))
        board = measure(layout)
        if board.grade is Grade.DEEP and (profile := profile_of(board)) and profile.deep:
            yield board


PROFILES = Check(
    "hard",
    "Hard boards are hard",
    "A slow, plain program plays each Hard board and counts its stalls by the logic that they "
    "need. It must agree with the checker, and find at least one stall that takes three numbers or "
    "more, and not only a count of the mines left.",
    300,
    _run_profiles,
)
UNIFORM = Check(
    "hard_uniformity",
    "No Hard board is favoured",
    "There are too many to list, so Hard Expert boards are set against as many that were found by "
    "plain shuffling. The two must be alike in 3BV, first opening, start and profile. The check "
    "fails when a p is under a millionth.",
    600,
    _run_uniform,
)
