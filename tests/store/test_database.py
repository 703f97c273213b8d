import sqlite3
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import func, select

from sapper.store import database as database_module
from sapper.store.database import POOL_SIZE, Database, StoreError
from sapper.store.tables import secrets
from tests.support.processes import free_port


def answers(database):
    with database.read() as connection:
        return connection.scalar(select(1)) == 1


def test_a_write_that_fails_leaves_nothing(context):
    row = secrets.insert().values(name="twice", value="private words")
    with pytest.raises(StoreError) as failure, context.database.write() as connection:  # noqa: PT012
        connection.execute(row)
        connection.execute(row)
    assert "private words" not in str(failure.value.__cause__)
    with context.database.read() as connection:
        assert connection.scalar(select(func.count()).select_from(secrets)) == 0


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_postgres_urls_work_as_hosting_services_print_them(postgres_url, scheme):
    with Database(postgres_url.replace("postgresql", scheme) + "?sslmode=disable") as database:
        assert answers(database)


def test_an_unreachable_server_is_named_in_one_line_without_its_password():
    port = free_port()
    with pytest.raises(StoreError, match=f"127.0.0.1:{port}/game.*refused") as failure:
        answers(Database(f"postgresql://me:hunter2@127.0.0.1:{port}/game"))
    assert "hunter2" not in str(failure.value)
    assert "\n" not in str(failure.value)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hunter2@127.0.0.1:port/game",
        "postgresql://me:p@hunter2@127.0.0.1/game",
        "sqlite://hunter2/game.db",
        "sqlite://",
        "sqlite:///:memory:",
    ],
)
def test_an_unusable_url_is_refused_and_not_repeated(url):
    with pytest.raises(StoreError, match="The database URL") as failure:
        Database(url)
    assert "hunter2" not in str(failure.value)


def test_a_silent_postgres_is_given_up_on_and_found_again(postgres, postgres_url):
    with Database(postgres_url, patience=2) as database:
        with pytest.raises(StoreError, match="no answer came"), database.read() as connection:  # noqa: PT012
            postgres.freeze()
            connection.execute(select(1))
        postgres.start()
        assert answers(database)


def test_a_stalled_writer_loses_its_locks(open_context, postgres_url):
    database = open_context(database_url=postgres_url).database
    row = secrets.insert().values(name="contested", value="")
    with (  # noqa: PT012
        Database(postgres_url, patience=2) as stalled,
        pytest.raises(StoreError, match=r"idle-in-transaction|closed"),
        stalled.write() as idle,
    ):
        idle.execute(row)
        with database.write() as connection:
            connection.execute(row)
    with database.read() as connection:
        assert connection.scalars(select(secrets.c.name)).all() == ["contested"]


def test_a_restart_of_postgres_goes_unnoticed(postgres, postgres_url):
    with Database(postgres_url) as database:
        assert answers(database)
        postgres.stop()
        postgres.start()
        assert answers(database)


def test_a_locked_file_can_be_read_and_says_why_it_cannot_be_written(open_context):
    url = open_context().settings.resolve_database_url()
    with Database(url, patience=0.05) as database, closing(sqlite3.connect(str(database))) as other:
        other.execute("BEGIN EXCLUSIVE")
        with database.read() as connection:
            assert connection.execute(select(secrets)).all() == []
        with pytest.raises(StoreError, match="Another program holds its lock"), database.write():
            pass
        other.rollback()
        with database.write() as connection:
            assert connection.execute(secrets.insert().values(name="a", value="b")).rowcount == 1


def test_a_full_disk_is_named_and_loses_nothing(open_context):
    database = open_context().database
    with database.write() as connection:
        connection.execute(secrets.insert().values(name="kept", value="small"))
    with pytest.raises(StoreError, match="Free some disk space"), database.write() as connection:  # noqa: PT012
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        connection.execute(secrets.insert().values(name="lost", value="x" * 100_000))
    with database.read() as connection:
        assert connection.scalars(select(secrets.c.name)).all() == ["kept"]


def test_no_caller_waits_for_ever_for_a_connection(tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "CONNECT_SECONDS", 0.05)
    with Database(f"sqlite:///{tmp_path / 'sapper.db'}") as database, ExitStack() as held:
        for _ in range(POOL_SIZE):
            held.enter_context(database.read())
        with pytest.raises(StoreError, match="connections are busy"):
            answers(database)


def test_the_file_is_private_in_a_folder_that_is_not(open_context, tmp_path):
    open_context(secret=None)
    files = [tmp_path / name for name in ("sapper.db", "sapper.db-wal")]
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600, 0o600]


def test_the_data_folder_may_have_any_name(open_context, tmp_path):
    folder = tmp_path / "100%25 sure? #1 é"
    context = open_context(data_dir=folder)
    assert str(context.database) == str(folder / "sapper.db")
    assert (folder / "sapper.db").is_file()


def test_nothing_is_written_to_a_file_that_has_gone(open_context, tmp_path):
    database, file = open_context().database, tmp_path / "sapper.db"
    moved = file.rename(tmp_path / "moved.db")
    with pytest.raises(StoreError, match="deleted, moved or replaced"), database.write():
        pass
    assert not file.exists()
    file.touch()
    with pytest.raises(StoreError, match="deleted, moved or replaced"):
        answers(database)
    moved.replace(file)
    assert answers(database)


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("migrate",), ("dailies", "verify")])
def test_an_old_sqlite_is_refused_in_one_line(sapper, monkeypatch, tmp_path, command):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    status, _, message = sapper(*command)
    assert (status, message.count("\n")) == (1, 1)
    assert "needs SQLite 3.35 or newer, and this Python has 3.34.1" in message
    assert not (tmp_path / "sapper.db").exists()
