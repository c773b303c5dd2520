"""An exact search for an exercise's goal, which gives a lesson its hints.

An exercise deals the same tiles every time and allows few moves, so every line of play can be tried.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from ..engine import Direction, Grid, State, slide
from .exercise import Exercise, Status

Solution = tuple[Direction, ...]


def solve(exercise: Exercise, played: Sequence[Direction] = ()) -> Solution | None:
    """The rest of a solution after these moves, or None if they have put the goal out of reach.

    A player cannot know the new tiles, so a way that needs none of them comes first, and then a short one.
    """
    state = exercise.state_after(played)

    def preference(way: Solution) -> tuple[bool, int]:
        needs_luck = not exercise.goal.is_reached(_slide_all(state.grid, way))
        return needs_luck, len(way)

    count = len(played)
    ways = [solution[count:] for solution in solutions(exercise) if solution[:count] == tuple(played)]
    return min(ways, key=preference, default=None)


@cache
def solutions(exercise: Exercise) -> tuple[Solution, ...]:
    """Every way from the start to the goal. The longest search takes a twentieth of a second."""
    return tuple(_search(exercise, exercise.start))


def _search(exercise: Exercise, state: State) -> Iterator[Solution]:
    for direction in state.legal_moves:
        after = state.move(direction)
        status = exercise.status_after(state, after)
        if status is Status.PASSED:
            yield (direction,)
        elif status is Status.PLAYING:
            for rest in _search(exercise, after):
                yield (direction, *rest)


def _slide_all(grid: Grid, moves: Solution) -> Grid:
    """The grid after these moves, if no new tile appeared."""
    for direction in moves:
        grid = slide(grid, direction)[0]
    return grid
