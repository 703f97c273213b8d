import pytest

from sapper.engine.errors import InputError
from sapper.engine.mode import Mode
from sapper.engine.size import EXPERT, Size


@pytest.mark.parametrize("name", ["expert", "beginner-ng", "expert-hard", "5x5x8", "30x24x251-ng"])
def test_a_mode_reads_back_as_its_name(name):
    assert str(Mode.parse(name)) == name


@pytest.mark.parametrize("name", [" Expert ", "30x16x99", "30X16X99", "30×16×99"])
def test_other_spellings_of_a_standard_size(name):
    assert Size.parse(name) == EXPERT


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("huge", "'huge' is not a size"),
        ("9x9", "is not a size"),
        ("4x9x3", "not 4 × 9"),
        ("31x9x3", "not 31 × 9"),
        ("9x25x3", "not 9 × 25"),
        ("9x9x0", "1 to 28 mines, not 0"),
        ("9x9x29", "1 to 28 mines, not 29"),
        ("30x24x252", "1 to 251 mines"),
        ("expert-deep", "only -ng or -hard"),
        ("9x9x11-hard", "not in 9x9x11"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(InputError, match=cause):
        Mode.parse(name)
