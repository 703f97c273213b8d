"""The failure tests mean something only if these servers really go away and come back."""

import psycopg
import pytest


@pytest.mark.parametrize("outage", ["stop", "kill", "freeze"])
def test_postgres_goes_away_and_comes_back_with_its_data(postgres, postgres_url, outage):
    with psycopg.connect(postgres_url) as connection:
        connection.execute("CREATE TABLE kept AS SELECT 7 AS number")

    getattr(postgres, outage)()
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(postgres_url, connect_timeout=2)

    postgres.start()
    with psycopg.connect(postgres_url) as connection:
        assert connection.execute("SELECT number FROM kept").fetchall() == [(7,)]


def test_a_killed_redis_comes_back_empty(redis):
    with redis.client() as client:
        client.set("lost", 1)
    redis.kill()
    redis.start()
    with redis.client() as client:
        assert client.dbsize() == 0
