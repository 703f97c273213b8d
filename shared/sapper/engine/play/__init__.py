"""Playing a game: its rules, replaying its moves, its figures, and laying a Classic board."""
