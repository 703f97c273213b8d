"""Where each release's samples lie, and how an old answer is compared with a new one."""

import json
from pathlib import Path

import pytest

from sapper import engine
from sapper.store import blocked_words, changes

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/surface.txt"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)

# Free to differ: wording, timings, what is drawn by chance or searched for against the clock, and
# what serves Sapper's own pages alone.
_UNPROMISED = {"detail", "title", "text", "parts", "elapsed_ms", "ticket", "best"}
_UNPROMISED |= {"any_safe", "offered"}


def load(path):
    return json.loads(path.read_text())


def library_objects():
    """What every release's pickle holds, and every later release gives again."""
    position = engine.Position(("?????", "11211"), 2)
    return {
        "board": engine.generate("beginner", seed=1)[0],
        "position": position,
        "analysis": engine.analyze(position, (0, 1)),
    }


def described(thing):
    """What a program can see of one of the library's objects."""
    if isinstance(thing, engine.Game):
        return {"position": thing.position().to_dict(), "outcome": thing.outcome.value}
    return promised(thing.to_dict())


def editors_work(connection):
    return {
        "blocked": [[it.word, it.whole] for it in blocked_words.read(connection)],
        "changes": [list(change) for change in changes.latest(connection, 100)],
    }


def promised(value):
    """An answer without what is free to differ, and with chances rounded."""
    if isinstance(value, dict):
        return {key: promised(it) for key, it in value.items() if key not in _UNPROMISED}
    if isinstance(value, list):
        return [promised(it) for it in value]
    return round(value, 9) if isinstance(value, float) else value


def without_additions(new, old):
    """The new value, less any fields that the old one lacks: it equals `old` if nothing broke."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_additions(new[key], it) for key, it in old.items() if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [without_additions(*pair) for pair in zip(new, old, strict=True)]
    return new


def ask(http, request):
    """`request` holds the arguments of `httpx2.request`."""
    answer = http.request(**request)
    is_json = "json" in answer.headers.get("content-type", "")
    return promised(
        {
            "status": answer.status_code,
            "cache": answer.headers.get("cache-control"),
            "body": answer.json() if is_json else answer.content.hex(),
        }
    )


def printed(output):
    """A command's output: JSON where a line is that, and else the line."""
    return [promised(json.loads(line)) if line[:1] == "{" else line for line in output.splitlines()]
