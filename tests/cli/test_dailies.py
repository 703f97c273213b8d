import json
import signal
import subprocess
from datetime import date

import pytest

from sapper.engine.generation import search
from sapper.engine.generation.search import find_boards
from sapper.engine.size import BEGINNER
from sapper.store import tables
from sapper.supply.calendar import Span
from sapper.supply.dailies import missing_days
from tests.support.live import SECRET, environment
from tests.support.processes import SAPPER

WEEK = ("--from", "2026-11-01", "--days", 7)
DECADE = ("--from", "2026-11-01", "--days", 3650)


@pytest.fixture
def exported(sapper, tmp_path):
    """A week of Dailies from another installation, with another secret."""
    elsewhere = {"data_dir": tmp_path / "elsewhere", "secret": "another secret"}
    sapper("dailies", "fill", *WEEK, **elsewhere)
    return sapper("dailies", "export", *WEEK, **elsewhere).out


@pytest.fixture
def import_bytes(sapper, tmp_path):
    def run(data, **settings):
        (tmp_path / "export.jsonl").write_bytes(data)
        return sapper("dailies", "import", tmp_path / "export.jsonl", **settings)

    return run


def test_a_secret_gives_the_same_sound_decade_on_both_databases(sapper, postgres_url):
    decades = []
    for url in (None, postgres_url):
        sapper("migrate", database_url=url)
        assert "3,650 of them are new" in sapper("dailies", "fill", *DECADE, database_url=url).err
        verified = sapper("dailies", "verify", database_url=url)
        assert verified == (0, "", "3,650 of 3,650 stored Dailies passed.\n")
        decades.append(sapper("dailies", "export", *DECADE, database_url=url).out.splitlines())
    assert decades[0] == decades[1]
    assert [json.loads(decades[0][end])["date"] for end in (0, -1)] == ["2026-11-01", "2036-10-28"]
    assert sapper("dailies", "fill", *DECADE).err.endswith("; 0 of them are new.\n")


def test_an_interrupted_fill_ends_quietly_and_keeps_its_work(spawn, sapper, open_context, tmp_path):
    context = open_context()
    command = (SAPPER, "dailies", "fill", "--from", "2026-11-01", "--days", 100_000)
    fill = spawn(*command, env=environment(tmp_path, secret=SECRET))
    week = Span.of(date(2026, 11, 1), 7)
    fill.wait_for(lambda: not missing_days(context, week), "it had stored some")
    assert (fill.stop(signal.SIGINT), fill.output) == (130, "")
    assert sapper("dailies", "verify").status == 0


def test_a_closed_pipe_ends_an_export_quietly(sapper, tmp_path):
    span = ("--from", "2026-11-01", "--days", "400")
    sapper("dailies", "fill", *span)
    pipe = subprocess.PIPE
    command = [SAPPER, "dailies", "export", *span]
    with subprocess.Popen(command, env=environment(tmp_path), stdout=pipe, stderr=pipe) as export:
        assert json.loads(export.stdout.readline())["date"] == "2026-11-01"
        export.stdout.close()
        assert export.stderr.read() == b""


def test_a_fill_that_reaches_the_cap_fails_and_names_a_date(sapper, monkeypatch):
    monkeypatch.setattr(search, "MAX_TRIES", 1)
    status, _, err = sapper("dailies", "fill", *WEEK)
    assert status == 1
    assert "sapper: The search reached its cap for 2026-11-0" in err


def test_an_export_says_what_it_lacks(sapper):
    sapper("dailies", "fill", "--from", "2026-11-01", "--days", 2)
    _, out, err = sapper("dailies", "export", *WEEK)
    assert (out.count("\n"), err) == (2, "No Daily is stored for 2026-11-03 and 4 more.\n")


@pytest.mark.parametrize(
    ("first", "days", "cause"),
    [
        ("2026-02-30", 1, "'2026-02-30' is not a date"),
        ("20261101", 1, "YYYY-MM-DD"),
        ("2026-11-01", 0, "--days"),
        ("9999-12-01", 100, "pass the year 9999"),
    ],
)
def test_a_bad_range_gets_one_line(sapper, first, days, cause):
    status, out, err = sapper("dailies", "fill", "--from", first, "--days", days)
    assert status != 0
    assert (out, err.count("\n"), cause in err) == ("", 1, True)


