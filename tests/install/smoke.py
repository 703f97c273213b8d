"""Installs the last commit as a stranger would, and uses it: `make test-install`.

SAPPER_TEST_PYTHON names the Python to install into. Run by root, it must be one that `nobody` can
reach.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx2
import pytest

from tests.support.live import LiveServer
from tests.support.processes import Process, free_port

ROOT = Path(__file__).parents[2]
PYTHON = os.environ.get("SAPPER_TEST_PYTHON", sys.executable)
USER = "nobody" if os.getuid() == 0 else None


@pytest.fixture
def folder():
    """Apart from pytest's own folders, which another user cannot enter."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


def install(source, folder):
    subprocess.run([PYTHON, "-m", "venv", folder / "venv"], check=True)
    pip = [folder / "venv/bin/pip", "--quiet"]
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, package], check=True)
        (package,) = folder.glob("*.whl")
    subprocess.run([*pip, "install", package], check=True)
    subprocess.run(["chmod", "-R", "a-w", folder / "venv"], check=True)
    return folder / "venv/bin/sapper"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_serves_from_a_read_only_install(source, folder):
    sapper, home = install(source, folder), folder / "home"
    home.mkdir()
    if USER:
        shutil.chown(home, USER)
    place = {"env": {"HOME": str(home)}, "cwd": Path("/"), "user": USER}

    def run(*arguments):
        with Process(sapper, *arguments, **place) as process:
            assert process.wait() == 0, process.output
            return process.output

    for is_first_start in (True, False):
        port = free_port()
        with (
            Process(sapper, "serve", "--port", port, **place) as process,
            httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http,
        ):
            LiveServer(str(http.base_url), process, {}, http).wait_until_ready()
            assert ("Compiling" in process.output) is is_first_start
            token = (home / ".local/share/sapper/ops-token").read_text().strip()
            for path in ("/", "/main.js", "/numbers/audit.json", "/ops", "/api/v1/ops/health"):
                headers = {"Authorization": f"Bearer {token}"}
                assert http.get(path, headers=headers, follow_redirects=True).is_success, path
            assert http.get("/api/v1/daily/2026-11-01").json()["grade"] == "pair"
            assert http.get("/api/v1/boards/next?size=expert&grade=deep").json()["grade"] == "deep"
            process.stop()
            assert "Traceback" not in process.output
    assert "All 3,650" in run("dailies", "fill", "--from", "2026-11-01", "--days", 3650)
    passed = re.search(r"([\d,]+) of \1 stored Dailies passed", run("dailies", "verify"))
    assert int(passed[1].replace(",", "")) >= 3650
