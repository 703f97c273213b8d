"""The mathematics and formats of Minesweeper, with no framework and no database."""
