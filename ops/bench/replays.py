"""An Expert AVF read and reviewed, and the memory of `sapper review` over a folder.

It uses the real replays under SAPPER_TEST_DATA if that is set, and else made-up ones.
"""

import io
import os
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random

from ops.bench._usage import usage_of
from ops.bench.result import Result
from sapper.engine import generate
from sapper.engine.analysis.review import review
from sapper.engine.formats import read_replay
from tests.support.processes import SAPPER
from tests.support.replay_files import avf, events_of, random_moves

ROUNDS = 15
FEW, MANY = 100, 1000


def run() -> list[Result]:
    files, kind = _expert_files()
    judged, named = (
        [_milliseconds(file, patterns) for file in files] for patterns in (False, True)
    )
    peaks = [(_peak_megabytes(files, FEW), _peak_megabytes(files, MANY)) for _ in range(3)]
    return [
        Result("An Expert AVF, read and every move judged", judged, "ms", at_most=25, note=kind),
        Result("The same, with each move's pattern named", named, "ms", at_most=25),
        Result(
            f"Memory for {MANY:,} files, over that for {FEW}",
            [many - few for few, many in peaks],
            "MB",
            at_most=5,
            note=f"over {min(few for few, _ in peaks):.0f} MB",
        ),
    ]


def _expert_files() -> tuple[list[bytes], str]:
    if folder := os.environ.get("SAPPER_TEST_DATA"):
        paths = sorted(Path(folder, "replays").glob("expert-*.avf"))
        return [path.read_bytes() for path in paths], f"{len(paths)} real games"
    games = [(board, random_moves(Random(1), board)) for board in generate("expert", 4, seed=1)]
    files = [avf(board.rows, events_of(moves, movements=5)) for board, moves in games]
    return files, f"{len(files)} made-up games"


def _milliseconds(file: bytes, patterns: bool) -> float:
    """The best of several rounds, of which the first loads the kernels."""
    seconds = []
    for _ in range(ROUNDS):
        started = time.process_time()
        played = read_replay(io.BytesIO(file))
        assert review(played.layout, played.moves, patterns=patterns).to_dict()["complete"]
        seconds.append(time.process_time() - started)
    return 1000 * min(seconds)


def _peak_megabytes(files: list[bytes], count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for number, file in enumerate(islice(cycle(files), count)):
            Path(folder, f"{number}.avf").write_bytes(file)
        return usage_of(SAPPER, "review", folder, "--json").megabytes
