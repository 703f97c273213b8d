import json

from sqlalchemy import select

from sapper.engine import generate, profile, read_boards
from sapper.engine.mode import Mode
from sapper.store import pool, tables
from sapper.supply.pools import POOLED_MODES, shortfall, stock_pool
from sapper.supply.recheck import recheck
from tests.releases.samples import RELEASES, load
from tests.releases.test_stored import restore
from tests.support.counts import counted
from tests.support.waiting import wait_for

HARD = Mode.parse("beginner-hard")


def store_count_only_boards(context, name):
    boards = [it for it in generate("beginner", 20, seed=1, hard=True) if not profile(it).deep]
    rows = [{"mode": name, "code": it.code, "document": json.dumps(it.to_dict())} for it in boards]
    with context.database.write() as connection:
        connection.execute(tables.pool.insert(), rows)
    return len(rows)


def stored_names(context):
    with context.database.read() as connection:
        return list(connection.scalars(select(tables.pool.c.mode)))


def test_a_database_of_the_first_release_gives_its_no_guess_boards_and_no_hard_one(
    database_url, sapper, open_context
):
    held = load(RELEASES[0] / f"{restore(RELEASES[0], database_url)}.json")["pool"]
    settings = {"database_url": database_url, "secret": None}
    assert sapper("migrate", **settings).status == 0
    with open_context(**settings).database.write() as connection:
        claimed = [[str(m), it.code] for m in POOLED_MODES for it in pool.claim(connection, m, 99)]
    assert sorted(claimed) == sorted(row for row in held if row[0].endswith("-ng")) != sorted(held)


def test_no_board_of_an_older_worker_is_handed_out_whenever_it_is_stored(context, start_api):
    store_count_only_boards(context, "beginner-hard")
    assert shortfall(context, HARD) == stock_pool(context, HARD) == context.settings.pool_size
    api = start_api(context)
    store_count_only_boards(context, "beginner-hard")

    def take_one():
        [board] = read_boards(api.get("/api/v1/boards/next?size=beginner&grade=deep").text)
        assert profile(board).deep > 0
        return shortfall(context, HARD) == context.settings.pool_size

    wait_for(take_one, "the pool to run dry")
    for _ in range(12):
        take_one()


def test_the_recheck_clears_an_older_workers_boards_away_and_finds_no_fault(context):
    store_count_only_boards(context, "beginner-hard")
    recheck(context, 0)
    assert (stored_names(context), counted(context, "fault")) == ([], {})


def test_a_board_that_only_needs_a_count_is_a_fault_in_a_hard_pool(context):
    count = store_count_only_boards(context, "9x9x10-hard")
    recheck(context, 0)
    assert (stored_names(context), counted(context, "fault")) == ([], {"pool": count})


def test_a_hard_pool_has_a_name_that_an_older_worker_can_read_and_never_writes(context):
    stock_pool(context, HARD)
    [name] = set(stored_names(context))
    assert Mode.parse(name) == HARD
    assert name not in pool.OUTDATED_NAMES
