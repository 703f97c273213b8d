"""Load from wrk, as fast as the server answers."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from ops.bench._positions import stalled
from sapper.supply.calendar import newest_public_day

CONNECTIONS = 16
SCRIPT = Path(__file__).with_name("load.lua")

DAILY = f"GET /api/v1/daily/{newest_public_day()}"
NEXT = "GET /api/v1/boards/next?size="


class Load(NamedTuple):
    requests: int
    seconds: float
    errors: int  # answers of 400 and up, time-outs and broken connections
    p99_ms: float

    @property
    def rate(self) -> float:
        return self.requests / self.seconds


def apply_load(url: str, requests: Sequence[str], seconds: int) -> Load:
    """Send the requests in turn, again and again. Each is `METHOD PATH`, and then any JSON body."""
    with tempfile.NamedTemporaryFile("w") as listing:
        listing.write("\n".join(requests) + "\n")
        listing.flush()
        options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", str(SCRIPT)]
        output = subprocess.check_output(["wrk", *options, url, "--", listing.name], text=True)
    return Load(*json.loads(output.splitlines()[-1]))


@cache
def mixed_requests() -> list[str]:
    """Of every ten: three Dailies, five boards, of which one is Hard, and two Expert losses."""
    random, requests = Random(1), []
    for position in stalled(100)[:100]:
        covered = [
            {"row": row, "col": col}
            for row, line in enumerate(position.rows)
            for col, tile in enumerate(line)
            if tile == "?"
        ]
        losses = (position.to_dict() | {"dig": random.choice(covered)} for _ in range(2))
        requests += [f"POST /api/v1/analysis {json.dumps(loss)}" for loss in losses]
        past = newest_public_day() - timedelta(random.randrange(365))
        requests += [DAILY, DAILY, f"GET /api/v1/daily/{past}"]
        sizes = ("beginner", "intermediate", "expert", "expert", "expert&grade=deep")
        requests += [NEXT + size for size in sizes]
    random.shuffle(requests)
    return requests
