"""Checked boards of one size, turned into objects or text many at a time."""

import base64
import json
import zlib
from dataclasses import dataclass
from itertools import chain

import numpy as np

from sapper.engine import code
from sapper.engine.board import Board, Grade
from sapper.engine.kernels import records
from sapper.engine.kernels.spelling import spell
from sapper.engine.size import Size, Tile

GRADES = {
    records.SINGLE: Grade.SINGLE,
    records.PAIR: Grade.PAIR,
    records.DEEP: Grade.DEEP,
    records.GUESS: Grade.GUESS,
    records.UNKNOWN: Grade.UNKNOWN,
    records.STALLED: Grade.UNKNOWN,
}
_GRADE_WORDS = np.array([GRADES[grade].encode() for grade in range(len(GRADES))], dtype=object)
_LINE = (
    b'{"width":%d,"height":%d,"mines":%d,"rows":[%%b],"start":{"row":%%d,"col":%%d},'
    b'"bbbv":%%d,"opening":%%d,"grade":"%%b","code":"%%b%%08x"}\n'
)


@dataclass(frozen=True)
class Batch:
    size: Size
    found: records.Records
    disagreements: int  # boards dropped because the checker contradicted the solver

    def boards(self) -> list[Board]:
        return [
            Board(
                tuple(line["rows"]),
                Tile(**line["start"]),
                line["bbbv"],
                line["opening"],
                Grade(line["grade"]),
                line["code"],
            )
            for line in map(json.loads, self.json_lines().splitlines())
        ]

    def json_lines(self) -> bytes:
        """What `Board.to_dict` gives, a line each, without making an object for each board."""
        found, width, height = self.found, self.size.width, self.size.height
        rows = np.empty((len(found), height, width + len('"",')), np.uint8)
        payloads = np.zeros((len(found), code.payload_bytes(width, height)), np.uint8)
        payloads[:, :3] = code.VERSION, width, height
        payloads[:, 3], payloads[:, 4] = found["row"], found["col"]
        spell(found, rows, payloads, code.HEADER_BYTES)
        rows[:, -1, -1] = 0  # the last row has no comma, and NumPy drops zeros from a string's end
        codes = _split(base64.urlsafe_b64encode(payloads.data), payloads.shape[1] // 3 * 4)
        fields = zip(
            _split(rows.ravel().data, height * rows.shape[2]),
            *(found[name].tolist() for name in ("row", "col", "bbbv", "opening")),
            _GRADE_WORDS[found["grade"]].tolist(),
            codes,
            map(zlib.crc32, codes),
            strict=True,
        )
        line = _LINE % (width, height, self.size.mines)
        return (line * len(found)) % tuple(chain.from_iterable(fields))


def _split(text: bytes | memoryview, length: int) -> list[bytes]:
    pieces: list[bytes] = np.frombuffer(text, f"S{length}").tolist()
    return pieces
