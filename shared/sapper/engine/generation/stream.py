"""Any number of boards, in order and in flat memory, on any number of threads."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from sapper.engine.generation.batch import Batch
from sapper.engine.generation.search import find_boards, new_seed
from sapper.engine.size import Size

# Nothing interrupts a kernel, so a batch should take well under a second.
_EASY_BATCH = 1024
_HARD_BATCH = 512
_DENSE_BATCH = 32
_DENSE_PERCENT = 21


def stream_boards(
    size: Size, count: int, *, seed: int | None = None, hard: bool = False, jobs: int = 1
) -> Iterator[Batch]:
    seed = new_seed() if seed is None else seed
    is_dense = size.mines * 100 > size.width * size.height * _DENSE_PERCENT
    step = _DENSE_BATCH if is_dense else _HARD_BATCH if hard else _EASY_BATCH

    def batch(first: int) -> Batch:
        return find_boards(size, min(step, count - first), seed=seed, first=first, hard=hard)

    if jobs == 1:
        yield from map(batch, range(0, count, step))
        return
    ahead = deque[Future[Batch]]()
    pool = ThreadPoolExecutor(jobs)
    try:
        for first in range(0, count, step):
            ahead.append(pool.submit(batch, first))
            if len(ahead) > 2 * jobs:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
