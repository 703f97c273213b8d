"""Draws a board, a position or an analysis as SVG, which is how a notebook shows them.

Rows and columns are labelled from zero, as Python counts them. The picture brings its own
background, so it reads the same on a dark page, and it has no styles that could leak into one.
"""

from collections.abc import Iterator, Sequence
from html import escape

from sapper.engine.size import Tile

_TILE = 24
_MARGIN = 20  # for the labels
_PAPER, _INK, _LABEL = "#ffffff", "#1f2430", "#5c6474"
_OPEN, _COVERED = "#f1f3f6", "#b4bdcc"
_SAFE, _MINED, _START = "#15803d", "#b91c1c", "#d97706"
_NUMBERS = ("#1d4ed8", "#15803d", "#c81e1e", "#5b21b6", "#9a3412", "#0e7490", _INK, _LABEL)
# Below each chance, its tile's colour: from pale green through yellow to salmon.
_SHADES = ((0.1, "#c5eec5"), (0.2, "#e3f0b0"), (0.35, "#fbe9a0"), (0.5, "#fbd08e"), (1, "#f8ae96"))


def draw(
    title: str,
    rows: Sequence[str],
    *,
    start: Tile | None = None,
    chances: Sequence[Sequence[float | None]] | None = None,
) -> str:
    """`rows` are as a position has them. `chances` go on its covered tiles, in percent."""
    width, height = len(rows[0]) * _TILE + _MARGIN + 4, len(rows) * _TILE + _MARGIN + 4
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="{-_MARGIN} {-_MARGIN} {width} {height}" font-family="sans-serif" '
        f'text-anchor="middle"><title>{escape(title.strip("<>"))}</title>'
        f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="{width}" height="{height}" rx="4" '
        f'fill="{_PAPER}"/>'
    ]
    parts += (_at(-1, col, _text(col, _LABEL, 10, down=3)) for col in range(len(rows[0])))
    for row, symbols in enumerate(rows):
        parts.append(_at(row, -1, _text(row, _LABEL, 10, right=3)))
        for col, symbol in enumerate(symbols):
            shapes = _tile(symbol, chances[row][col] if chances else None)
            parts.append(_at(row, col, "".join(shapes)))
    if start:
        parts.append(_at(*start, f'<circle r="9" fill="none" stroke="{_START}" stroke-width="3"/>'))
    return "".join(parts) + "</svg>"


def percent(chance: float) -> int:
    """Never 0 or 100, which would pass for certainty."""
    return min(max(round(chance * 100), 1), 99)


def _tile(symbol: str, chance: float | None) -> Iterator[str]:
    if symbol.isdigit():
        yield _square(_OPEN)
        if number := int(symbol):
            yield _text(number, _NUMBERS[number - 1], 15, weight=700)
    elif symbol == "*":
        yield _square(_COVERED) + _mine(_INK)
    elif chance is None:
        yield _square(_COVERED)
    elif chance == 0:
        yield _square(_SAFE)
        yield f'<path d="M-5 0l3.5 4L5-4.5" fill="none" stroke="{_PAPER}" stroke-width="2.5"/>'
    elif chance == 1:
        yield _square(_MINED) + _mine(_PAPER)
    else:
        yield _square(next(shade for limit, shade in _SHADES if chance < limit))
        yield _text(f"{percent(chance)}%", _INK, 9)


def _at(row: int, col: int, shapes: str) -> str:
    """Shapes are drawn around the centre of their tile."""
    x, y = (place * _TILE + _TILE // 2 for place in (col, row))
    return f'<g transform="translate({x} {y})">{shapes}</g>'


def _square(colour: str) -> str:
    return f'<rect x="-11.5" y="-11.5" width="23" height="23" rx="2" fill="{colour}"/>'


def _mine(colour: str) -> str:
    spikes = f'<path d="M-8 0H8M0-8V8M-6-6L6 6M6-6L-6 6" stroke="{colour}" stroke-width="1.5"/>'
    return f'{spikes}<circle r="5" fill="{colour}"/>'


def _text(
    text: object, colour: str, size: int, *, weight: int = 400, right: int = 0, down: int = 0
) -> str:
    baseline = round(size * 0.36) + down
    return (
        f'<text x="{right}" y="{baseline}" font-size="{size}" font-weight="{weight}" '
        f'fill="{colour}">{text}</text>'
    )
