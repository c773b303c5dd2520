"""Looking a few moves ahead as a person does: by sliding the tiles on the board, and ignoring new ones."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ..engine import Cell, Direction, Grid, journeys, slide, top_tile
from .home import corners, tile_at

MOST_MOVES = 4

Pair = tuple[Cell, Cell]


class Slide(NamedTuple):
    """One move of a draft."""

    direction: Direction
    before: Grid
    after: Grid
    made: int  # the largest tile that it makes, or 0

    @property
    def gives_up_corner(self) -> bool:
        """Whether the biggest tile was in a corner, and is no longer in that one."""
        top = top_tile(self.before)
        held = [
            tile_at(self.after, cell) for cell in corners(self.before) if tile_at(self.before, cell) == top
        ]
        return bool(held) and top_tile(self.after) not in held


Draft = tuple[Slide, ...]


def drafts(
    grid: Grid, first: Direction, *, keep_corner: bool, most_moves: int, earlier: Draft = ()
) -> Iterator[Draft]:
    """Every short run of slides that begins with this one.

    With `keep_corner`, none of the later slides takes the biggest tile out of its corner.
    """
    step = _make_slide(grid, first)
    if step is None or (earlier and keep_corner and step.gives_up_corner):
        return
    draft = (*earlier, step)
    yield draft
    if len(draft) < most_moves:
        for move in Direction:
            yield from drafts(step.after, move, keep_corner=keep_corner, most_moves=most_moves, earlier=draft)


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


def merging_pairs(grid: Grid, *directions: Direction) -> list[Pair]:
    """The cells of the tiles that any of these moves would merge, from the largest."""
    pairs = [
        (first.start, second.start)
        for direction in directions
        for first, second in pairwise(journeys(grid, direction))
        if first.end == second.end
    ]
    return sorted(pairs, key=lambda pair: tile_at(grid, pair[0]), reverse=True)


def merged_tiles(grid: Grid, direction: Direction) -> list[int]:
    """The tiles that a move makes, from the largest."""
    return [2 * tile_at(grid, first) for first, _second in merging_pairs(grid, direction)]


def paired_tiles(grid: Grid) -> list[int]:
    """The tiles of which some move would merge two."""
    return [tile_at(grid, first) for first, _second in merging_pairs(grid, *Direction)]


def _make_slide(grid: Grid, direction: Direction) -> Slide | None:
    """The slide in this direction, or None if nothing moves."""
    after, points = slide(grid, direction)
    if after == grid:
        return None
    return Slide(direction, grid, after, points if points <= 4 else _largest_made(grid, after))


def _largest_made(before: Grid, after: Grid) -> int:
    """The largest tile that a slide's merges made. This is far quicker than following every tile."""
    return max(Counter(chain(*after)) - Counter(chain(*before)))
