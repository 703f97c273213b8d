"""The manual names every command, option and setting."""

from pathlib import Path

from typer.main import get_command

from sapper.cli.main import app
from sapper.settings import PREFIX, Settings

MANUAL = (Path(__file__).parents[2] / "docs" / "commands.md").read_text()


def words_of(command):
    for parameter in command.params:
        yield from (option for option in parameter.opts if option.startswith("--"))
    for name, inner in getattr(command, "commands", {}).items():
        yield name
        yield from words_of(inner)


def test_the_manual_leaves_nothing_out():
    variables = [f"| `{PREFIX}{name.upper()}` |" for name in Settings.model_fields]
    words = [*words_of(get_command(app)), *variables]
    assert "--workers" in words
    assert [word for word in words if word not in MANUAL] == []