def test_an_import_moves_dailies_whole_and_can_be_repeated(
    sapper, exported, import_bytes, database_url
):
    sapper("migrate", database_url=database_url)
    for summary in ("Imported 7 of 7 Dailies; 0 were", "Imported 0 of 7 Dailies; 7 were"):
        status, _, err = import_bytes(exported.encode(), database_url=database_url)
        assert (status, err.startswith(summary)) == (0, True)
    assert sapper("dailies", "export", *WEEK, database_url=database_url).out == exported


def test_an_import_never_replaces_a_stored_daily(sapper, exported, import_bytes):
    two_days = ("--from", "2026-11-03", "--days", 2)
    sapper("dailies", "fill", *two_days)
    before = sapper("dailies", "export", *two_days).out
    status, _, err = import_bytes(exported.encode())
    assert status == 1
    assert "Imported 5 of 7" in err
    assert "Left out 2026-11-03 and 1 more" in err
    assert sapper("dailies", "export", *two_days).out == before


@pytest.mark.parametrize(
    "save",
    [
        pytest.param(lambda text: text.replace("\n", "\r\n").encode("utf-16"), id="PowerShell"),
        pytest.param(lambda text: text.replace("\n", " \n\n").encode("utf-8-sig"), id="spaced"),
        pytest.param(lambda text: text.strip().replace("\n", "\n\ufeff").encode(), id="joined"),
    ],
)
def test_an_export_reads_the_same_however_it_was_saved(sapper, exported, import_bytes, save):
    assert import_bytes(save(exported)).status == 0
    assert sapper("dailies", "export", *WEEK).out == exported


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda line: json.dumps(line)[:200], "not a whole JSON object"),
        (lambda line: "[" * 10_000, "not a whole JSON object"),
        (lambda line: "x" * 20_000_000, "longer than"),
        (lambda line: json.dumps(line | {"date": "2026-13-01"}), "date: "),
        (lambda line: json.dumps(line | {"tries": 401}), "tries: "),
        (lambda line: json.dumps(line | {"bbbv": 1}), "does not have the bbbv"),
        (lambda line: json.dumps(line | {"rows": line["rows"][::-1]}), "does not have the rows"),
        (lambda line: json.dumps(line | {"code": line["code"][1:]}), "code is damaged"),
        (
            lambda line: json.dumps(line | find_boards(BEGINNER, 1).boards()[0].to_dict()),
            "cannot be a Daily",
        ),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_imported(sapper, exported, import_bytes, spoil, cause):
    lines = exported.splitlines()
    lines[4] = spoil(json.loads(lines[4]))
    status, _, err = import_bytes("\n".join(lines).encode())
    assert (status, err.count("\n")) == (1, 1)
    assert "export.jsonl, line 5: " in err
    assert cause in err
    assert sapper("dailies", "export", *WEEK).out == ""


def test_an_empty_or_missing_file_is_named(sapper, import_bytes, tmp_path):
    assert import_bytes(b"\n").err.endswith("export.jsonl holds no Daily.\n")
    assert "absent: No such file" in sapper("dailies", "import", tmp_path / "absent").err


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bbbv": 1}, "its stated 3BV"),
        ({"code": "cut"}, "its code or its grade cannot be read"),
        ({"fingerprint": "0" * 32}, "its fingerprint is that of another board"),
    ],
)
def test_verify_names_a_daily_that_was_tampered_with(sapper, open_context, change, cause):
    sapper("dailies", "fill", *WEEK)
    with open_context().database.write() as connection:
        third = tables.dailies.c.day == date(2026, 11, 3)
        connection.execute(tables.dailies.update().where(third).values(change))
    status, out, err = sapper("dailies", "verify")
    assert (status, err) == (1, "sapper: Only 6 of 7 stored Dailies passed.\n")
    assert out.startswith(f"2026-11-03: {cause}")
