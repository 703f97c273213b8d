"""The exact analyser: every covered tile's mine chance, from the open numbers and the mine total.

`settle` decides what single numbers and comparisons can. `order` lines up the tiles that still
touch a number, `diagram` folds every way to fill them into one graph, and `count` weighs its paths.
"""
