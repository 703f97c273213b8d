"""The manual gives each command with all its options, and has a row for each setting."""

import re
from pathlib import Path

from typer.main import get_command

from sapper.cli.main import app
from sapper.settings import PREFIX, Settings

MANUAL = (Path(__file__).parents[2] / "docs" / "commands.md").read_text()


def usages(command, path=()):
    """Each command's words, with its options."""
    inner = getattr(command, "commands", {})
    if not (path and inner):
        options = (option for parameter in command.params for option in parameter.opts)
        yield path, {option for option in options if option.startswith("--")}
    for name, each in inner.items():
        yield from usages(each, (*path, name))


def left_out(manual):
    """A usage is one span of code. In a group's table it begins with the command's own word."""
    spans = [re.findall(r"[\w-]+", span) for span in re.findall(r"`([^`\n]+)`", manual)]
    return [
        path
        for path, options in usages(get_command(app))
        if not any(
            span[: len(start)] == start and options <= set(span)
            for span in spans
            for start in (["sapper", *path], list(path[1:]))
            if start
        )
    ]


def test_every_command_is_given_with_all_its_options():
    assert left_out(MANUAL) == []


def test_an_option_does_not_count_for_another_command():
    assert left_out(MANUAL.replace("sapper generate --size", "sapper generate")) == [("generate",)]


def test_every_setting_has_a_row():
    rows = re.findall(rf"^\| `{PREFIX}(\w+)` \|", MANUAL, re.MULTILINE)
    assert {name.upper() for name in Settings.model_fields} <= set(rows)
