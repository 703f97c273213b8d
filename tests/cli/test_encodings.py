"""Output under a locale that lacks some of its characters, as on Windows in Russia or Japan."""

import io
import sys

import pytest

from sapper.store import tables

NAME = "Zoë × 李 Жук"


class Terminal(io.BytesIO):
    def isatty(self):
        return True


@pytest.fixture
def listing(sapper, open_context, monkeypatch):
    entry = {"mode": "expert", "week": "2026-W52", "ms": 50_000, "bbbv": 150, "key_hash": ""}
    with open_context().database.write() as connection:
        connection.execute(tables.entries.insert().values(name=NAME, **entry))

    def run(output, encoding):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", io.TextIOWrapper(output, encoding))
            assert sapper("leaderboard", "list", "--week", "2026-W52").status == 0
            return sys.stdout.detach().getvalue()

    return run


@pytest.mark.parametrize("encoding", ["cp1251", "cp932", "ascii"])
def test_redirected_output_is_utf_8(listing, encoding):
    assert NAME in listing(io.BytesIO(), encoding).decode()


def test_a_terminal_keeps_its_encoding_and_gets_escapes_for_what_it_lacks(listing):
    assert r"Zo\xeb \xd7 \u674e Жук" in listing(Terminal(), "cp1251").decode("cp1251")
