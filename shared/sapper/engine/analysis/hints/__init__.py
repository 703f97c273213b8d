"""Hints: the simplest proof that a tile is safe, in plain sentences.

`hint` is the way in. `evidence` draws one inference, `proof` chains them, `wording` explains them.
"""
