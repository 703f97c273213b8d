"""Games that a test can post to the leaderboard."""

import httpx2

from sapper.api.leaderboard.wins import MIN_BBBV
from sapper.engine.board import SAFE, Layout
from sapper.engine.code import decode
from sapper.engine.mode import Kind, Mode
from sapper.engine.play.classic import lay_classic
from sapper.engine.play.game import Action, Game
from sapper.engine.size import Tile

AWKWARD_NAMES = [
    "<img src=x onerror=alert(1)>",
    "'); DROP TABLE entries;--",
    '[bold red]"quoted" %s {0} \\',
    "👩\u200d👩\u200d👧 🇳🇴 ❤️",
    "می\u200cگذشت 扫雷 צבי",
]


def winning_digs(layout: Layout) -> list[Tile]:
    assert layout.start
    game = Game(layout)
    safe = [
        Tile(row, col)
        for row, line in enumerate(layout.rows)
        for col, tile in enumerate(line)
        if tile == SAFE
    ]
    return [tile for tile in (layout.start, *safe) if game.press(Action.DIG, tile)]


def spread_over(ms: int, digs: list[Tile]) -> list[dict[str, object]]:
    """The digs as moves at an even pace."""
    last = max(len(digs) - 1, 1)
    return [
        {"ms": ms * number // last, "action": "dig", **tile.to_dict()}
        for number, tile in enumerate(digs)
    ]


def deal(http: httpx2.Client, name: str) -> tuple[str, Layout]:
    """A ticket and its board, which is hard enough to be ranked."""
    mode = Mode.parse(name)
    query = {"size": str(mode.size)} | ({"grade": "deep"} if mode.kind is Kind.HARD else {})
    while True:
        if mode.kind is Kind.CLASSIC:
            dealt = http.get("/api/v1/tickets/next", params=query).json()
            layout = lay_classic(mode.size, dealt["seed"], Tile(4, 3))
        else:
            dealt = http.get("/api/v1/boards/next", params=query).json()
            layout = decode(dealt["code"])
        if Game(layout).bbbv()[1] >= MIN_BBBV[mode.size]:
            return dealt["ticket"], layout
