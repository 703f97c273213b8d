"""Playing a game: its rules, replaying its moves, and laying a Classic board."""
