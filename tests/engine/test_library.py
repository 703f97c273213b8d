import doctest

import numpy as np
import pytest

from sapper import engine
from sapper.engine import InputError, Position


def test_every_public_name_can_be_discovered():
    assert set(engine.__all__) <= set(dir(engine))


@pytest.mark.parametrize("name", engine.__all__)
def test_every_public_name_has_an_example_that_runs(name):
    names = {each: getattr(engine, each) for each in engine.__all__}
    example = doctest.DocTestParser().get_doctest(names[name].__doc__, names, name, None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried
    assert not failed


def test_one_string_is_not_read_as_a_column_of_tiles():
    with pytest.raises(InputError, match="not one string"):
        Position("??1??", 1)


def test_a_position_keeps_its_rows_whatever_held_them():
    rows = ["??", "11"]
    position = Position(rows, 1)
    rows.clear()
    assert {position} == {Position(("??", "11"), 1)}


def test_a_mine_total_is_a_whole_number():
    assert type(Position(("??",), np.uint8(1)).mines) is int
    with pytest.raises(TypeError, match="integer"):
        Position(("??",), 1.5)
