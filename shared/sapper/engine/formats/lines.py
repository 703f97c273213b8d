"""Text as people save it, in any usual encoding and with any line ending, as numbered lines."""

import io
import math
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from sapper.engine.formats.parsed import LineError

MAX_CHARACTERS = 2**24  # in a line, and in a JSON document
HEAD_BYTES = 2**14  # of a file, by which its format and its encoding are told

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_PLAIN = re.compile("[\t\n\r -~\xa0…]+")
_SLICE = 2**13
_NOT_ASCII = re.compile("[^\0-\x7f]")
_STAND_INS = {"×": "x", "–": "-", "−": "-", "·": ".", "│": "|"} | dict.fromkeys(
    "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\u20e3",  # the last makes a keycap
    "",
)
_BINARY = re.compile("[\0-\x08\x0e-\x19]")


def is_text(head: bytes) -> bool:
    """Only UTF-16 and UTF-32 have a third byte below a tab, and then a zero or a mark before it."""
    return len(head) < 3 or head[2] >= ord("\t") or not all(0 < byte < 0xFE for byte in head[:2])


def slices(text: str) -> Iterator[str]:
    """No other thread runs during a call into C, so a long text is worked on in parts."""
    return (text[start : start + _SLICE] for start in range(0, len(text), _SLICE))


class Line(NamedTuple):
    number: int
    text: str  # without the white space around it
    ends_in_tab: bool = False  # as a spreadsheet's row does whose last cell is empty


class Lines:
    """Reads a line at a time, so a file of any length takes little memory."""

    def __init__(self, stream: BinaryIO, head: bytes) -> None:
        encoding = _encoding(head)
        self.start = head.decode(encoding, "replace")
        self.characters = 0  # read so far
        self._text = io.TextIOWrapper(stream, encoding, "replace")
        self._count = 0
        self._ahead = deque[Line]()

    def peek(self) -> Line | None:
        """The next line, which stays next. None at the end."""
        if not self._ahead and (text := self._text.readline(MAX_CHARACTERS + 1)):
            self._count += 1
            self.characters += len(text)
            self._ahead.append(Line(self._count, self._cleaned(text), "\t" in text[-2:]))
        return self._ahead[0] if self._ahead else None

    def take(self) -> Line:
        """The line that `peek` gave."""
        return self._ahead.popleft()

    def _cleaned(self, text: str) -> str:
        cleaned = "".join(map(self._plain, slices(text)))
        if len(text) > MAX_CHARACTERS:
            raise LineError(self._count, f"The line is longer than {MAX_CHARACTERS:,} characters.")
        return cleaned.strip().removesuffix("\x1a")

    def _plain(self, text: str) -> str:
        if _BINARY.search(text):
            raise LineError(self._count, "This is neither text nor an MBF, ABF or replay file.")
        return text if text.isascii() else _NOT_ASCII.sub(_stand_in, text)


def _stand_in(found: re.Match[str]) -> str:
    """Word processors turn three dots into one character, and spaces into unbreakable ones.

    A character at a time, since normalising a run of accents takes quadratic time.
    """
    plain = unicodedata.normalize("NFKC", found[0])
    return plain if plain.isascii() else _STAND_INS.get(found[0], found[0])


def _encoding(head: bytes) -> str:
    from charset_normalizer import from_bytes  # which `--help` should not wait for

    # The library's own ranking is made for prose, and takes some grids for Chinese.
    fits = from_bytes(_whole_characters(head), cp_isolation=_ENCODINGS, threshold=math.inf)
    return min(fits, key=lambda fit: len(_PLAIN.sub("", str(fit)))).encoding


def _whole_characters(head: bytes) -> bytes:
    """The head of a longer file may end within a character, which no encoding would allow."""
    if len(head) < io.DEFAULT_BUFFER_SIZE // 2:
        return head
    return head[: next((end for end in range(len(head) - 4 & ~3, 0, -4) if head[end] < 0x80), None)]
