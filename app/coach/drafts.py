"""Looking a few moves ahead as a person does: by sliding the tiles on the board, and ignoring new ones."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ..engine import Direction, Grid, journeys, slide, top_tile
from .home import cornered, corners, tile_at

MOST_MOVES = 4


class Slide(NamedTuple):
    """One move of a draft."""

    direction: Direction
    before: Grid
    after: Grid
    made: int  # the largest tile that it makes, or 0

    @property
    def gives_up_corner(self) -> bool:
        """Whether the top tile was in a corner, and is no longer in that one."""
        if not cornered(self.before):
            return False
        old_top = top_tile(self.before)
        new_top = top_tile(self.after)
        held = [cell for cell in corners(self.before) if tile_at(self.before, cell) == old_top]
        return all(tile_at(self.after, cell) < new_top for cell in held)


Draft = tuple[Slide, ...]


def drafts(
    grid: Grid, first: Direction, *, keep_corner: bool, most_moves: int = MOST_MOVES
) -> Iterator[Draft]:
    """Every short run of slides that begins with this one.

    With `keep_corner`, none of the later slides takes the top tile out of its corner.
    """
    step = _make_slide(grid, first)
    if step:
        yield from _continuations((step,), keep_corner, most_moves)


def _continuations(draft: Draft, keep_corner: bool, most_moves: int) -> Iterator[Draft]:
    yield draft
    if len(draft) == most_moves:
        return
    for direction in Direction:
        step = _make_slide(draft[-1].after, direction)
        if step and not (keep_corner and step.gives_up_corner):
            yield from _continuations((*draft, step), keep_corner, most_moves)


def play_draft(grid: Grid, moves: Iterable[Direction]) -> Draft:
    """These moves as a draft, which is empty if one of them moves nothing."""
    steps = []
    for move in moves:
        step = _make_slide(grid, move)
        if step is None:
            return ()
        steps.append(step)
        grid = step.after
    return tuple(steps)


def merged_tiles(grid: Grid, direction: Direction) -> list[int]:
    """The tiles that a move makes, from the largest."""
    arrivals = Counter((journey.end, journey.tile) for journey in journeys(grid, direction))
    made = [tile * 2 for (_end, tile), count in arrivals.items() if count == 2]
    return sorted(made, reverse=True)


def _make_slide(grid: Grid, direction: Direction) -> Slide | None:
    """The slide in this direction, or None if nothing moves."""
    after, points = slide(grid, direction)
    if after == grid:
        return None
    made = _largest_made(grid, after, points)
    return Slide(direction, grid, after, made)


def _largest_made(before: Grid, after: Grid, points: int) -> int:
    """The largest tile that a slide made by merging, or 0. Its points are the sum of the tiles made."""
    if points <= 4:
        return points
    old_tiles = sorted(chain.from_iterable(before), reverse=True)
    new_tiles = sorted(chain.from_iterable(after), reverse=True)
    return next(new for old, new in zip(old_tiles, new_tiles, strict=True) if old != new)
