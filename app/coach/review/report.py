"""The review of a game, put together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Any

from ...engine import Direction, Grid, Rules, State
from ..search.safety import run_length
from ..terms import Style
from . import summary
from .costliest import costliest
from .history import History, Progress
from .luck import bad_luck
from .mistakes import Mistake
from .turning_points import turning_points


@dataclass(frozen=True)
class Review:
    """What the coach makes of a game. A sentence is empty if there is nothing to say."""

    moves: int
    safety: tuple[float, ...]  # evenly spread from the first position to the last
    mistakes: tuple[Mistake, ...]  # the turning points, in the order played
    safety_run: int  # how many random moves a position has to survive
    rules: Rules
    style: Style
    gravest: int | None  # the number of the move that mattered most
    score: int  # at the end, as is the grid
    grid: Grid
    order: tuple[float, ...]  # from 0 to 1, at the same points as `safety`
    top_tiles: tuple[int, ...]  # likewise
    corner_kept: float | None  # the share of positions; None if the corner never came to matter
    verdict: str  # the game in one line
    habit: str  # one thing to work on
    praise: str  # one thing that went well
    luck: str  # a mishap that was not the player's fault

    @property
    def clean(self) -> bool:
        return not self.mistakes

    def as_json(self) -> dict[str, Any]:
        return {
            "moves": self.moves,
            "safety": [round(chance, 3) for chance in self.safety],
            "safety_run": self.safety_run,
            "mistakes": [mistake.as_json() for mistake in self.mistakes],
            "style": self.style.value,
            "score": self.score,
            "grid": [list(row) for row in self.grid],
        }


def review(
    start: State,
    moves: Sequence[Direction],
    progress: Progress = lambda done: None,
    style: Style = Style.BEST,
) -> Review:
    """Review a game. `progress` is told often how many moves are done, and may raise to cancel it."""
    history = History(start, moves, Style(style), progress)
    if history.style is Style.CORNER:
        mistakes = [summary.with_sequel(mistake, history) for mistake in turning_points(history)]
    else:
        mistakes = costliest(history)
    spans = pairwise([-1, *history.charted])
    return Review(
        moves=len(moves),
        safety=tuple(history.safety),
        mistakes=tuple(sorted(mistakes, key=lambda mistake: mistake.number)),
        safety_run=run_length(start.rules.rows * start.rules.columns),
        rules=start.rules,
        style=history.style,
        gravest=mistakes[0].number if mistakes else None,
        score=history.end.score,
        grid=history.end.grid,
        order=tuple(fmean(history.order[last + 1 : position + 1]) for last, position in spans),
        top_tiles=tuple(history.top_tiles[position] for position in history.charted),
        corner_kept=history.corner_share,
        verdict=summary.verdict(mistakes),
        habit=summary.habit(mistakes, history),
        praise=summary.praise(history),
        luck=bad_luck(mistakes, history),
    )
