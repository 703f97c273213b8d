"""The Daily and `boards/next` beside `/healthz`, which is all that the framework itself costs."""

import statistics

from ops.bench._deployment import stocked_cluster, stocked_embedded
from ops.bench._load import DAILY, NEXT, apply_load
from ops.bench.result import Result
from tests.support.cluster import health, is_stocked, wait_for_health
from tests.support.live import LiveServer

ROUNDS = 5
SECONDS = 3


def rate(server: LiveServer, request: str) -> float:
    wait_for_health(server.http, is_stocked)
    load = apply_load(server.url, [request], SECONDS)
    if load.errors:
        raise RuntimeError(f"{request} failed {load.errors} times.")
    return load.rate


def compare(server: LiveServer, where: str) -> list[Result]:
    requests = ("GET /healthz", DAILY, NEXT + "expert")
    rounds = [[rate(server, request) for request in requests] for _ in range(ROUNDS)]
    baselines, dailies, boards = zip(*rounds, strict=True)
    [pool] = [pool for pool in health(server.http)["pools"] if pool["mode"] == "expert-ng"]
    on_the_spot = sum(pool["on_the_spot"]) / sum(pool["handed_out"])

    def share(name: str, rates: tuple[float, ...], target: int, aside: str = "") -> Result:
        shares = [100 * ours / baseline for ours, baseline in zip(rates, baselines, strict=True)]
        note = (
            f"{statistics.median(rates):,.0f} against {statistics.median(baselines):,.0f} a second"
        )
        return Result(f"{name}, {where}", shares, "% of /healthz", target, note=note + aside)

    return [
        share("The Daily", dailies, 70),
        share("boards/next", boards, 50, f"; {on_the_spot:.0%} made on the spot"),
    ]


def run() -> list[Result]:
    with stocked_embedded() as server:
        results = compare(server, "embedded")
    with stocked_cluster() as (_, server, _):
        return results + compare(server, "Postgres and a worker")
