"""The worst that one client can do to each route, and to the server under them."""

import json
from collections.abc import Iterator
from datetime import timedelta
from random import Random

import httpx2

from ops.bench import _positions
from ops.bench._bodies import ODD_JSON
from ops.bench._greed import Load, Manner
from sapper.engine.board import MINE, SAFE, Layout
from sapper.engine.code import encode
from sapper.engine.formats.replays.recording import MAX_BYTES
from sapper.engine.play.replay import MAX_MOVES
from sapper.engine.size import Tile
from sapper.supply.calendar import newest_public_day
from tests.support.odd_files import ODD_FILES, ODD_REPLAYS
from tests.support.wins import deal

MEBIBYTE = 2**20
Loads = Iterator[tuple[str, Load]]


def loads(http: httpx2.Client) -> dict[str, Load]:
    return dict(
        (*_analyses(), *_boards(), *_replays(), *_leaderboard(http), *_pages(), *_sockets())
    )


def get(path: str, headers: str = "", method: str = "GET") -> bytes:
    return f"{method} {path} HTTP/1.1\r\nHost: sapper\r\n{headers}\r\n".encode()


def post(path: str, body: object) -> bytes:
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    headers = f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n"
    return get(path, headers, "POST") + data


def _analyses() -> Loads:
    lattices = [lattice.to_dict() for lattice in _positions.lattices()]
    for route in ("analysis", "hint", "advice"):
        yield f"Lattices to {route}", Load([post(f"/api/v1/{route}", each) for each in lattices])
    open_field = {"rows": ["?" * 6] * 5, "mines": 4}  # whose search uses all the time it gets
    searches = [post(f"/api/v1/{route}", open_field) for route in ("advice", "hint")]
    yield "Long searches for advice", Load(searches, 64)
    layout = _tangled()
    start = [_move("dig", Tile(1, 1))]
    flags = start + [_move("flag", Tile(0, 0))] * (MAX_MOVES - 1)
    long = post("/api/v1/review", {"rows": layout.rows, "moves": flags})
    yield "5,000-move reviews, 15 a second", Load([long], 15, pause=1)
    digs = [_move("dig", Tile(row, col)) for row in range(1, 24, 2) for col in range(1, 30, 2)]
    hard = post("/api/v1/review", {"rows": layout.rows, "moves": digs})
    yield "Long and tangled reviews", Load([long, hard])
    bodies = [make(MEBIBYTE) for make in ODD_JSON.values()]
    yield "1 MiB of odd JSON to analysis", Load([post("/api/v1/analysis", b) for b in bodies], 32)
    strings = ODD_JSON["too many strings"](MEBIBYTE)
    yield "1 MiB of strings outside /api/", Load([post("/", strings)], 32)
    costly = [post("/api/v1/analysis", lattices[0]), hard, _slow_import()]
    yield "Costly work, then hanging up", Load(costly, 8, Manner.HANGS_UP, pause=0.05)
    yield "Every kind of costly work at once", Load([*costly, long], 128)


def _boards() -> Loads:
    quadratic = b"{" + b" " * 500_000 + b'"boards":[\n' + b"{},\n" * 19_990
    yield "Import, a long first line", Load([post("/api/v1/boards/import", quadratic)], 1)
    for name, has_lines in (("long lines", False), ("many lines", True)):
        files = [make(MEBIBYTE - 100) for make in ODD_FILES.values()]
        files = [file for file in files if (file.count(b"\n") > 100) == has_lines]
        cut = [b"\n".join(file.split(b"\n")[:20_000])[:MEBIBYTE] for file in files]
        yield f"Import, {name}", Load([post("/api/v1/boards/import", file) for file in cut], 16)
    typed = "".join(
        f"Mines: {it.mines}\n" + "\n".join(it.rows) + "\n" for it in _positions.lattices()
    )
    typed_lattices = post("/api/v1/boards/import", typed.replace("?", "#").encode() * 20)
    yield "Import, lattices in other symbols", Load([typed_lattices], 16)
    yield "Import, 500 dense boards", Load([_slow_import()], 16)
    paths = ("/api/v1/boards/{}", "/api/v1/boards/{}/file?format=json")
    yield "Links to dense boards", Load([get(p.format(c)) for c in _dense() for p in paths], 256)
    yield "The densest Custom boards", Load([get("/api/v1/boards/next?size=30x24x251")], 256)
    yield "Hard boards", Load([get("/api/v1/boards/next?size=expert&grade=deep")], 256)
    days = (newest_public_day() - timedelta(back) for back in range(40, 640))
    yield "Dailies that are not in memory", Load([get(f"/api/v1/daily/{d}") for d in days], 256)


