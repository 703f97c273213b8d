import json
import subprocess

import pytest

from sapper.engine import generate
from sapper.engine.formats import Format, write
from sapper.engine.warm import warm_up_extras
from tests.support.processes import SAPPER


@pytest.fixture(scope="module")
def board():
    warm_up_extras()
    return generate("expert", seed=1)[0]


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def to_file(name, data):
        (tmp_path / name).write_bytes(data)
        return name

    return to_file


def test_the_table_has_a_row_for_each_board_whatever_the_files_are_called(sapper, save, board):
    files = save("a.mbf", write(board, Format.TATHAM)), save("b.txt", write(board, Format.MBF))
    status, out, err = sapper("check", *files)
    assert (status, err) == (0, "")
    assert [line.split() for line in out.splitlines()] == [
        ["Size", "Mines", "3BV", "Opening", "Grade", "File"],
        f"30 × 16 99 {board.bbbv} {board.opening} {board.grade} a.mbf, line 1".split(),
        f"30 × 16 99 {board.bbbv} - - b.txt".split(),
    ]


def test_a_profile_is_added_where_there_is_a_start(sapper, save, board):
    files = save("a", write(board, Format.JSON)), save("b", write(board, Format.MBF))
    table = [line.split() for line in sapper("check", *files, "--profile").out.splitlines()]
    assert table[0][4:] == ["Grade", "Pair", "Deep", "Count", "File"]
    assert [row[6:10] for row in table[1:]] == [["pair", "3", "0", "0"], ["-"] * 4]
    first, second = map(json.loads, sapper("check", *files, "--profile", "--json").out.splitlines())
    assert first == board.to_dict() | {"profile": {"pair": 3, "deep": 0, "count": 0}}
    assert second["profile"] is None


def test_a_start_counts_from_one(sapper, save, board):
    file = save("board.abf", write(board, Format.ABF))
    start = f"{board.start.row + 1},{board.start.col + 1}"
    assert json.loads(sapper("check", file, "--start", start, "--json").out) == board.to_dict()
    assert "counted from one" in sapper("check", file, "--start", "0,0").err
    assert "is off the 30 × 16 board" in sapper("check", file, "--start", "17,1").err


def test_bad_files_and_lines_are_named_and_hide_no_good_one(sapper, save, board):
    line = write(board, Format.JSON)
    mixed = save("mixed.jsonl", line + line[:50] + b"\n" + line)
    position = save("game.mine", b"5x3x2\n1HF??\n12???\n01???\n")
    status, out, err = sapper("check", "missing\x1b[2J", mixed, ".", position, "--json")
    assert status == 1
    assert out.encode() == line * 2
    missing, cut, folder, not_a_board = err.splitlines()
    assert missing == "sapper: missing\\x1b[2J: No such file or directory."
    assert cut.startswith("sapper: mixed.jsonl, line 2: This JSON is broken")
    assert folder == "sapper: .: Is a directory."
    assert "try sapper analyze" in not_a_board


def test_a_position_with_no_total_is_sent_to_analyze_too(sapper, save):
    assert "try sapper analyze" in sapper("check", save("game.txt", b"1??\n1??\n")).err


def test_a_dash_is_standard_input(board):
    line = write(board, Format.JSON)
    assert subprocess.check_output([SAPPER, "check", "-", "--json"], input=line * 3) == line * 3
