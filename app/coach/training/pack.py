"""Squeezes learned weights into a file of a given size.

Rounding every weight alike ruins play long before the file is small. So each is rounded according to its
use: finely if games lean on it, and coarsely, even to nothing, if they seldom meet it.
"""

import io

import numpy as np
from numpy.typing import NDArray

LARGEST = 127 * 256  # what a high byte alone can hold
FINEST = 2  # bits of a weight that are dropped, however much it is used


def pack(weights: NDArray[np.float32], use: NDArray[np.float32], most_bytes: int) -> bytes:
    """The most faithful file that fits, as `network.read` reads it."""
    too_fine = 0.0
    fits = 32.0
    for _ in range(8):
        coarseness = (too_fine + fits) / 2
        if len(_file(weights, use, coarseness)) <= most_bytes:
            fits = coarseness
        else:
            too_fine = coarseness
    return _file(weights, use, fits)


def _file(weights: NDArray[np.float32], use: NDArray[np.float32], coarseness: float) -> bytes:
    unit = np.abs(weights).max() / LARGEST
    # For a given size, the squared error in play is least when a step goes as 1 / sqrt(use).
    steps = 2 ** np.rint(coarseness - np.log2(1 + use) / 2).clip(min=FINEST)
    rounded = (np.rint(weights / unit / steps) * steps).clip(-LARGEST, LARGEST)
    # Apart, the two bytes compress better: the low one is 0 in every coarse weight.
    high = np.floor(rounded / 256 + 0.5)
    low = rounded - 256 * high
    file = io.BytesIO()
    np.savez_compressed(file, unit=unit, high=high.astype(np.int8), low=low.astype(np.int8))
    return file.getvalue()
