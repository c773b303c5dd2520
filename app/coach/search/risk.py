"""The exact chance of losing soon. No evaluator has a say in it."""

import numpy as np
from numpy.typing import NDArray

from .boards import Boards, Floats, Indices, empties, pairs
from .tree import Slides, slides, spawns

CELLS_AT_ONCE = 50_000  # bounds the memory, however wide the tree grows


def risks(boards: Boards, four_chance: float, horizon: int) -> Floats:
    """By direction and board: the chance of being stuck within `horizon` moves, this one included.

    The moves after this one are the safest there are. A slide that moves nothing has the risk 1.
    """
    step = slides(boards)
    return _risks(step, _room(step.afterstates) <= horizon, four_chance, horizon)


def _room(boards: Boards) -> Indices:
    """Each board's empty cells, and those that its next slide is sure to free.

    A move fills one cell at most, so an afterstate with more room than the horizon is safe.
    """
    columns = pairs(boards).any(axis=0).sum(axis=0, dtype=np.int16)
    rows = pairs(boards.swapaxes(0, 1)).any(axis=0).sum(axis=0, dtype=np.int16)
    room: Indices = empties(boards) + np.maximum(columns, rows)
    return room


def _risks(step: Slides, wanted: NDArray[np.bool_], four_chance: float, horizon: int) -> Floats:
    """The risk of each slide. Only the wanted afterstates are searched; the rest are safe."""
    rows, columns, count = step.afterstates.shape
    risk = np.zeros(count)
    chosen = np.flatnonzero(wanted)
    size = max(1, CELLS_AT_ONCE // (rows * columns))
    for start in range(0, len(chosen), size):
        part = chosen[start : start + size]
        after = spawns(step.afterstates.take(part, axis=2), four_chance)
        risk[part] = after.expected(_least_risks(after.boards, four_chance, horizon - 1))
    return step.by_direction(risk, illegal=1)


def _least_risks(boards: Boards, four_chance: float, horizon: int) -> Floats:
    """The risk of each board's safest move. A board with one safe slide needs no search at all."""
    if horizon == 0:
        stuck: NDArray[np.bool_] = _room(boards) == 0
        return stuck.astype(np.float64)
    step = slides(boards)
    crowded = _room(step.afterstates) <= horizon
    in_danger = step.by_direction(crowded.astype(np.float64), illegal=1).all(axis=0)
    wanted = np.zeros_like(crowded)
    wanted[step.results[np.broadcast_to(in_danger, step.legal.shape)[step.legal]]] = True
    least: Floats = _risks(step, wanted, four_chance, horizon).min(axis=0)
    return least
