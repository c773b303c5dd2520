"""An n-tuple network: the points to come, as a sum of weights looked up by what is in groups of cells."""

from importlib.resources import files
from typing import IO

import numpy as np
from numpy.typing import NDArray

from ..search.boards import Boards, Floats, cells
from .catalogue import Recipe
from .layout import RANKS, Layout
from .scoring import ScoringEvaluator

BOARDS_AT_ONCE = 512  # few enough for their features to stay in the processor's cache


class Network(ScoringEvaluator):
    """An evaluator that has learned its weights by playing."""

    def __init__(self, layout: Layout, weights: NDArray[np.int16], unit: float) -> None:
        self._offsets = layout.offsets
        self._weights = weights
        self._unit = unit

    def to_come(self, afterstates: Boards) -> Floats:
        ranks = cells(afterstates).clip(max=RANKS - 1)
        packed = ranks[0::2].astype(np.intp)
        packed[: len(ranks) // 2] += RANKS * ranks[1::2]
        sums = np.empty(packed.shape[1])
        for start in range(0, len(sums), BOARDS_AT_ONCE):
            first, *rest = packed[:, start : start + BOARDS_AT_ONCE]
            features = self._offsets[0].take(first, axis=0)
            for offsets, byte in zip(self._offsets[1:], rest, strict=False):
                features += offsets.take(byte, axis=0)
            sums[start : start + BOARDS_AT_ONCE] = self._weights.take(features).sum(axis=1, dtype=np.int32)
        # A sum can fall below zero, but no board is worse than a lost one.
        return (sums * self._unit).clip(min=0)


def load(recipe: Recipe) -> Network:
    with (files(__package__) / "weights" / f"{recipe.name}.npz").open("rb") as file:
        return read(recipe.layout, file)


def read(layout: Layout, file: IO[bytes]) -> Network:
    """The network in a file: each weight as a high and a low signed byte, and the points in one unit."""
    with np.load(file, allow_pickle=False) as arrays:
        weights = np.multiply(arrays["high"], 256, dtype=np.int16)
        weights += arrays["low"]
        return Network(layout, weights, float(arrays["unit"]))
