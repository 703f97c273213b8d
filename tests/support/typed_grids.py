"""Types boards and positions as people do, in any mix of the symbols and decorations in use."""

from string import ascii_uppercase

from sapper.engine.board import Layout
from sapper.engine.play.game import Game
from sapper.engine.position import Position
from sapper.engine.size import neighbours
from tests.support.layouts import random_layout

COVERED = [*"?HU#.-x_■⬜"]
FLAGS = [*"F!*🚩"]
MINES = [*"*xM💣", ":boom:", ":bomb:"]
EMPTY = [*"0.-/_", ":zero:"]
_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_SIZES = [(5, 5, 3), (6, 6, 5), (8, 8, 10), (9, 9, 10), (9, 9, 10), (12, 7, 15), (16, 16, 40)]


def typed_grid(random):
    """The text, the total to give beside it, and what it should be read as."""
    width, height, mines = (30, 16, 99) if random.random() < 0.04 else random.choice(_SIZES)
    layout = random_layout(random, width, height, mines, spared=random.choice([0, 1, 1, 1]))
    cells, truth = (_board if random.random() < 0.3 else _position)(random, layout)
    above, below, given = _total(random, width, height, mines)
    title = random.choice([[], [], ["Any ideas?"], ["Hmm..."], ["# Game 7"], ["2026-12-25", ""]])
    lines = [*title, *above, *_laid_out(random, cells), *below]
    if random.random() < 0.1:
        lines = ["```", *lines, "```"]
    text = random.choice(["\n", "\r\n"]).join(lines)
    return text, given if isinstance(truth, Position) else None, truth


def _board(random, layout):
    mine, empty = _distinct(random, MINES, EMPTY)
    digits = _digits(random) if random.random() < 0.7 else [empty] * 9
    symbols = {"*": mine} | {str(n): digits[n] if n else empty for n in range(9)}
    game = Game(Layout(layout.rows, None))
    for row, col in neighbours(layout.width, layout.height):
        if layout.rows[row][col] != "*":
            game.dig((row, col))
    rows = [row.replace("?", "*") for row in game.position().rows]
    return [[symbols[tile] for tile in row] for row in rows], Layout(layout.rows, None)


def _position(random, layout):
    covered, flag, empty = _distinct(random, COVERED, FLAGS, EMPTY)
    around, game = neighbours(layout.width, layout.height), Game(layout)
    safe = [it for it in around if layout.rows[it.row][it.col] != "*"]
    for tile in (layout.start, *random.sample(safe, random.choice([0, 0, 2, 8]))):
        game.dig(tile)
    if game.outcome == "won":
        return _board(random, layout)
    seen, digits, share = game.position(), _digits(random), random.choice([0, 0.5, 1])
    cells = [
        [empty if it == "0" else covered if it == "?" else digits[int(it)] for it in row]
        for row in seen.rows
    ]
    # In Sapper's own symbols a star is a known mine, and so never a wrong flag.
    is_own = (
        covered in "?H" and flag == "*" and (empty in ("0", ":zero:") or "0" not in str(seen.rows))
    )
    rows = [list(row) for row in seen.rows]
    for tile in around:
        is_in_sight = tile not in game.opened and not game.opened.isdisjoint(around[tile])
        if is_in_sight and random.random() < share * (0.02 * (not is_own) if tile in safe else 1):
            cells[tile.row][tile.col] = flag
            rows[tile.row][tile.col] = "*" if is_own else "?"
    return cells, Position(map("".join, rows), seen.mines)


def _distinct(random, *lists):
    while True:
        chosen = [random.choice(each) for each in lists]
        if len(set(chosen)) == len(chosen):
            return chosen


def _digits(random):
    keycaps = [f"{number}\ufe0f\u20e3" for number in range(9)]
    return random.choice([[*"012345678"]] * 4 + [keycaps, [f":{name}:" for name in _NAMES]])


def _total(random, width, height, mines):
    return random.choice(
        [
            ([], [], mines),
            ([f"{width} {height}"], [], mines),
            ([f"{width} × {height}"], [], mines),
            ([f"{mines}"], [], None),
            ([f"{height} {width} {mines}"], [], None),
            ([f"{width}x{height}x{mines}"], [], None),
            ([f"Mines: {mines}", ""], [], None),
            ([f"{width}x{height}, {mines} mines"], [], None),
            ([], [f"{mines}"], None),
            ([], ["", f"{mines} mines", "Thanks!"], None),
        ]
    )


def _laid_out(random, cells):
    if random.random() < 0.15:
        cells = [[f"||{cell}||" for cell in row] for row in cells]
    apart = random.choice(["", "", " ", " ", "\t", ",", ";", " | "])
    lines = [apart.join(row) for row in cells]
    if is_numbered := random.random() < 0.3:
        first, after = random.choice([0, 1]), random.choice([apart or " ", " | ", ": "])
        lines = [f"{number:2}{after}{line}" for number, line in enumerate(lines, first)]
    if random.random() < 0.3:
        numbers = [str(n if apart else n % 10) for n in range(1, 31)]
        labels = random.choice([[*ascii_uppercase, "AA", "AB", "AC", "AD"], numbers])
        lines.insert(0, "   " * is_numbered + apart.join(labels[: len(cells[0])]))
    return lines
