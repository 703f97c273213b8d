import ssl

import pytest

from sapper.generator.broker import make_app
from sapper.settings import Settings


@pytest.mark.parametrize("command", ["worker", "scheduler"])
@pytest.mark.parametrize("url", [None, "redis://:hun/ter2@127.0.0.1/0", "redis://127.0.0.1/jobs"])
def test_without_a_usable_redis_url_the_commands_name_the_setting(
    sapper, monkeypatch, command, url
):
    monkeypatch.setattr("sapper.logs.configure_logs", lambda: None)
    status, _, message = sapper(command, redis_url=url)
    assert status == 1
    assert "SAPPER_REDIS_URL" in message
    assert "hun" not in message
    assert message.count("\n") == 1


def test_the_broker_is_the_one_that_was_set_and_its_certificate_is_checked(monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_URL", "redis://127.0.0.1:1/0")
    with make_app(Settings(redis_url="rediss://:p%2Fw@[::1]:2/3")) as app:
        for connection in (app.connection_for_read(), app.connection_for_write()):
            assert (connection.port, connection.password) == (2, "p/w")
            assert connection.ssl == {"ssl_cert_reqs": ssl.CERT_REQUIRED}
