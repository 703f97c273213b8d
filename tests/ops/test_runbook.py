"""The runbook's backups and its move to Postgres, run as they are written."""

import os
import re
import subprocess
from datetime import date
from pathlib import Path

import pytest
from sqlalchemy import delete, func, select

from sapper.engine.mode import Mode
from sapper.store import blocked_words, tables
from sapper.supply.calendar import Span
from sapper.supply.dailies import fill_dailies
from sapper.supply.pools import stock_pool
from sapper.supply.replace import find_successors, replace_daily
from tests.support.compose import ROOT
from tests.support.live import environment
from tests.support.processes import SAPPER, find_program
from tests.support.servers import Postgres, answering, local_postgres, postgres_program

BLOCKS = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/operating.md").read_text(), re.DOTALL)
EDITORS = (tables.replaced_dailies, tables.blocked_words, tables.changes)
KEPT = (tables.secrets, tables.dailies, tables.entries, tables.spent_tickets, *EDITORS)
ENTRY = {"mode": "expert", "week": "2026-W52", "ms": 50_000, "bbbv": 150, "key_hash": "0" * 64}


@pytest.fixture(scope="module")
def postgres():
    """Never a container's, since this machine's pg_dump would refuse a newer server."""
    with answering(Postgres, lambda port: local_postgres(port, ["-c", "fsync=off"])) as server:
        yield server


@pytest.fixture
def new_url(postgres):
    with postgres.database() as url:
        yield url


def follow(start, folder, new_url=None, **settings):
    [block] = [block for block in BLOCKS if block.startswith(start)]
    env = environment(folder, **settings) | {"NEW": new_url or ""}
    programs = [SAPPER]
    if new_url:
        programs.append(Path(postgres_program("psql")))
    if "sqlite3" in block:
        programs.append(Path(find_program("sqlite3")))
    env["PATH"] = os.pathsep.join([*(str(program.parent) for program in programs), env["PATH"]])
    subprocess.run(["bash", "-eo", "pipefail", "-c", block], env=env, cwd=folder, check=True)


def add_entry(context, name):
    with context.database.write() as connection:
        return connection.scalar(
            tables.entries.insert().values(name=name, **ENTRY).returning(tables.entries.c.id)
        )


def used(context):
    fill_dailies(context, Span.of(date(2026, 11, 1), 30))
    replace_daily(context, find_successors(context.secret, date(2099, 1, 1), None), "a test")
    stock_pool(context, Mode.parse("beginner-ng"))
    add_entry(context, 'Zoë, "the" \\. 1st')
    removed = add_entry(context, "removed")
    with context.database.write() as connection:
        connection.execute(delete(tables.entries).where(tables.entries.c.id == removed))
        connection.execute(tables.spent_tickets.insert().values(signature="s", expires_at=1.5))
        blocked_words.put(connection, blocked_words.BlockedWord("zoe", "Zoë", whole=True))
    return context


def assert_carried_over(old, new):
    with old.database.read() as before, new.database.read() as after:
        for table in KEPT:
            rows = select(table).order_by(*table.primary_key)
            assert after.execute(rows).all() == before.execute(rows).all() != []
        assert after.scalar(select(func.count()).select_from(tables.pool)) == 0
    assert new.secret == old.secret
    assert add_entry(new, "next") == 3


def test_a_postgres_backup_restores(open_context, postgres_url, new_url, tmp_path):
    old = used(open_context(database_url=postgres_url, secret=None))
    follow("pg_dump", tmp_path, new_url, database_url=postgres_url)
    assert_carried_over(old, open_context(database_url=new_url, secret=None))


def test_a_backup_of_an_open_sqlite_file_is_whole(open_context, tmp_path):
    old = used(open_context(secret=None))
    follow("sqlite3", tmp_path)
    assert_carried_over(
        old, open_context(database_url=f"sqlite:///{tmp_path}/backup.db", secret=None)
    )


def test_sqlite_moves_to_postgres(open_context, new_url, tmp_path):
    old = used(open_context(secret=None))
    follow('SAPPER_DATABASE_URL="$NEW" sapper migrate', tmp_path, new_url)
    assert_carried_over(old, open_context(database_url=new_url, secret=None))
