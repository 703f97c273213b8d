"""An ordinary player beside one greedy client, for each of the worst loads that are known.

The server has its usual rate limit, and at most 1,024 open files. Clients are told apart by their
addresses in 127.0.0.0/8, which needs Linux.
"""

import json
import pickle
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from typing import Any

import psutil

from ops.bench._deployment import stocked_embedded
from ops.bench._greed import Greed, Load
from ops.bench._loads import loads
from ops.bench._positions import stalled
from ops.bench.result import Result
from sapper.engine.analysis.verdicts import analyze_position
from sapper.engine.board import Board, Layout
from sapper.engine.generation.search import find_boards
from sapper.engine.play.game import Action, Game, Outcome
from sapper.engine.size import EXPERT
from sapper.settings import Settings
from tests.support.live import LiveServer
from tests.support.wins import spread_over

SECONDS = 8.0  # for each load, which gives over a hundred samples of each kind
PAUSE_SECONDS = 0.01  # between the player's requests
GAMES = 20
RATE_LIMIT = Settings.model_fields["rate_limit"].default

Ask = tuple[str, dict[str, Any] | None]  # a path, and what to post to it


@dataclass
class Experience:
    complete: list[bool] = field(default_factory=list)  # of verdicts, hints and reviews
    board_ms: list[float] = field(default_factory=list)  # of boards and links
    megabytes: float = 0


def run() -> list[Result]:
    rounds, results = _rounds(), []
    with stocked_embedded(rate_limit=RATE_LIMIT, open_files=1024) as server:
        chosen = {"No other client": Load([], 0)} | loads(server.http)
        for number, (name, load) in enumerate(chosen.items()):
            # New addresses each time, so that no load starts with its allowance or credit spent.
            with _beside(Greed(load, f"127.1.{number}.1", _port(server), SECONDS)) as heard:
                seen = _play(server, f"127.2.{number}.1", rounds)
            results += _results(name, seen, heard)
    return results


def _results(name: str, seen: Experience, heard: dict[str, int]) -> list[Result]:
    share = 100 * statistics.mean(seen.complete)
    p99 = statistics.quantiles(seen.board_ms, n=100, method="inclusive")[-1]
    usual = f"median {statistics.median(seen.board_ms):.1f} ms"
    greedy = ", ".join(f"{count:,} × {what}" for what, count in sorted(heard.items()))
    return [
        Result(name, [share], "% complete", at_least=99, note=f"of {len(seen.complete)}"),
        Result("  boards and links, p99", [p99], "ms", at_most=50, note=usual),
        Result("  memory", [seen.megabytes], "MB", at_most=400, note=greedy),
    ]


@contextmanager
def _beside(greed: Greed) -> Iterator[dict[str, int]]:
    """Yields what the greedy client heard, which is filled in when it has finished."""
    command, heard = [sys.executable, "-m", "ops.bench._greed"], dict[str, int]()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin
        assert process.stdout
        with process.stdin:
            pickle.dump(greed, process.stdin)
        process.stdout.readline()
        yield heard
        heard.update(json.load(process.stdout))


def _play(server: LiveServer, address: str, rounds: list[list[Ask]]) -> Experience:
    seen, process = Experience(), psutil.Process(server.process.pid)
    until = time.monotonic() + SECONDS
    for asks in cycle(rounds):
        if time.monotonic() > until:
            break
        link = HTTPConnection("127.0.0.1", _port(server), timeout=10, source_address=(address, 0))
        with closing(link):  # a new connection for each round: getting in counts too
            for path, body in asks:
                time.sleep(PAUSE_SECONDS)
                started = time.perf_counter()
                answer = _ask(link, path, body)
                if body:
                    seen.complete.append(answer.get("complete", False))
                else:
                    is_graded = answer.get("grade") in ("single", "pair")
                    took = time.perf_counter() - started if is_graded else 10
                    seen.board_ms.append(1000 * took)
                seen.megabytes = max(seen.megabytes, process.memory_info().rss / 1e6)
    return seen


def _ask(link: HTTPConnection, path: str, body: dict[str, Any] | None) -> dict[str, Any]:
    """The answer's JSON, which is empty if none came."""
    try:
        method, data = ("POST", json.dumps(body).encode()) if body else ("GET", None)
        link.request(method, f"/api/v1/{path}", data, {"Content-Type": "application/json"})
        return dict(json.load(link.getresponse()))
    except (OSError, HTTPException):
        link.close()
        return {}


def _rounds() -> list[list[Ask]]:
    """What follows each Expert game. The player goes through them as fast as a hundred would."""
    rounds: list[list[Ask]] = []
    boards = find_boards(EXPERT, GAMES, seed=1).boards()
    for board, position in zip(boards, stalled(GAMES), strict=False):
        row, col = divmod("".join(position.rows).index("?"), position.width)
        rounds.append(
            [
                ("boards/next?size=expert", None),
                ("hint", position.to_dict()),
                (f"boards/{board.code}", None),
                ("analysis", position.to_dict() | {"dig": {"row": row, "col": col}}),
                ("boards/next?size=20x12x50", None),
                ("review", {"code": board.code, "moves": _won_by_logic(board)}),
            ]
        )
    return rounds


def _won_by_logic(board: Board) -> object:
    assert board.start
    game, digs = Game(Layout(board.rows, board.start)), [board.start]
    game.press(Action.DIG, board.start)
    while game.outcome is Outcome.UNFINISHED:
        safe = analyze_position(game.position()).safe
        digs += [tile for tile in safe if game.press(Action.DIG, tile)]
    return spread_over(90_000, digs)


def _port(server: LiveServer) -> int:
    return server.http.base_url.port or 80
