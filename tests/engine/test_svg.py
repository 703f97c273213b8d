from xml.etree import ElementTree

from sapper.engine import Analysis, Position, analyze, generate, read_boards

POSITION = Position(("??????", "121???"), 3)


def drawn(thing):
    """The text on each tile, or else the kinds of its shapes above the square."""
    tiles = {}
    for group in ElementTree.fromstring(thing._repr_svg_()).iterfind("{*}g"):
        x, y = map(int, group.get("transform").removeprefix("translate(")[:-1].split())
        marks = [it.text or it.tag.partition("}")[2] for it in group if "rect" not in it.tag]
        tiles[y // 24, x // 24] = tiles.get((y // 24, x // 24), "") + " ".join(marks)
    return tiles


def test_a_position_shows_its_numbers_under_labels_from_zero():
    tiles = drawn(POSITION)
    assert [tiles[1, col] for col in range(-1, 6)] == ["1", "1", "2", "1", "", "", ""]
    assert [tiles[-1, col] for col in range(6)] == list("012345")


def test_an_analysis_adds_a_mark_or_a_chance_to_each_covered_tile():
    tiles = drawn(analyze(POSITION))
    mine, tick = "path circle", "path"
    assert [tiles[0, col] for col in range(6)] == [mine, tick, mine, tick, "25%", "25%"]
    assert tiles[1, 1] == "2"
    assert Analysis(complete=False, elapsed_ms=0)._repr_svg_() is None


def test_a_board_shows_its_mines_its_numbers_and_its_start():
    [board] = read_boards("9x9:4,4,m00b7d48a3e0231c419200")
    tiles = drawn(board)
    assert [tiles[0, col] for col in (5, 7, 8)] == ["path circle", "1", "path circle"]
    assert sum(it == "path circle" for it in tiles.values()) == board.mines
    assert tiles[4, 4] == "circle"


def test_reprs_are_short():
    [board] = generate("expert", seed=1)
    assert repr(board) == "<Board 30x16x99: 3BV 176, pair from (13, 10)>"
    assert repr(read_boards("\n".join(board.rows))) == "[<Board 30x16x99: 3BV 176>]"
    assert repr(POSITION) == "<Position 6x2x3: 9 covered>"
    assert repr(analyze(POSITION, (0, 0))) == "<Analysis: 3 safe, 2 mined, certain_mine>"
    assert repr(Analysis(complete=False, elapsed_ms=0)) == "<Analysis: not complete>"
