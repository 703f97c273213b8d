"""The patterns that players know by name."""

from sapper.engine.analysis.hints.evidence import Evidence, Facts, Inference, Rule
from sapper.engine.size import Tile

_PATTERNS = ((1, 2, 1), (1, 2, 2, 1))


def pattern_of(evidence: Evidence, step: Inference, known: Facts) -> dict[Tile, int] | None:
    """A pattern's numbers and their needs, if the step compares the 1 and the 2 at its end."""
    if step.rule is not Rule.PAIR:
        return None
    two, one = step.numbers
    down, across = two.row - one.row, two.col - one.col
    if abs(down) + abs(across) != 1:
        return None
    for needs in _PATTERNS:
        line = [
            Tile(one.row + down * index, one.col + across * index) for index in range(len(needs))
        ]
        if not all(number in evidence.clues for number in line):
            continue
        clues = [evidence.clue(number, known) for number in line]
        # The 2s face a straight wall: their tiles lie in one line beside the numbers.
        wall = {tile.col if down else tile.row for clue in clues[1:-1] for tile in clue.tiles}
        if tuple(clue.need for clue in clues) == needs and len(wall) == 1:
            return dict(zip(line, needs, strict=True))
    return None
