"""Tiles as people type them."""

import re

from sapper.engine.errors import InputError
from sapper.engine.size import Tile


def parse_tile(text: str, option: str) -> Tile:
    found = re.fullmatch(r"\s*0*([1-9][0-9]{0,5})\s*,\s*0*([1-9][0-9]{0,5})\s*", text)
    if not found:
        raise InputError(
            f"{option} takes ROW,COL, counted from one, such as 5,12, not {text[:40]!r}."
        )
    return Tile(int(found[1]) - 1, int(found[2]) - 1)
