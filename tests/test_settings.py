import os
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from sapper.settings import Settings, SettingsError, load_settings


@pytest.fixture(autouse=True)
def _clean_environment(monkeypatch):
    for name in [name for name in os.environ if name.startswith("SAPPER_")]:
        monkeypatch.delenv(name)


def test_defaults():
    settings = load_settings()
    assert settings.first_daily == date(2026, 11, 1)
    assert settings.leaderboard
    assert settings.redis_url is None
    assert settings.trusted_proxies == ()


def test_switches_and_lists(monkeypatch):
    monkeypatch.setenv("SAPPER_RATE_LIMIT", "off")
    monkeypatch.setenv("SAPPER_LEADERBOARD", "off")
    monkeypatch.setenv("SAPPER_REDIS_URL", "")
    monkeypatch.setenv("SAPPER_TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8")
    settings = load_settings()
    assert (settings.rate_limit, settings.leaderboard, settings.redis_url) == (None, False, None)
    assert list(map(str, settings.trusted_proxies)) == ["127.0.0.1/32", "10.0.0.0/8"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SAPPER_DATABASE_URL", "mysql://me:hunter2@localhost/sapper"),
        ("SAPPER_REDIS_URL", "hunter2"),
        ("SAPPER_REDIS_URL", "rediss://:hunter2@127.0.0.1/0?ssl_cert_reqs=never"),
        ("SAPPER_REDIS_URL", "redis://:hunter2@127.0.0.1/0?ssl_cert_reqs=none"),
        ("SAPPER_OPS_TOKEN", " \n"),
        ("SAPPER_FIRST_DAILY", "2026-13-01"),
        ("SAPPER_FIRST_DAILY", "86400"),
        ("SAPPER_RATE_LIMIT", "fast"),
        ("SAPPER_RATE_LIMIT", "0"),
        ("SAPPER_TRUSTED_PROXIES", "nginx"),
        ("SAPPER_LEADERBOARD", "perhaps"),
        ("SAPPER_SECRET_FILE", "no-such-file"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_without_its_secrets(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError, match=name) as caught:
        load_settings()
    assert "\n" not in str(caught.value)
    assert "hunter2" not in str(caught.value)


def test_a_secret_comes_from_a_file_however_it_was_saved(monkeypatch, tmp_path):
    (tmp_path / "secret").write_bytes(b"\xef\xbb\xbfhunter2\r\n")
    monkeypatch.setenv("SAPPER_SECRET_FILE", str(tmp_path / "secret"))
    settings = load_settings()
    assert settings.secret.get_secret_value() == "hunter2"
    assert "hunter2" not in repr(settings)

    monkeypatch.setenv("SAPPER_SECRET", "another")
    with pytest.raises(SettingsError, match="not both"):
        load_settings()


def test_racing_starts_agree_on_one_private_ops_token(tmp_path):
    settings = Settings(data_dir=tmp_path / "new")
    with ThreadPoolExecutor(8) as pool:
        tokens = set(pool.map(lambda _: settings.resolve_ops_token(), range(8)))
    assert len(tokens) == 1
    assert (tmp_path / "new" / "ops-token").stat().st_mode & 0o077 == 0


def test_an_unwritable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SettingsError, match="Cannot write to the data folder"):
        Settings(data_dir=tmp_path / "file" / "data").resolve_database_url()
