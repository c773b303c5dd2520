"""An exact search for an exercise's goal, which gives a lesson its hints.

An exercise deals the same tiles every time and allows few moves, so every line of play can be tried.
"""

from collections.abc import Iterator

from ..engine import Direction, Grid, State, slide
from .exercise import Exercise, Status

Solution = tuple[Direction, ...]


def solve(exercise: Exercise, state: State) -> Solution | None:
    """The way to the goal that a hint follows, or None if the moves left allow none.

    A player cannot know the new tiles, so a way that needs none of them comes first, and then a short one.
    """

    def preference(solution: Solution) -> tuple[bool, int]:
        needs_luck = not exercise.goal.is_reached(_slide_all(state.grid, solution))
        return needs_luck, len(solution)

    return min(solutions(exercise, state), key=preference, default=None)


def solutions(exercise: Exercise, state: State) -> Iterator[Solution]:
    """Every way to the goal from a state in which the exercise is still being played."""
    for direction in state.legal_moves:
        after = state.move(direction)
        status = exercise.judge(state, after)
        if status is Status.PASSED:
            yield (direction,)
        elif status is Status.PLAYING:
            for rest in solutions(exercise, after):
                yield (direction, *rest)


def _slide_all(grid: Grid, moves: Solution) -> Grid:
    """The grid after these moves, if no new tile appeared."""
    for direction in moves:
        grid = slide(grid, direction)[0]
    return grid
