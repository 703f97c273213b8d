import io
import re
import subprocess
from pathlib import Path
from random import Random

import pytest
from hypothesis import given

from sapper.engine import InputError, generate, read_boards
from sapper.engine.board import Grade, Layout
from sapper.engine.formats import Format, read, write
from sapper.engine.generation.grading import measure
from sapper.engine.position import Position
from tests.support.layouts import layouts
from tests.support.mutations import mutated
from tests.support.processes import find_program


def sgt_mines(*arguments):
    program = find_program("sgt-mines", Path("/usr/games"))
    return subprocess.run([program, "--generate", *arguments], capture_output=True, check=False)


@pytest.mark.parametrize("file_format", Format)
@given(layouts())
def test_every_writer_round_trips(file_format, layout):
    (found,) = read(io.BytesIO(write(measure(layout, deep=False), file_format)))
    assert found.content == Layout(layout.rows, None if file_format.is_binary else layout.start)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([9, 9, 0], "cut short in its header"),
        ([9, 9, 0, 3, 0, 0, 1], "cut short, or its count is wrong: it lists 1 of 3 mines"),
        ([9, 9, 0, 1, 0, 0, 1, 1], "count is wrong: it goes on after its 1 mines"),
        ([9, 9, 0, 2, 3, 1, 3, 1], "row 2, column 4 is repeated"),
        ([9, 9, 0, 1, 9, 0], "row 1, column 10 is off the 9 × 9 board"),
        ([50, 50, 0, 1, 0, 0], "not 50 × 50"),
        ([9, 9, 0, 0], "has no mine"),
    ],
)
def test_a_bad_board_file_is_refused_by_name(data, message):
    with pytest.raises(InputError, match=message):
        read_boards(bytes(data))


def test_a_board_file_whose_sides_look_like_a_line_ending_is_still_one():
    (board,) = read_boards(bytes([13, 10, 0, 1, 12, 9]))
    assert (board.width, board.height, board.rows[9][12]) == (13, 10, "*")


def test_arbiter_files_have_the_3bv_in_their_names(test_data):
    files = sorted((test_data / "abf").iterdir())
    assert files
    for file in files:
        (board,) = read_boards(file.read_bytes())
        assert board.bbbv == int(re.search(r"3bv-(\d+)", file.name)[1])


def test_a_masked_id():
    (board,) = read_boards("9x9:4,4,m00b7d48a3e0231c419200")
    assert (board.mines, board.bbbv, board.grade) == (35, 22, Grade.PAIR)


@pytest.mark.parametrize("size", ["9x9n10", "7x5n8", "11x6n15", "30x16n99", "16x30n99"])
def test_fresh_ids_from_mines_are_boards_that_logic_clears(size):
    boards = read_boards(sgt_mines("10", size).stdout)
    assert [board.mines for board in boards] == [int(size.split("n")[1])] * 10
    assert {board.grade for board in boards} <= {Grade.SINGLE, Grade.PAIR, Grade.DEEP}


@pytest.mark.parametrize("size", ["beginner", "expert", "7x5x8"])
def test_mines_accepts_our_ids(size):
    (board,) = generate(size, seed=1)
    for each in (board, measure(Layout(board.rows, None))):
        game_id = write(each, Format.TATHAM).decode().strip()
        assert sgt_mines("1", game_id).stdout.decode().strip() == game_id
    assert sgt_mines("1", game_id[:-1]).returncode != 0


def test_fuzzed_files_give_boards_or_named_errors():
    random = Random(1)
    (board,) = generate("6x5x5", seed=1)
    samples = [write(board, file_format) for file_format in Format]
    samples += [b"5x3x2\n1HF??\n12???\n01???\n", b"9x9:4,4,m00b7d48a3e0231c419200"]
    samples += [board.code.encode(), samples[1].decode().encode("utf-16")]
    kinds = set()
    for sample in samples:
        for _ in range(2000):
            found = list(read(io.BytesIO(mutated(sample, random))))
            assert found
            for _, content, *_ in found:
                kinds.add(type(content))
                assert not isinstance(content, InputError) or str(content).endswith(".")
    assert kinds >= {Layout, Position, InputError}
