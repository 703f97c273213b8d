"""The runbook's backups and its move to Postgres, run as they are written."""

import os
import re
import subprocess
from datetime import date
from pathlib import Path

import pytest
from sqlalchemy import delete, func, select

from sapper.engine.mode import Mode
from sapper.store import tables
from sapper.supply.calendar import Span
from sapper.supply.dailies import fill_dailies
from sapper.supply.pools import stock_pool
from tests.support.compose import ROOT
from tests.support.live import environment
from tests.support.processes import SAPPER
from tests.support.servers import postgres_program

BLOCKS = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/operating.md").read_text(), re.DOTALL)
KEPT = (tables.secrets, tables.dailies, tables.entries, tables.spent_tickets)
ENTRY = {"mode": "expert", "week": "2026-W52", "ms": 50_000, "bbbv": 150, "key_hash": "0" * 64}


@pytest.fixture
def new_url(postgres):
    with postgres.database() as url:
        yield url


def follow(start, folder, new_url=None, **settings):
    [block] = [block for block in BLOCKS if block.startswith(start)]
    env = environment(folder, **settings) | {"NEW": new_url or ""}
    programs = [str(SAPPER.parent), str(Path(postgres_program("psql")).parent), env["PATH"]]
    env["PATH"] = os.pathsep.join(programs)
    subprocess.run(["bash", "-eo", "pipefail", "-c", block], env=env, cwd=folder, check=True)


def add_entry(supply, name):
    with supply.database.write() as connection:
        return connection.scalar(
            tables.entries.insert().values(name=name, **ENTRY).returning(tables.entries.c.id)
        )


def used(supply):
    fill_dailies(supply, Span.of(date(2026, 11, 1), 30))
    stock_pool(supply, Mode.parse("beginner-ng"))
    add_entry(supply, 'Zoë, "the" \\. 1st')
    removed = add_entry(supply, "removed")
    with supply.database.write() as connection:
        connection.execute(delete(tables.entries).where(tables.entries.c.id == removed))
        connection.execute(tables.spent_tickets.insert().values(signature="s", expires_at=1.5))
    return supply


def assert_carried_over(old, new):
    with old.database.read() as before, new.database.read() as after:
        for table in KEPT:
            rows = select(table).order_by(*table.primary_key)
            assert after.execute(rows).all() == before.execute(rows).all() != []
        assert after.scalar(select(func.count()).select_from(tables.pool)) == 0
    assert new.secret == old.secret
    assert add_entry(new, "next") == 3


def test_a_postgres_backup_restores(open_supply, postgres_url, new_url, tmp_path):
    old = used(open_supply(database_url=postgres_url, secret=None))
    follow("pg_dump", tmp_path, new_url, database_url=postgres_url)
    assert_carried_over(old, open_supply(database_url=new_url, secret=None))


def test_a_backup_of_an_open_sqlite_file_is_whole(open_supply, tmp_path):
    old = used(open_supply(secret=None))
    follow("sqlite3", tmp_path)
    assert_carried_over(
        old, open_supply(database_url=f"sqlite:///{tmp_path}/backup.db", secret=None)
    )


def test_sqlite_moves_to_postgres(open_supply, new_url, tmp_path):
    old = used(open_supply(secret=None))
    follow('SAPPER_DATABASE_URL="$NEW" sapper migrate', tmp_path, new_url)
    assert_carried_over(old, open_supply(database_url=new_url, secret=None))
