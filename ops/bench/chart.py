"""Runs the `peers` benchmark and draws it for the docs."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter

from ops.bench import peers
from ops.bench.result import Result

ON_REQUEST = True
PICTURE = Path(__file__).parents[2] / "docs" / "images" / "peers.png"
_BARS = (("Sapper", "#0c6f68"), ("Simon Tatham's Mines", "#e0a21b"), ("ms-toollib", "#8a9a99"))


def run() -> list[Result]:
    measured = peers.measure()
    figure = Figure(figsize=(8, 4), layout="constrained")
    axes = figure.subplots()
    for place, (label, colour) in enumerate(_BARS):
        rates = [peers.medians(rounds)[place] for rounds in measured.values()]
        heights = [row + (place - 1) * 0.27 for row in range(len(rates))]
        bars = axes.barh(heights, rates, 0.25, label=label, color=colour)
        axes.bar_label(bars, fmt="{:,.0f}", padding=4)
    axes.set_yticks(range(len(measured)), [race.size.capitalize() for race in measured])
    axes.invert_yaxis()
    axes.set(xscale="log", xlabel="No-guess boards per CPU second (logarithmic)", xlim=(1, 2e6))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="lower right")
    figure.savefig(PICTURE, dpi=120, metadata={"Software": None})
    return peers.results(measured)
