import json
import re
from collections import Counter
from datetime import date

from sqlalchemy import delete, update

from sapper.engine.board import Layout
from sapper.engine.code import decode, encode
from sapper.engine.size import Tile
from sapper.store.tables import dailies

SPAN = ("--from", "2098-12-20", "--days", 40)


def test_a_sound_span_passes_and_gives_no_board_away(sapper):
    sapper("dailies", "fill", *SPAN)
    sapper("dailies", "replace", "2099-01-05")
    stored = list(map(json.loads, sapper("dailies", "export", *SPAN).out.splitlines()))
    page, figures = (sapper("dailies", "report", *SPAN, *flag) for flag in ((), ("--json",)))
    assert page.status == figures.status == 0
    report = json.loads(figures.out)
    assert (report["checked"], report["faults"], report["missing"]) == (40, [], [])
    for daily, listed in zip(stored, report["dailies"], strict=True):
        assert all(listed[name] == daily[name] for name in ("date", "bbbv", "opening", "tries"))
        assert listed["profile"]["pair"] > listed["profile"]["deep"] == 0
        assert listed["replacements"] == (daily["date"] == "2099-01-05")
        assert daily["code"] not in page.out + figures.out
    assert not re.search(r"[.*]{16}", page.out + figures.out)
    assert not re.search(r"<script|src=|url\(|https?:", page.out)

    december = Counter(daily["difficulty"] for daily in report["dailies"][:12])
    assert "{easy}·{medium}·{tough}<".format_map(december) in page.out
    bbbvs = Counter(daily["bbbv"] for daily in stored)
    assert all(f"<title>{value}: {count}</title>" in page.out for value, count in bbbvs.items())
    assert "Passed: every date" in page.out


def test_gaps_faults_and_repeats_are_named_and_fail_it(sapper, open_context):
    sapper("dailies", "fill", *SPAN)
    first = decode(json.loads(sapper("dailies", "export", *SPAN).out.splitlines()[0])["code"])
    mirrored = encode(Layout(first.rows[::-1], Tile(15 - first.start.row, first.start.col)))
    damage = {10: {"code": mirrored}, 11: {"code": "cut"}, 12: {"tries": 401}, 13: {"bbbv": "<b>"}}
    with open_context().database.write() as connection:
        for day, values in damage.items():
            connection.execute(update(dailies).where(dailies.c.day == date(2099, 1, day)), values)
        connection.execute(
            delete(dailies).where(dailies.c.day.between(date(2099, 1, 1), date(2099, 1, 3)))
        )
    status, out, err = sapper("dailies", "report", *SPAN, "--json")
    assert (status, err.count("\n")) == (1, 1)
    report = json.loads(out)
    assert (report["checked"], report["missing"]) == (37, [f"2099-01-0{n}" for n in (1, 2, 3)])
    assert {fault["date"] for fault in report["faults"]} == {f"2099-01-{day}" for day in damage}

    status, page, _ = sapper("dailies", "report", *SPAN)
    assert status == 1
    assert "1 January 2099 to 3 January 2099</b>: no Daily is stored" in page
    assert "10 January 2099</b>: it repeats the board of 2098-12-20" in page
    assert "No board repeats" not in page

    status, page, _ = sapper("dailies", "report", "--from", "2050-01-01", "--days", 1)
    assert (status, "Not passed" in page) == (1, True)
