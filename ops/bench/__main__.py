"""Runs the named benchmarks, or the usual ones, and fails if a target is missed."""

import argparse
import importlib
import pkgutil
from collections.abc import Iterator
from types import ModuleType

from rich.console import Console
from rich.table import Table

from ops import bench
from ops.bench.result import Result


def benchmarks() -> Iterator[tuple[str, ModuleType]]:
    for found in pkgutil.iter_modules(bench.__path__):
        if not found.name.startswith("_"):
            module = importlib.import_module(f"{bench.__name__}.{found.name}")
            if hasattr(module, "run"):
                yield found.name, module


def figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def target(result: Result) -> str:
    bounds = (("≥", result.at_least), ("≤", result.at_most))
    text = " ".join(f"{sign} {figure(bound)}" for sign, bound in bounds if bound is not None)
    return f"[red]{text} MISSED" if result.misses_target else text


def table(title: str, results: list[Result]) -> Table:
    rows = Table("Measure", "Median", "Spread", "Target", "Note", title=title)
    for result in results:
        spread = f"{figure(min(result.samples))}–{figure(max(result.samples))}"
        rows.add_row(
            result.name,
            f"{figure(result.median)} {result.unit}",
            spread if len(result.samples) > 1 else "",
            target(result),
            result.note,
        )
    return rows


def main() -> int:
    known = dict(benchmarks())
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names
    if strangers := set(names) - set(known):
        parser.error(f"no benchmark is called {', '.join(sorted(strangers))}")
    usual = [name for name, module in known.items() if not getattr(module, "ON_REQUEST", False)]
    missed = False
    for name in names or usual:
        results = known[name].run()
        Console().print(table(name, results))
        missed |= any(result.misses_target for result in results)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
