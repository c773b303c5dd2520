"""Playing the same few moves many times over, each time with other new tiles."""

from collections.abc import Sequence

import numpy as np

from ...engine import Direction, Grid, Rules
from .boards import Boards, Floats, cells, from_grids, in_a_corner, rank_of, slide_lines
from .tree import four_chance


def play_out(
    grid: Grid, moves: Sequence[Direction], makes: int | None, rules: Rules, count: int
) -> tuple[float, list[Grid]]:
    """How often the moves can all be made, and the last makes this tile, or else takes a corner.

    It also gives the grid before each move, in a play-out that worked if any did.
    """
    random = np.random.default_rng(0)  # always the same, so that a position always gets the same plan
    after = from_grids([grid]).repeat(count, axis=2)
    works = np.ones(count, np.bool_)
    positions: list[Boards] = []
    for move in moves:
        if positions:
            _add_tiles(after, rules, random)
        positions.append(after)
        after = _slide(after, move)
        works &= (after != positions[-1]).any(axis=(0, 1))
    if makes is None:
        works &= in_a_corner(after)
    else:
        # Counting such tiles would miss one that is made while two others merge.
        works &= _sum_below(positions[-1], makes) - _sum_below(after, makes) > 0.5
    return float(works.mean()), [_to_grid(boards, int(works.argmax())) for boards in positions]


def _add_tiles(boards: Boards, rules: Rules, random: np.random.Generator) -> None:
    """Give each board a new tile, in place. Shuffled, evenly spaced numbers are more exact than random."""
    evenly = (np.arange(boards.shape[2]) + 0.5) / boards.shape[2]
    empty = cells(boards) == 0
    counts = empty.cumsum(axis=0, dtype=np.int16)
    chosen = (random.permutation(evenly) * counts[-1]).astype(np.int16) + 1
    ranks = np.where(random.permutation(evenly) < four_chance(rules), 2, 1).astype(np.int16)
    cells(boards)[:] += (empty & (counts == chosen)) * ranks


def _sum_below(boards: Boards, tile: int) -> Floats:
    """Each board's sum of smaller tiles, in units of this one. A merge that makes it takes away 1."""
    ranks = cells(boards)
    relative = np.minimum(ranks - rank_of(tile), 0)
    smaller = (ranks > 0) & (relative < 0)
    total: Floats = (np.exp2(relative) * smaller).sum(axis=0, dtype=np.float64)
    return total


def _slide(boards: Boards, direction: Direction) -> Boards:
    after = boards.copy()
    lines = after
    if direction in (Direction.LEFT, Direction.RIGHT):
        lines = lines.swapaxes(0, 1)
    if direction in (Direction.DOWN, Direction.RIGHT):
        lines = lines[::-1]
    slide_lines(lines)
    return after


def _to_grid(boards: Boards, index: int) -> Grid:
    ranks = boards[:, :, index].tolist()
    return tuple(tuple(1 << rank if rank else 0 for rank in row) for row in ranks)
