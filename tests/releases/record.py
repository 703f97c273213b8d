"""Writes this release's folder of samples by using the product. Run it as a module."""

import json
import pickle
import re
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path

from sqlalchemy import select

from sapper import engine
from sapper.api.leaderboard.tables import Week
from sapper.engine.board import Layout
from sapper.engine.generation.grading import measure
from sapper.store import tables
from sapper.store.database import Database
from tests.releases import browsing
from tests.releases.samples import HERE, ask, library_objects, printed
from tests.releases.surface import surface
from tests.support.browser import DESKTOP, chromium
from tests.support.live import OPS_TOKEN, environment, serving
from tests.support.player import Player
from tests.support.processes import SAPPER
from tests.support.servers import postgres_program, postgres_server
from tests.support.wins import deal, spread_over, winning_digs

FOLDER = HERE / version("sapper")
DAYS = ["--from", "2026-11-01", "--days", "20"]
UNSTORED_DAY = ["--from", "2090-01-01", "--days", "1"]
POSITION = {"rows": ["??????", "121???"], "mines": 3}


def save(name, value):
    (FOLDER / name).write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n")


def run(*arguments, env=None, text=""):
    command = [SAPPER, *arguments]
    return subprocess.run(
        command, env=env, input=text, capture_output=True, text=True, check=True
    ).stdout


def get(url):
    return {"method": "GET", "url": f"/api/v1/{url}"}


def post(url, **body):
    return {"method": "POST", "url": f"/api/v1/{url}", **body}


def record_boards():
    boards = [
        *(
            engine.generate(size, seed=1)[0]
            for size in ("beginner", "expert", "5x5x1", "30x24x251")
        ),
        *engine.generate("intermediate", seed=1, hard=True),
    ]
    boards.append(measure(Layout(boards[1].rows, None)))
    save("codes.json", [board.to_dict() for board in boards])
    return boards[0]


def record_meanings(server, board):
    moves = spread_over(9000, winning_digs(board))
    requests = [
        {"method": "GET", "url": "/healthz"},
        {"method": "GET", "url": "/api/v1/ops/health"},
        *map(get, ["daily/2026-11-01", "daily/1999-01-01", "daily/2999-01-01", "boards/cut"]),
        *map(get, ["boards/next?size=9x9x11&grade=deep", f"boards/{board.code}"]),
        *(get(f"boards/{board.code}/file?format={it}") for it in ("mbf", "abf", "tatham", "text")),
        post("boards/import", content="9x9:4,4,m00b7d48a3e0231c419200"),
        *(post("analysis", json=POSITION | {"dig": {"row": 0, "col": col}}) for col in (0, 1, 4)),
        post("analysis", json={"rows": ["??", "11"], "mines": 1, "dig": {"row": 0, "col": 0}}),
        post("analysis", json={"rows": ["??", "12"], "mines": 1}),
        post("hint", json=POSITION),
        post("hint", json={"rows": ["??", "11"], "mines": 1}),
        post("review", json={"code": board.code, "moves": moves}),
    ]
    save("requests.json", [{"request": it, "answer": ask(server.http, it)} for it in requests])
    commands = [
        ("generate --size expert --count 2 --seed 7 --jobs 2", ""),
        ("generate --size beginner --count 1 --seed 7 --grade deep --format tatham", ""),
        (f"check - --json --start {board.start.row + 1},{board.start.col + 1}", board.rows),
        ("analyze - --mines 3 --dig 1,5 --json", POSITION["rows"]),
    ]
    runs = [{"arguments": line.split(), "input": "\n".join(rows)} for line, rows in commands]
    for each in runs:
        each["output"] = printed(run(*each["arguments"], text=each["input"]))
    save("commands.json", runs)
    metrics = server.http.get("/metrics", headers={"Authorization": f"Bearer {OPS_TOKEN}"}).text
    sentences = surface(server.http.get("/openapi.json").json(), metrics)
    (FOLDER / "surface.txt").write_text("".join(f"{each}\n" for each in sorted(sentences)))


def record_database(kind, folder, url, copy):
    """Use a database that makes its own secret, `copy` it, and note what it then holds."""
    settings = {"database_url": url, "secret": None, "first_daily": None, "pool_size": 3}
    env = environment(folder, **settings)
    run("migrate", env=env)
    run("dailies", "fill", *DAYS, env=env)
    with serving(folder, days_ahead=1, **settings) as server:
        ticket, layout = deal(server.http, "beginner-ng")
        time.sleep(4)  # a game cannot be longer than its ticket's age
        win = {"ticket": ticket, "name": "Zoë 💣", "moves": spread_over(3900, winning_digs(layout))}
        entry = server.http.post("/api/v1/leaderboard", json=win).raise_for_status().json()
        requests = [get("daily/2026-11-02"), get(f"leaderboard/beginner-ng?week={Week.current()}")]
        answers = [{"request": each, "answer": ask(server.http, each)} for each in requests]
    copy()
    with Database(url) as database, database.read() as connection:
        pool = [list(row) for row in connection.execute(select(tables.pool.c["mode", "code"]))]
    export = run("dailies", "export", *DAYS, env=env)
    (FOLDER / f"{kind}-dailies.jsonl").write_text(export)
    run("dailies", "fill", *UNSTORED_DAY, env=env)
    (later,) = printed(run("dailies", "export", *UNSTORED_DAY, env=env))
    save(f"{kind}.json", {"answers": answers, "entry": entry, "pool": pool, "unstored": later})


def record_databases(folder):
    def copy_sqlite():
        with closing(sqlite3.connect(folder / "sapper.db")) as database:
            database.execute("VACUUM INTO ?", [str(FOLDER / "sqlite.db")])

    def dump_postgres():
        options = ["--inserts", "--no-owner", "--no-privileges"]
        dump = subprocess.check_output([postgres_program("pg_dump"), *options, url], text=True)
        # Without psql's own commands, so that any driver can restore it.
        (FOLDER / "postgres.sql").write_text(re.sub(r"^(\\|--).*\n+", "", dump, flags=re.MULTILINE))

    record_database("sqlite", folder, f"sqlite:///{folder}/sapper.db", copy_sqlite)
    with postgres_server() as server, server.database() as url:
        record_database("postgres", folder, url, dump_postgres)


def record_browser(server):
    with chromium() as browser:
        context = browser.new_context(**DESKTOP, service_workers="block", reduced_motion="reduce")
        player = Player(context.new_page(), server.url)
        player.freeze_time(browsing.WHEN - timedelta(days=1))
        for fragment in ("beginner-ng", "beginner-hard", "12x10x20", "daily"):
            player.open(fragment).start().wait(7000)
            player.win()
        player.open("expert").start().hit_mine()
        player.choose("Dark")
        player.page.clock.pause_at(browsing.WHEN.timestamp() - 60)
        for fragment in browsing.SAVED_GAMES:
            player.open(fragment).start().wait(5000)
            player.flag(*player.covered("*")[0])
        player.hit_mine()  # a strike
        player.reload()
        save("browser-seen.json", browsing.seen(player))
        save("records-export.json", browsing.exported(player))
        save("browser-storage.json", player.page.evaluate("({...localStorage})"))


if __name__ == "__main__":
    FOLDER.mkdir()  # a release's samples are never made again
    (HERE / "pickles" / f"{FOLDER.name}.pickle").write_bytes(pickle.dumps(library_objects()))
    with tempfile.TemporaryDirectory() as scratch:
        with serving(Path(scratch, "meanings")) as live:
            record_meanings(live, record_boards())
            record_browser(live)
        record_databases(Path(scratch))
