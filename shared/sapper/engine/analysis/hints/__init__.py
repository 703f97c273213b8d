"""Hints: the simplest proof that a tile is safe, in plain sentences.

`hint` is the way in. `evidence` draws one inference, `proof` chains them, `patterns` names them and
`wording` explains them. An inference from many numbers is argued in short lines: `bounds` combines
two facts, `counting` brings in the mine total, `argument` supposes tiles where those do not
suffice, and `reasons` puts the lines into words.
"""
