import re
import string

import pytest
from hypothesis import given

from sapper.engine import code
from sapper.engine.code import decode, encode
from sapper.engine.errors import InputError
from tests.support.layouts import drawn, layouts

LAYOUT = drawn("*.... ...*. ..... .S... ....*")


@given(layouts())
def test_a_code_is_url_safe_and_holds_the_whole_layout(layout):
    assert re.fullmatch(r"[A-Za-z0-9_-]+", encode(layout))
    assert decode(encode(layout)) == layout


def test_every_cut_slip_and_swap_is_refused():
    whole = encode(LAYOUT)
    damaged = set()
    for at in range(len(whole)):
        damaged |= {whole[:at], whole[at:], whole[:at] + whole[at + 1 :]}
        damaged |= {whole[:at] + other + whole[at + 1 :] for other in string.printable}
        damaged.add(whole[:at] + whole[at : at + 2][::-1] + whole[at + 2 :])
    for text in damaged - {whole}:
        with pytest.raises(InputError, match="damaged"):
            decode(text)


def test_a_code_of_a_later_version_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(code, "VERSION", 2)
        text = encode(LAYOUT)
    with pytest.raises(InputError, match="needs a newer Sapper"):
        decode(text)
