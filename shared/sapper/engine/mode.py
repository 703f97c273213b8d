"""A size together with a kind of board, named as in `expert-ng`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from sapper.engine.errors import InputError
from sapper.engine.size import Size


class Kind(StrEnum):
    CLASSIC = "classic"
    NO_GUESS = "ng"
    HARD = "hard"


def require_hard_size(size: Size) -> None:
    if not size.is_standard:
        raise InputError(
            f"Boards of grade deep come in beginner, intermediate and expert, not in {size}."
        )


@dataclass(frozen=True, slots=True)
class Mode:
    size: Size
    kind: Kind

    def __post_init__(self) -> None:
        if self.kind is Kind.HARD:
            require_hard_size(self.size)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a size, with `-ng` or `-hard` after it unless the mode is Classic."""
        size, _, suffix = text.strip().lower().rpartition("-")
        if suffix in (Kind.NO_GUESS, Kind.HARD):
            return cls(Size.parse(size), Kind(suffix))
        if size and suffix.isalpha():
            raise InputError(f"{text[:40]!r} is not a mode: only -ng or -hard can follow the size.")
        return cls(Size.parse(text), Kind.CLASSIC)

    def __str__(self) -> str:
        return str(self.size) if self.kind is Kind.CLASSIC else f"{self.size}-{self.kind}"
