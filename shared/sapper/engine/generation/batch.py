"""Checked boards of one size, turned into objects, arrays or text many at a time."""

import base64
import operator
import zlib
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sapper.engine import code
from sapper.engine.board import Board, Grade
from sapper.engine.kernels import records
from sapper.engine.kernels.generator import serialise_mines
from sapper.engine.size import Size, neighbours

GRADES = {
    records.SINGLE: Grade.SINGLE,
    records.PAIR: Grade.PAIR,
    records.DEEP: Grade.DEEP,
    records.GUESS: Grade.GUESS,
    records.UNKNOWN: Grade.UNKNOWN,
    records.STALLED: Grade.UNKNOWN,
}
_NUMBERS = ("row", "col", "bbbv", "opening")
_GRADE_WORDS = np.array([GRADES[grade].encode() for grade in range(len(GRADES))], dtype=object)
_GRADE_TEXTS = np.array([GRADES[grade].value for grade in range(records.DEEP + 1)])
# A second writer of `BOARD_JSON`, for speed. A test holds it to `Board.to_dict`.
_LINE = (
    b'{"width":%d,"height":%d,"mines":%d,"rows":[%%b],"start":{"row":%%d,"col":%%d},'
    b'"bbbv":%%d,"opening":%%d,"grade":"%%b","code":"%%b%%08x"}\n'
)


@dataclass(frozen=True)
class Batch:
    size: Size
    found: records.Records
    disagreements: int = 0  # boards dropped because the checker contradicted the solver

    def boards(self) -> list[Board]:
        rows, texts = self._serialised()
        tiles = list(neighbours(self.size.width, self.size.height))
        starts = self.found["row"] * self.size.width + self.found["col"]
        # Each row with its closing quote, at which they are then cut apart.
        lines = iter(rows[:, :, 1:-1].tobytes().decode("ascii").split('"'))
        return _assembled(
            len(self.found),
            rows=zip(*[lines] * self.size.height, strict=False),
            start=map(tiles.__getitem__, starts.tolist()),
            bbbv=self.found["bbbv"].tolist(),
            opening=self.found["opening"].tolist(),
            grade=map(GRADES.__getitem__, self.found["grade"].tolist()),
            code=_with_checksums(texts),
        )

    def arrays(self) -> dict[str, NDArray[Any]]:
        """A row of each array for each board. `generate_arrays` says what they hold."""
        found = self.found
        words = np.ascontiguousarray(found["mines"][:, : self.size.height, None], "<u4")
        bits = np.unpackbits(words.view(np.uint8), -1, self.size.width, bitorder="little")
        return {
            "mines": bits.view(np.bool_),
            "start": np.stack([found["row"], found["col"]], axis=1),
            "bbbv": found["bbbv"].copy(),
            "opening": found["opening"].copy(),
            "grade": _GRADE_TEXTS[found["grade"]],
        }

    def codes(self) -> list[str]:
        return _with_checksums(self._serialised()[1])

    def json_lines(self) -> bytes:
        """What `Board.to_dict` gives, a line each, without making an object for each board."""
        found, width, height = self.found, self.size.width, self.size.height
        rows, texts = self._serialised()
        rows[:, -1, -1] = 0  # the last row has no comma, and NumPy drops zeros from a string's end
        fields = zip(
            _split(rows.ravel().data, height * rows.shape[2]),
            *self._columns(*_NUMBERS),
            _GRADE_WORDS[found["grade"]].tolist(),
            texts,
            map(zlib.crc32, texts),
            strict=True,
        )
        line = _LINE % (width, height, self.size.mines)
        return (line * len(found)) % tuple(chain.from_iterable(fields))

    def _columns(self, *names: str) -> list[list[int]]:
        return [self.found[name].tolist() for name in names]

    def _serialised(self) -> tuple[NDArray[np.uint8], list[bytes]]:
        """Each row in quotes with a comma after it, and each code without its checksum."""
        found, width, height = self.found, self.size.width, self.size.height
        payloads = np.zeros((len(found), code.payload_bytes(width, height)), np.uint8)
        payloads[:, :3] = code.VERSION, width, height
        payloads[:, 3], payloads[:, 4] = found["row"], found["col"]
        rows = serialise_mines(found, width, height, payloads, code.HEADER_BYTES)
        return rows, _split(base64.urlsafe_b64encode(payloads.data), payloads.shape[1] // 3 * 4)


def _assembled(count: int, **fields: Iterable[object]) -> list[Board]:
    """Boards, a field at a time. `Board` would validate each, for longer than its search took."""
    boards = list(map(object.__new__, repeat(Board, count)))
    for name, values in fields.items():
        deque(map(getattr(Board, name).__set__, boards, values), maxlen=0)
    return boards


def _with_checksums(texts: list[bytes]) -> list[str]:
    checksums = np.fromiter(map(zlib.crc32, texts), ">u4", len(texts)).tobytes().hex(" ", 4)
    return list(map(operator.add, map(bytes.decode, texts), checksums.split()))


def _split(text: bytes | memoryview, length: int) -> list[bytes]:
    pieces: list[bytes] = np.frombuffer(text, f"S{length}").tolist()
    return pieces
