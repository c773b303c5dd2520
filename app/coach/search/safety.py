"""How safe a position is, as how often it survives a run of random moves.

Good play survives nearly anything until the last few moves, so its exact risk makes a flat chart. Careless
play shows how much room for error there was, and needs no evaluator, so it means the same on every board.
"""

import numpy as np
from numpy.typing import NDArray

from .boards import Boards, Floats, Indices, cells, empties, slide_all

TRIES = 64
LONGEST_RUN = 50


def run_length(cell_count: int) -> int:
    return min(2 * cell_count, LONGEST_RUN)


def safety(boards: Boards, four_chance: float) -> Floats:
    """For each board, the share of tries that make every move of the run. The same boards get the same."""
    rows, columns, count = boards.shape
    random = np.random.default_rng(0)
    survivors = np.zeros(count)
    origins = np.repeat(np.arange(count), TRIES)
    boards = boards.take(origins, axis=2)
    for left in range(run_length(rows * columns), 0, -1):
        # A move fills one cell at most, so enough empty cells settle the matter.
        safe = empties(boards) >= left
        survivors += np.bincount(origins[safe], minlength=count)
        boards, origins = boards.compress(~safe, axis=2), origins[~safe]
        if not len(origins):
            break
        boards, moved = _move_at_random(boards, four_chance, random)
        origins = origins[moved]
    return (survivors + np.bincount(origins, minlength=count)) / TRIES


def _move_at_random(
    boards: Boards, four_chance: float, random: np.random.Generator
) -> tuple[Boards, Indices]:
    """The boards that can move, each after a random move, and which of them those are."""
    afterstates = slide_all(boards)
    legal = np.asarray((afterstates != boards[:, :, None]).any(axis=(0, 1)))
    moved = np.flatnonzero(legal.any(axis=0))
    chosen = _pick(legal[:, moved], random) * boards.shape[2] + moved
    after = afterstates.reshape(*boards.shape[:2], legal.size).take(chosen, axis=2)
    ranks = 1 + (random.random(len(moved)) < four_chance)
    cells(after)[_pick(cells(after) == 0, random), np.arange(len(moved))] = ranks
    return after, moved


def _pick(allowed: NDArray[np.bool_], random: np.random.Generator) -> Indices:
    """For each column, one of its allowed rows, all being equally likely."""
    counts = allowed.cumsum(axis=0, dtype=np.int16)
    skipped = (random.random(allowed.shape[1]) * counts[-1]).astype(np.int16)
    picked: Indices = (counts <= skipped).sum(axis=0)
    return picked
