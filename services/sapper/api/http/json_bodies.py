"""From a body's bytes to its model, or to a 422 that names the cause."""

import json
from typing import TypeVar

import numpy as np
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter, ValidationError
from starlette.datastructures import Headers

from sapper.api.http.problems import FAULTS_NAMED
from sapper.engine.errors import InputError
from sapper.engine.formats.documents import loads

T = TypeVar("T")

MAX_NESTING = 16
# All threads wait while JSON's values are made. A mebibyte of moves or boards has fewer.
MAX_CONTAINERS = 50_000
MAX_COMMAS = 120_000

_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_MARKS = bytes(set(range(256)) - set(b'[]{}"'))
_TOO_DEEP = f"The JSON is nested more than {MAX_NESTING} levels deep."


def is_json(headers: Headers) -> bool:
    return "json" in headers.get("content-type", "").lower()


def parse(body: bytes, shape: TypeAdapter[T]) -> T:
    try:
        return shape.validate_python(_decoded(body))
    except ValidationError as error:
        faults = error.errors(include_url=False)[:FAULTS_NAMED]
    raise RequestValidationError([fault | {"loc": ("body", *fault["loc"])} for fault in faults])


def _decoded(body: bytes) -> object:
    if nests_too_deep(body):
        raise InputError(_TOO_DEEP)
    require_few_containers(body)
    if body.count(b",") > MAX_COMMAS:
        raise InputError(f"The JSON has more than {MAX_COMMAS:,} values.")
    try:
        return loads(body)
    except json.JSONDecodeError as error:
        cause = f"The body is not JSON: {error.msg.lower()} (character {error.pos + 1})."
    except UnicodeDecodeError:
        cause = "The body cannot be read as JSON in UTF-8."
    except RecursionError:  # in UTF-16, whose brackets can hide from the check
        cause = _TOO_DEEP
    except ValueError:
        cause = "The JSON holds a number that is far too long."
    raise InputError(cause)


def require_few_containers(text: bytes) -> None:
    if _openings(text) > MAX_CONTAINERS:
        raise InputError(f"The JSON has more than {MAX_CONTAINERS:,} arrays and objects.")


def nests_too_deep(text: bytes) -> bool:
    """Judged without parsing, since the parser recurses. NumPy does it without the GIL."""
    if _openings(text) <= MAX_NESTING:
        return False
    unescaped = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = np.frombuffer(unescaped.translate(_ONE_KIND_OF_BRACKET, _ALL_BUT_MARKS), np.uint8)
    is_quoted = np.logical_xor.accumulate(marks == ord('"'))
    steps = (marks == ord("[")).view(np.int8) - (marks == ord("]")).view(np.int8)
    return bool(np.cumsum(steps * ~is_quoted, dtype=np.int32).max() > MAX_NESTING)


def _openings(text: bytes) -> int:
    return text.count(b"[") + text.count(b"{")
