"""The suite on other people's machines: with Docker, with a broken one, or short of programs."""

import shutil
import subprocess
import sys

import pytest

from tests.support.compose import ROOT
from tests.support.processes import clean_environment, find_program
from tests.support.servers import POSTGRES_IMAGE, REDIS_IMAGE, postgres_program
from tests.support.stand_in_engine import stand_in_engine

SERVER_TESTS = "tests/support/test_servers.py"
PROMTOOL_TEST = "tests/ops/test_files.py::test_promtool_passes"


@pytest.fixture
def engine():
    find_program("redis-server")
    postgres_program("initdb")
    with stand_in_engine() as running:
        yield running


def run_tests(*arguments, **variables):
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *arguments]
    env = clean_environment(**variables)
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)


def run_on(engine, home, *arguments):
    """With a home of its own, so that no settings file can name another engine."""
    return run_tests(
        *arguments,
        DOCKER_HOST=engine.url,
        HOME=home,
        DOCKER_CONFIG=home,
        DOCKER_AUTH_CONFIG="",
        TESTCONTAINERS_RYUK_DISABLED="true",
    )


def test_servers_run_in_containers_that_only_this_machine_can_reach(engine, tmp_path):
    run = run_on(engine, tmp_path, SERVER_TESTS)
    assert run.returncode == 0, run.stdout
    assert "local servers" not in run.stdout
    assert [each["Image"] for each in engine.created] == [POSTGRES_IMAGE, REDIS_IMAGE]
    bound = [each["HostConfig"]["PortBindings"].values() for each in engine.created]
    assert [binding["HostIp"] for ports in bound for [binding] in ports] == ["127.0.0.1"] * 2
    assert engine.removed == {0, 1}


def test_if_containers_cannot_start_local_servers_are_used_and_the_run_says_so(engine, tmp_path):
    engine.has_registry = False
    run = run_on(engine, tmp_path, SERVER_TESTS, "-k", "redis")
    assert run.returncode == 0, run.stdout
    assert "1 passed" in run.stdout
    assert "so the tests use local servers" in run.stdout
    assert "the registry is out of reach" in run.stdout


@pytest.mark.parametrize(
    ("ci", "status", "outcome"), [("", 0, "2 skipped"), ("true", 1, "2 failed")]
)
def test_a_missing_program_skips_its_tests_by_name_but_fails_in_ci(tmp_path, ci, status, outcome):
    run = run_tests(PROMTOOL_TEST, PATH=tmp_path, CI=ci)
    assert run.returncode == status, run.stdout
    assert outcome in run.stdout
    assert "promtool is not installed" in run.stdout


@pytest.mark.parametrize(
    ("options", "ci", "status"), [(["--optional"], "", 0), (["--optional"], "true", 1), ([], "", 1)]
)
def test_without_apt_make_goes_on_only_for_optional_packages_outside_ci(
    tmp_path, options, ci, status
):
    for name in ("bash", "id"):
        (tmp_path / name).symlink_to(shutil.which(name))
    command = [ROOT / "ops/require.sh", *options, "wget"]
    env = {"PATH": str(tmp_path), "CI": ci}
    run = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert run.returncode == status
    assert "wget" in run.stderr
