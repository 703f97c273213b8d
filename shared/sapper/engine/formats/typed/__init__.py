"""Grids as people type them: `grid` finds their rows, and `readings` settles what they mean."""
