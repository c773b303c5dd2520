"""The review of a game, put together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Any

from ...engine import Direction, Grid, Rules, State
from ...language import join_sentences
from ..terms import Kind, Style
from . import summary
from .hindsight import bad_luck
from .history import History, Progress
from .turning_points import TurningPoint, turning_points

CHART_POINTS = 400


@dataclass(frozen=True)
class Review:
    """What the coach makes of a game. A sentence is empty if there is nothing to say."""

    rules: Rules
    style: Style
    moves: int
    score: int  # at the end, as is the grid
    grid: Grid
    mistakes: tuple[TurningPoint, ...]  # in the order played
    main: TurningPoint | None  # the one that mattered most, if one came early enough to learn from
    cause: Kind | None  # its kind, or else that of the advice in the verdict
    order: tuple[float, ...]  # from 0 to 1, evenly spread from the first position to the last
    top_tiles: tuple[int, ...]  # at the same points
    verdict: str  # that move, or else the first advice that the game needs
    habit: str  # one thing to work on
    praise: str  # one thing that went well
    luck: str  # a mishap that was not the player's fault

    @property
    def summary(self) -> str:
        return join_sentences(self.verdict, self.habit, self.praise, self.luck)

    def as_json(self) -> dict[str, Any]:
        return {
            "moves": self.moves,
            "mistakes": [mistake.as_json() for mistake in self.mistakes],
            "style": self.style.value,
            "score": self.score,
            "grid": [list(row) for row in self.grid],
            "order": [round(value, 3) for value in self.order],
            "cause": self.cause.value if self.cause else None,
            "summary": self.summary,
        }


def review(
    start: State, moves: Sequence[Direction], style: Style, progress: Progress | None = None
) -> Review:
    """Review a game. `progress` is told often how many moves are done, and may raise to cancel it."""
    history = History(start, moves, style, progress)
    main, mistakes = turning_points(history)
    cause, verdict = summary.judge(history, main, mistakes)
    charted = _charted_positions(len(moves))
    return Review(
        rules=start.rules,
        style=style,
        moves=len(moves),
        score=history.end.score,
        grid=history.end.grid,
        mistakes=tuple(sorted(mistakes, key=lambda mistake: mistake.number)),
        main=main,
        cause=None if cause is Kind.OTHER else cause,
        order=_smoothed(history.order, charted),
        top_tiles=tuple(history.top_tiles[position] for position in charted),
        verdict=verdict,
        habit=main.kind.advice if main else "",
        praise=summary.praise(history),
        luck=bad_luck(history),
    )


def _charted_positions(moves: int) -> list[int]:
    """Every position of a short game, and evenly spaced ones of a long game."""
    if moves < CHART_POINTS:
        return list(range(moves + 1))
    return [round(moves * point / (CHART_POINTS - 1)) for point in range(CHART_POINTS)]


def _smoothed(values: Sequence[float], positions: Sequence[int]) -> tuple[float, ...]:
    """For each position, the mean of the values since the one before."""
    return tuple(fmean(values[last + 1 : position + 1]) for last, position in pairwise([-1, *positions]))
