"""Turns what the buttons did into clicks, as the classic programs do."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from sapper.engine.formats.replays.recording import Event, Input


class Kind(Enum):
    LEFT = auto()
    RIGHT = auto()
    DOUBLE = auto()
    RIGHT_BECOMES_DOUBLE = auto()  # the left button has joined the last right click
    QUESTION_MARKS = auto()


class Click(NamedTuple):
    kind: Kind
    event: Event


def clicks(events: Iterator[Event]) -> Iterator[Click]:
    mouse = _Mouse()
    for event in events:
        if kind := mouse.follow(event.input):
            yield Click(kind, event)


class _Mouse:
    """A right click acts as it is pressed. A left click and a chord act as they are released."""

    def __init__(self) -> None:
        self._left = self._right = self._middle = False
        self._is_armed = False  # the next release chords
        self._has_chorded = False  # since the button that is still down was pressed

    def follow(self, change: Input) -> Kind | None:
        match self._plain(change):
            case Input.LEFT_DOWN:
                return self._press_left(arms=self._right)
            case Input.SHIFT_LEFT_DOWN:
                return self._press_left(arms=True)
            case Input.RIGHT_DOWN:
                self._right, self._is_armed = True, self._left
                return None if self._left else Kind.RIGHT
            case Input.LEFT_UP:
                is_click = self._left and not self._has_chorded
                self._left = False
                return self._release() or (Kind.LEFT if is_click else None)
            case Input.RIGHT_UP:
                self._right = False
                return self._release()
            case Input.MIDDLE_DOWN | Input.MIDDLE_UP as middle:
                self._middle = middle is Input.MIDDLE_DOWN
                return None if self._middle else Kind.DOUBLE
            case Input.EARLY_FLAG:
                return Kind.RIGHT
            case _:
                return Kind.QUESTION_MARKS

    def _plain(self, change: Input) -> Input:
        match change:
            case Input.OTHER_DOWN:
                return Input.RIGHT_DOWN if self._left else Input.LEFT_DOWN
            case Input.LEFT_CHANGE:
                return Input.LEFT_UP if self._left else Input.LEFT_DOWN
            case Input.RIGHT_CHANGE:
                return Input.RIGHT_UP if self._right else Input.RIGHT_DOWN
            case Input.MIDDLE_CHANGE:
                return Input.MIDDLE_UP if self._middle else Input.MIDDLE_DOWN
        return change

    def _press_left(self, *, arms: bool) -> Kind | None:
        joins_right = self._right and not self._has_chorded
        self._left, self._is_armed = True, arms
        self._has_chorded &= self._right
        return Kind.RIGHT_BECOMES_DOUBLE if joins_right else None

    def _release(self) -> Kind | None:
        chords, self._is_armed = self._is_armed, False
        self._has_chorded = (chords or self._has_chorded) and (self._left or self._right)
        return Kind.DOUBLE if chords else None
