"""A lesson's hint: the next move of the search's solution, and what that move is for."""

from dataclasses import dataclass

from ..coach.drafts import merged_tiles
from ..coach.home import cells_of
from ..coach.reasons.wording import fill
from ..engine import Cell, Direction, Grid, State, slide, top_tile
from ..language import _
from .exercise import holds_corner
from .solver import Solution


@dataclass(frozen=True)
class LessonHint:
    """What to do next, on the board as it stands."""

    text: str = ""
    direction: Direction | None = None
    """None if the goal is out of reach, so that the player has to take moves back."""
    cells: tuple[Cell, ...] = ()


def explain(state: State, solution: Solution) -> LessonHint:
    """The hint for a solution's first move. A move that merges little is explained by the one after it.

    A test checks that one of these sentences fits every position that a lesson can reach.
    """
    grid = state.grid
    direction = solution[0]
    after = state.move(direction).grid
    following = solution[1] if len(solution) > 1 else None
    top = top_tile(grid)
    made = _largest_merge(grid, direction)
    made_next = _largest_merge(after, following) if following else 0

    def hint(message: str, tile: int) -> LessonHint:
        return LessonHint(
            fill(message, move=direction, tile=tile, made=made), direction, cells_of(grid, tile)
        )

    if not holds_corner(grid) and made < top // 4:
        if holds_corner(after):
            return hint(_("{move} puts your {tile} in the corner."), top)
        if following and holds_corner(slide(after, following)[0]):
            return hint(_("{move} opens the way to the corner."), top)
    if following and (locked := _newly_locked(grid, after, following)) > made:
        return hint(_("{move} locks the row of your {tile}, so that it cannot slide."), locked)
    if made_next > 2 * made:
        # Translators: {tile} is a number, as in "Right lines up the 32s."
        return hint(_("{move} lines up the {tile}s."), made_next // 2)
    return hint(_("{move} merges the {tile}s into {made}."), made // 2)


def _largest_merge(grid: Grid, direction: Direction) -> int:
    """The largest tile that a move makes, or 0."""
    return max(merged_tiles(grid, direction), default=0)


def _newly_locked(before: Grid, after: Grid, following: Direction) -> int:
    """The largest tile in a row that `following` would have shifted before a move, and now cannot; or 0."""
    if following not in (Direction.LEFT, Direction.RIGHT):
        return 0
    slid_before = slide(before, following)[0]
    slid_after = slide(after, following)[0]
    locked = [
        max(before[row])
        for row in range(len(before))
        if slid_before[row] != before[row] and slid_after[row] == after[row] and all(after[row])
    ]
    return max(locked, default=0)
