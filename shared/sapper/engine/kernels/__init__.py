"""The compiled inner loops. They know arrays and integers, and nothing else of the engine.

    generator/   lays mines until its solver likes a layout
    checker/     plays that layout again from the numbers alone, and has the last word
    analyser/    counts the layouts that fit a position
    simd/        sets of tiles as vectors, in which the generator and the checker reason

The engine calls only the plain functions in the `__init__` of the first three, and passes boards as
`records`. Everything that a kernel calls must live in this folder too: see `jit`.
"""
