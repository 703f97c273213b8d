"""Making boards: the search, its batches, grading, and the Daily's recipe."""
