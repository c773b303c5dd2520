"""An exact search for an exercise's goal, which gives a lesson its hints.

An exercise deals the same tiles every time and allows few moves, so every line of play can be tried.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from ..engine import Direction, State
from .exercise import Exercise, Status

Solution = tuple[Direction, ...]


def solve(exercise: Exercise, played: Sequence[Direction] = ()) -> Solution | None:
    """The rest of the shortest solution after these moves, or None if they have put the goal out of reach."""
    count = len(played)
    ways = [solution[count:] for solution in solutions(exercise) if solution[:count] == tuple(played)]
    return min(ways, key=len, default=None)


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
