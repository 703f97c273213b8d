"""Puzzles: small positions in which the player marks all that can be proved.

`lessons` makes them for a pattern, from the `shapes` that it finds on generated boards. `mistakes`
makes one from a player's own game. Both cut a `field` from a larger board, and `puzzle` adds the
answer, its proof and the `layouts` that refute any other.
"""
