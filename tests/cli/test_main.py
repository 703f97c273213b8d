import pytest

from sapper.cli.kernels import COMPILING
from sapper.engine import warm


@pytest.mark.parametrize("command", [[], ["generate"], ["dailies", "fill"]])
def test_help_has_a_short_name_and_no_line_cut_off(sapper, command):
    status, out, _ = sapper(*command, "-h")
    assert (status, out) == (0, sapper(*command, "--help").out)
    assert [line for line in out.splitlines()[1:] if line.endswith("...")] == []


def test_a_misuse_points_to_the_commands_help(sapper):
    assert sapper("dailies") == (2, "", "sapper: Missing command. See `sapper dailies --help`.\n")
    assert "Value error" not in sapper("generate", "--size", "expert", "--grade", "pair").err


@pytest.mark.parametrize("command", [["check"], ["analyze"], ["dailies", "import"]])
def test_a_files_name_cannot_steer_the_terminal(sapper, command):
    err = sapper(*command, "gone\n\x1b[2J").err
    assert err.endswith("sapper: gone\\n\\x1b[2J: No such file or directory.\n")


@pytest.mark.parametrize("command", ["fill --from 2026-11-01 --days 1", "verify", "import gone"])
def test_a_first_dailies_command_says_that_it_compiles(sapper, monkeypatch, command):
    monkeypatch.setattr(warm, "is_compiled", lambda: False)
    assert sapper("dailies", *command.split()).err.startswith(COMPILING)
