"""The trainer's patterns and puzzles. No position is stored or logged."""
