import hashlib
import json
from collections import Counter
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from sapper.engine.play.classic import _below, lay_classic
from sapper.engine.size import Size, Tile, most_mines

SHARED_BOARDS = Path(__file__).parents[2] / "fixtures" / "classic-seeds.json"


def seed(number):
    return hashlib.sha256(str(number).encode()).hexdigest()[:32]


def test_seeds_lay_the_boards_that_the_client_lays():
    boards = json.loads(SHARED_BOARDS.read_text())
    assert boards
    for board in boards:
        layout = lay_classic(Size.parse(board["size"]), board["seed"], Tile(**board["first_dig"]))
        assert list(layout.rows) == board["rows"]


@given(st.integers(5, 30), st.integers(5, 24), st.data())
def test_the_count_is_exact_and_the_first_dig_is_a_zero(width, height, data):
    mines = data.draw(st.integers(1, most_mines(width, height)))
    row, col = data.draw(st.integers(0, height - 1)), data.draw(st.integers(0, width - 1))
    layout = lay_classic(Size(width, height, mines), seed(mines), Tile(row, col))
    assert layout.mines == mines
    block = [line[max(col - 1, 0) : col + 2] for line in layout.rows[max(row - 1, 0) : row + 2]]
    assert "*" not in "".join(block)


def test_every_layout_is_equally_likely():
    layouts, each = 560, 50  # three mines among the 16 tiles around the edge
    laid = Counter(
        lay_classic(Size(5, 5, 3), seed(number), Tile(2, 2)).rows
        for number in range(layouts * each)
    )
    chi_squared = sum((count - each) ** 2 / each for count in laid.values())
    assert len(laid) == layouts
    assert 455 < chi_squared < 676  # the middle 99.9% with 559 degrees of freedom


def test_a_word_that_would_favour_small_picks_is_drawn_again():
    assert _below(10, iter([2**32 - 6, 2**32 - 7])) == 9
