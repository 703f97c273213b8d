"""Postgres as it is deployed: shared with other sessions, and often behind a pooler."""

import contextvars
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from sqlalchemy import func, select

from sapper.store import leaderboard
from sapper.store.cancellation import cancel_on_leaving
from sapper.store.database import Database, StoreError
from sapper.store.tables import secrets
from sapper.supply import jobs
from tests.support.pgbouncer import through_pgbouncer
from tests.support.waiting import wait_for

WAITING = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type IN ('Lock', 'Timeout')
"""


@pytest.fixture(params=["direct", "pgbouncer"])
def url(request, postgres_url):
    if request.param == "direct":
        yield postgres_url
    else:
        with through_pgbouncer(postgres_url) as pooled:
            yield pooled


@pytest.fixture
def waiting(postgres_url):
    """`waiting()` counts the backends that wait for a lock or sleep."""
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield lambda: connection.execute(WAITING).fetchone()[0]


@pytest.fixture
def locked_entries(open_context, postgres_url):
    open_context(database_url=postgres_url)
    with psycopg.connect(postgres_url) as holder:
        holder.execute("LOCK entries")
        yield holder


def read_table(database):
    with database.read() as connection:
        return leaderboard.fastest(connection, "expert", "2026-W52")


@pytest.mark.usefixtures("locked_entries")
def test_a_read_of_a_locked_table_leaves_no_backend_waiting(url, waiting):
    with Database(url, patience=2) as database, pytest.raises(StoreError, match="holds a lock"):
        read_table(database)
    assert waiting() == 0


@pytest.mark.usefixtures("locked_entries")
def test_requests_for_a_locked_table_do_not_pile_up(open_context, start_api, url, waiting):
    http = start_api(open_context(database_url=url))
    with ThreadPoolExecutor(12) as threads:
        answers = threads.map(http.get, ["/api/v1/leaderboard/expert"] * 12)
    assert {answer.status_code for answer in answers} == {503}
    wait_for(lambda: waiting() == 0, "the backends to stop waiting", seconds=30)


def test_the_server_ends_a_slow_statement(url, waiting):
    with (
        Database(url, patience=2) as database,
        pytest.raises(StoreError, match=r"statement timeout|no answer came"),
        database.read() as connection,
    ):
        connection.execute(select(func.pg_sleep(3600)))
    wait_for(lambda: waiting() == 0, "the statement to end", seconds=30)


def test_a_query_that_is_given_up_is_cancelled_and_its_connection_still_works(
    url, waiting, locked_entries
):
    with Database(url, patience=120) as database, ThreadPoolExecutor() as threads:
        with cancel_on_leaving():
            read = threads.submit(contextvars.copy_context().run, read_table, database)
            wait_for(waiting, "the read to wait for the lock")
        with pytest.raises(StoreError, match="due to user request"):
            read.result()
        assert waiting() == 0
        locked_entries.rollback()
        assert read_table(database) == []


def test_work_that_was_given_up_before_its_turn_does_not_start(context):
    with cancel_on_leaving():
        given_up = contextvars.copy_context()
    with pytest.raises(StoreError, match="no longer awaited"):
        given_up.run(read_table, context.database)


def test_migrations_jobs_and_many_readers_work_through_pgbouncer(open_context, postgres_url):
    with through_pgbouncer(postgres_url) as url, ThreadPoolExecutor(8) as threads:
        context = open_context(database_url=url, first_daily="2026-11-01", secret=None)
        assert list(threads.map(read_table, [context.database] * 160)) == [[]] * 160
        list(threads.map(lambda job: jobs.run(context, job), jobs.plan(context)))
        assert jobs.plan(context) == []
        with psycopg.connect(url) as other:
            assert other.execute("SHOW statement_timeout").fetchone() == ("0",)


def test_writes_resume_once_the_database_is_no_longer_read_only(open_context, postgres_url):
    open_context(database_url=postgres_url)
    row = secrets.insert().values(name="kept", value="")
    with psycopg.connect(postgres_url, autocommit=True) as admin, Database(postgres_url) as ours:
        alter = f"ALTER DATABASE {admin.info.dbname} SET default_transaction_read_only"
        admin.execute(f"{alter} = on")
        with pytest.raises(StoreError, match="It is read-only"), ours.write() as connection:
            connection.execute(row)
        admin.execute(f"{alter} = off")
        with ours.write() as connection:
            connection.execute(row)
        assert admin.execute("SELECT name FROM secrets").fetchall() == [("kept",)]
