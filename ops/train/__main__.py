"""Plays games with the present weights, fits new ones to them, and writes those in their place."""

import argparse
from random import Random

import numpy as np
from rich.progress import track

from ops.train.fit import fit
from ops.train.samples import samples_of
from sapper.engine.kernels import advisor
from sapper.engine.simulation.games import board_of
from sapper.engine.size import BEGINNER, EXPERT, INTERMEDIATE, Size

SEED = -1  # no benchmark uses it
# Mostly Expert, with enough of the rest that no size is strange to it.
SIZES = {
    EXPERT: 70,
    INTERMEDIATE: 12,
    BEGINNER: 10,
    Size(9, 9, 20): 2,
    Size(16, 16, 60): 2,
    Size(30, 24, 180): 2,
    Size(20, 12, 70): 2,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="make train", description=__doc__)
    parser.add_argument("--games", type=int, default=300_000)
    random = Random(SEED)
    sizes = random.choices(list(SIZES), list(SIZES.values()), k=parser.parse_args().games)
    boards = (board_of(size, SEED, game) for game, size in enumerate(track(sizes, "Playing")))
    samples = np.array([sample for board in boards for sample in samples_of(board, random)])
    weights = fit(samples[:, :-1], samples[:, -1], neurons=advisor.weights().shape[1])
    np.savetxt(advisor.WEIGHTS_FILE, weights, "%.6g")
    print(f"Fitted to {len(samples):,} positions. Now measure: make bench ARGS=methods")


if __name__ == "__main__":
    main()
