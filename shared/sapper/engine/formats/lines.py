"""Text as people save it, in any usual encoding and with any line ending, as numbered lines."""

import codecs
import io
import re
import unicodedata
from collections import deque
from typing import BinaryIO, NamedTuple

from sapper.engine.formats.parsed import LineError

MAX_CHARACTERS = 2**24  # in a line, and in a JSON document

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_ASCII = re.compile("[^\0-\x7f]")
_STAND_INS = {"×": "x"} | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060", "")
_BINARY = re.compile("[\0-\x08\x0e-\x19]")
_OR_WINDOWS = "sapper.windows-1252"


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Word saves plain text in Windows-1252, where three dots have become one byte."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_OR_WINDOWS, _as_windows_text)


def is_text(head: bytes) -> bool:
    """Only UTF-16 and UTF-32 have a third byte below a tab, and then a zero or a mark before it."""
    return len(head) < 3 or head[2] >= ord("\t") or not all(0 < byte < 0xFE for byte in head[:2])


class Line(NamedTuple):
    number: int
    text: str  # without the white space around it


class Lines:
    """Reads a line at a time, so a file of any length takes little memory."""

    def __init__(self, stream: BinaryIO, head: bytes) -> None:
        self._text = io.TextIOWrapper(stream, _encoding(head), errors=_OR_WINDOWS)
        self._count = 0
        self._ahead = deque[Line]()

    def peek(self) -> Line | None:
        """The next line, which stays next. None at the end."""
        if not self._ahead and (text := self._text.readline(MAX_CHARACTERS + 1)):
            self._count += 1
            self._ahead.append(Line(self._count, self._cleaned(text)))
        return self._ahead[0] if self._ahead else None

    def take(self) -> Line:
        """The line that `peek` gave."""
        return self._ahead.popleft()

    def _cleaned(self, text: str) -> str:
        if _BINARY.search(text):
            raise LineError(self._count, "This is neither text nor an MBF or ABF board file.")
        if len(text) > MAX_CHARACTERS:
            raise LineError(self._count, f"The line is longer than {MAX_CHARACTERS:,} characters.")
        if not text.isascii():
            text = _NOT_ASCII.sub(_plain, text)
        return text.strip().removesuffix("\x1a")


def _plain(found: re.Match[str]) -> str:
    """Word processors turn three dots into one character, and spaces into unbreakable ones.

    A character at a time, since normalising a run of accents takes quadratic time.
    """
    plain = unicodedata.normalize("NFKC", found[0])
    return plain if plain.isascii() else _STAND_INS.get(found[0], found[0])


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if 0 in head[:2]:
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8"