def _replays() -> Loads:
    files = [make(MAX_BYTES - 1000) for make in ODD_REPLAYS.values()]
    yield "2 MiB replays", Load([post("/api/v1/replays/import", file) for file in files], 16)
    layout = _tangled()
    chords = [_move("dig", Tile(1, 1)), *[_move("chord", Tile(1, 1))] * (MAX_MOVES - 2)]
    last = _move("dig", Tile(0, layout.rows[0].index(MINE))) | {"ms": 2**32 - 1}
    game = post("/api/v1/replays/export", {"rows": layout.rows, "moves": [*chords, last]})
    yield "The longest games to export", Load([game], 32)


def _leaderboard(http: httpx2.Client) -> Loads:
    ticket, _ = deal(http, "expert")
    moves = [_move("dig", Tile(4, 3))] + [_move("flag", Tile(0, 0))] * (MAX_MOVES - 1)
    win = post("/api/v1/leaderboard", {"ticket": ticket, "name": "Ada", "moves": moves})
    yield "5,000-move leaderboard posts", Load([win], 30)
    requests = [
        get("/api/v1/leaderboard/expert?distinct=name"),
        get("/api/v1/tickets/next?size=expert"),
        get("/api/v1/leaderboard/entries/1?key=wrong", method="DELETE"),
    ]
    yield "Tables, tickets and deletions", Load(requests, 256)


def _pages() -> Loads:
    paths = ("/", "/main.js", "/numbers/audit.json", "/docs", "/openapi.json")
    pages = [get(path, "Accept-Encoding: gzip\r\n") for path in paths]
    yield "Pages and the reference", Load(pages, 500)
    paths = ("/healthz", "/readyz", "/ops", "/metrics", "/api/v1/ops/health")
    yield "Probes, and ops with no token", Load([get(path) for path in paths], 500)
    heads = [
        get("/ops?" + "&".join(f"{number:x}" for number in range(13_000))),
        get("/ops?token=" + "%41" * 21_000),
        get("/ops?token=" + "%41" * 1000, 'Cookie: a="' + "\\101" * 1000 + "a" * 50_000 + '"\r\n'),
        get("/" + "%41" * 21_000),
        get("/ops", 'Cookie: a="' + "\\101" * 16_000 + '"\r\n'),
        get("/healthz", "a:\r\n" * 16_000),
        get("/main.js", "Range: bytes=" + ",".join(f"{n}-{n}" for n in range(0, 198, 2)) + "\r\n"),
    ]
    yield "64 KiB heads", Load(heads, 128)
    yield "Pipelined requests", Load([get("/healthz") * 20_000], 32, Manner.PIPELINES)
    yield "Answers that are never read", Load([get("/openapi.json") * 2000], 300, Manner.STALLS)


def _sockets() -> Loads:
    yield "1,100 idle sockets", Load([b""], 1100, Manner.STALLS)
    upload = post("/api/v1/boards/import", b" " * MEBIBYTE)[:-1]
    yield "600 unfinished uploads", Load([upload], 600, Manner.STALLS)
    head = b"GET / HTTP/1.1\r\n" + b"a:\r\n" * 16_000
    yield "600 unfinished heads", Load([head], 600, Manner.STALLS)
    chunked = get("/api/v1/hint", "Transfer-Encoding: chunked\r\n", "POST")
    yield "Chunks of one byte", Load([chunked + b"1\r\n \r\n" * 200_000 + b"0\r\n\r\n"], 32)
    yield "Connecting and hanging up", Load([b"GET"], 32, Manner.HANGS_UP)


def _move(action: str, tile: Tile) -> dict[str, object]:
    return {"ms": 0, "action": action, **tile.to_dict()}


def _tangled() -> Layout:
    """Its odd rows and columns cross on safe tiles, and digging those makes a lattice."""
    random = Random(3)
    rows = (
        "".join(
            SAFE if row % 2 == col % 2 == 1 or random.random() > 0.45 else MINE for col in range(30)
        )
        for row in range(24)
    )
    return Layout(tuple(rows), None)


def _dense() -> list[str]:
    """Boards whose start opens a long, ragged edge, which only the analyser can grade."""
    random, codes = Random(4), []
    for _ in range(50):
        rows = tuple(
            "".join(
                MINE if col > 2 and row % 6 > 2 and random.random() < 0.45 else SAFE
                for col in range(30)
            )
            for row in range(24)
        )
        codes.append(encode(Layout(rows, Tile(1, 1))))
    return codes


def _slow_import() -> bytes:
    return post("/api/v1/boards/import", "\n".join(_dense() * 10).encode())
