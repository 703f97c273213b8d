"""Any number of boards, in order and in flat memory, on any number of threads."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

import numpy as np

from sapper.engine.generation.batch import Batch
from sapper.engine.generation.filters import NO_FILTERS, Filters
from sapper.engine.generation.search import find_boards, new_seed
from sapper.engine.kernels.records import Records
from sapper.engine.size import Size

Result = TypeVar("Result")

# Nothing interrupts a kernel, so a batch should take well under a second.
_EASY_BATCH = 1024
_HARD_BATCH = 512
_DENSE_BATCH = 32
_DENSE_PERCENT = 21
_LAYOUTS_PER_BATCH = 500_000


def stream_boards(
    size: Size,
    count: int,
    *,
    seed: int | None = None,
    hard: bool = False,
    filters: Filters = NO_FILTERS,
    jobs: int = 1,
) -> Iterator[Batch]:
    seed = new_seed() if seed is None else seed
    is_dense = size.mines * 100 > size.width * size.height * _DENSE_PERCENT
    step = _DENSE_BATCH if is_dense else _HARD_BATCH if hard or filters.needs else _EASY_BATCH

    def batch(first: int, length: int) -> Batch:
        length = min(length, count - first)
        return find_boards(size, length, seed=seed, first=first, hard=hard, filters=filters)

    # Filters may pass over any share of the layouts, so small batches first find out how many.
    done = layouts = 0
    while filters and done < min(count, step):
        sample = batch(done, min(done + 1, step))
        yield sample
        done += len(sample.found)
        layouts += int(sample.found["layouts"].sum())
        step = min(step, _LAYOUTS_PER_BATCH * done // layouts + 1) if done > 1 else step
    yield from in_order(partial(batch, length=step), range(done, count, step), jobs)


def in_batches_of(length: int, batches: Iterable[Batch]) -> Iterator[Batch]:
    """The same boards, cut anew. Only the last batch may be shorter."""
    waiting: list[Batch] = []
    held = 0
    for batch in batches:
        waiting.append(batch)
        held += len(batch.found)
        if held >= length:
            found = _joined(waiting)
            whole = held - held % length
            for first in range(0, whole, length):
                yield Batch(batch.size, found[first : first + length])
            held -= whole
            waiting = [Batch(batch.size, found[whole:])] if held else []
    if waiting:
        yield Batch(waiting[0].size, _joined(waiting))


def _joined(batches: list[Batch]) -> Records:
    return batches[0].found if len(batches) == 1 else np.concatenate([it.found for it in batches])


def in_order(
    work: Callable[[int], Result], numbers: range, jobs: int, ahead: int = 2
) -> Iterator[Result]:
    """`map` on `jobs` threads, each of which works at most `ahead` numbers ahead of the reader."""
    if jobs == 1:
        yield from map(work, numbers)
        return
    waiting = deque[Future[Result]]()
    pool = ThreadPoolExecutor(jobs)
    try:
        for number in numbers:
            waiting.append(pool.submit(work, number))
            if len(waiting) > ahead * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
