import io
import json
import signal
import subprocess

import numpy as np
import pytest

from sapper.engine import generate, generate_arrays, read_boards
from sapper.engine.warm import warm_up_extras
from tests.support.processes import SAPPER, clean_environment

ENDLESS = [SAPPER, "generate", "--size", "expert", "--count", "1000000000", "--jobs", "2"]


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    """Else a command would rightly say that it is compiling."""
    warm_up_extras()


def test_it_writes_a_board_a_line(sapper):
    status, out, err = sapper("generate", "--size", "expert", "--count", 3, "--seed", -5)
    assert (status, err) == (0, "")
    expected = [board.to_dict() for board in generate("expert", 3, seed=-5)]
    assert [json.loads(line) for line in out.splitlines()] == expected


def test_grade_deep_gives_hard_boards(sapper):
    out = sapper("generate", "--size", "beginner", "--count", 5, "--grade", "deep").out
    assert [board.grade for board in read_boards(out)] == ["deep"] * 5


@pytest.mark.parametrize("name", ["json", "text", "tatham"])
def test_text_formats_hold_many_boards_and_their_starts(sapper, name):
    out = sapper("generate", "--size", "7x9x20", "--count", 4, "--seed", 1, "--format", name).out
    assert read_boards(out) == generate("7x9x20", 4, seed=1)


@pytest.mark.parametrize(("text", "bbbv"), [("120-140", (120, 140)), ("150", (150, 150))])
def test_filters_choose_as_the_library_does(sapper, text, bbbv):
    options = f"--size expert --count 3 --seed 1 --needs count --bbbv {text} --jobs 2".split()
    expected = generate("expert", 3, seed=1, needs="count", bbbv=bbbv)
    assert read_boards(sapper("generate", *options).out) == expected


@pytest.mark.parametrize("count", [0, 2500])
def test_npz_holds_the_arrays_even_through_a_pipe(count):
    options = f"--size 7x9x10 --count {count} --seed 1 --format npz".split()
    saved = np.load(io.BytesIO(subprocess.check_output([SAPPER, "generate", *options])))
    [whole] = generate_arrays("7x9x10", 2500, seed=1, batch=2500)
    assert list(saved) == list(whole)
    for name, array in whole.items():
        np.testing.assert_array_equal(saved[name], array[:count], strict=True)


def test_a_binary_format_holds_the_mines():
    command = [SAPPER, "generate", "--size", "expert", "--seed", "1", "--format", "MBF"]
    (board,) = read_boards(subprocess.check_output(command))
    assert board.rows == generate("expert", seed=1)[0].rows


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size giant", "'giant' is not a size"),
        ("--size 9x9x70", "1 to 28 mines"),
        ("--size 9x9x11 --grade deep", "not in 9x9x11"),
        ("--size expert --grade guess", "--grade"),
        ("--size expert --count -1", "--count"),
        ("--size expert --jobs 0", "--jobs"),
        ("--size expert --seed one", "--seed"),
        ("--size expert --bbbv 140-120", "least first"),
        ("--size expert --bbbv 120,140", "such as 120-140"),
        ("--size expert --bbbv 900-999 --format npz", "always from 1 to 720"),
        ("--size expert --needs pair", "--needs"),
        ("--size 9x9x11 --needs deep", "not in 9x9x11"),
        ("--size expert --format png", "--format"),
        ("--size expert --format abf --count 2", "holds one board"),
    ],
)
def test_bad_arguments_get_one_line(sapper, arguments, cause):
    status, out, err = sapper("generate", *arguments.split())
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize("ending", ["closed pipe", "ctrl-c"])
def test_it_ends_quietly(ending):
    with subprocess.Popen(ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["mines"] == 99
        if ending == "ctrl-c":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_processor_with_no_vector_extensions_gives_the_same_boards():
    """Also Hard and repaired ones, which lean on the analyser's floats and on 24 lanes."""
    cases = [("expert", False), ("expert", True), ("beginner", False), ("30x24x251", False)]
    script = (
        "from sapper.engine import generate\n"
        f"for size, hard in {cases}:\n"
        "    print(*(board.code for board in generate(size, 50, seed=1, hard=hard)))"
    )
    generic = clean_environment(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")
    out = subprocess.check_output(
        [SAPPER.with_name("python"), "-c", script], env=generic, text=True
    )
    assert [line.split() for line in out.splitlines()] == [
        [board.code for board in generate(size, 50, seed=1, hard=hard)] for size, hard in cases
    ]
