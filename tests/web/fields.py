"""Boards that the browser tests know by heart."""

# Beginner's size. The start opens the top five rows, whose last reads 2 2 2 2 2 2 2 2 1.
WALL = [
    ".........",
    ".........",
    ".........",
    ".........",
    ".........",
    "**.**.**.",
    ".........",
    ".........",
    "*.*.*.*..",
]
START = (2, 2)

# The corner shows a 1, and nothing can be proved from it.
COIN_TOSS = [".*...", ".....", ".....", ".....", "*...*"]


def start_on_wall(player):
    """A recorded No-guess game on WALL, one dig in."""
    return player.deal(WALL, START).open("beginner-ng").start()
