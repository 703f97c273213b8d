"""Checked boards of one size, turned into objects or text many at a time."""

import base64
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sapper.engine import code
from sapper.engine.board import MINE, SAFE, Board, Grade
from sapper.engine.kernels import records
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
            for line in map(json.loads, self._lines())
        ]

    def json_lines(self) -> bytes:
        """What `Board.to_dict` gives, a line each, without making an object for each board."""
        return b"".join(self._lines())

    def _lines(self) -> Iterator[bytes]:
        size, found = self.size, self.found
        rows = found["mines"][:, : size.height].astype("<u4")[..., None].view(np.uint8)
        mined = np.unpackbits(rows, axis=2, count=size.width, bitorder="little")
        codes = self._codes_without_checksums(mined)
        fields = zip(
            self._quoted_rows(mined),
            *(found[name].tolist() for name in ("row", "col", "bbbv", "opening")),
            _GRADE_WORDS[found["grade"]].tolist(),
            codes,
            map(zlib.crc32, codes),
            strict=True,
        )
        return map((_LINE % (size.width, size.height, size.mines)).__mod__, fields)

    def _quoted_rows(self, mined: NDArray[np.uint8]) -> list[bytes]:
        count, height, width = mined.shape
        text = np.empty((count, height, width + 3), np.uint8)
        text[:] = np.frombuffer(b'"%b",' % bytes(width), np.uint8)
        text[:, :, 1:-2] = ord(SAFE) - (ord(SAFE) - ord(MINE)) * mined
        text[:, -1, -1] = 0  # the last row has no comma, and NumPy drops zeros from a string's end
        return _split(text.tobytes(), height * (width + 3))

    def _codes_without_checksums(self, mined: NDArray[np.uint8]) -> list[bytes]:
        count, height, width = mined.shape
        payloads = np.zeros((count, code.payload_bytes(width, height)), np.uint8)
        header = (code.VERSION, width, height, self.found["row"], self.found["col"])
        for place, value in enumerate(header):
            payloads[:, place] = value
        packed = np.packbits(mined.reshape(count, height * width), axis=1)
        payloads[:, code.HEADER_BYTES : code.HEADER_BYTES + packed.shape[1]] = packed
        return _split(base64.urlsafe_b64encode(payloads.tobytes()), payloads.shape[1] // 3 * 4)


def _split(text: bytes, length: int) -> list[bytes]:
    pieces: list[bytes] = np.frombuffer(text, f"S{length}").tolist()
    return pieces
