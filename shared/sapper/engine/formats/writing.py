"""Writes a board in the formats that other programs read."""

import json
from enum import StrEnum

from sapper.engine.board import Board
from sapper.engine.formats import mbf, tatham
from sapper.engine.formats.typed import grid


class Format(StrEnum):
    JSON = "json"
    TEXT = "text"
    TATHAM = "tatham"
    MBF = "mbf"
    ABF = "abf"

    @property
    def is_binary(self) -> bool:
        """A binary file holds one board and no start. The others can follow one another."""
        return self in (Format.MBF, Format.ABF)


def write(board: Board, file_format: Format) -> bytes:
    match file_format:
        case Format.JSON:
            return json.dumps(board.to_dict(), separators=(",", ":")).encode() + b"\n"
        case Format.TEXT:
            return grid.write(board)
        case Format.TATHAM:
            return tatham.write(board)
        case Format.MBF | Format.ABF:
            return mbf.write(board)
