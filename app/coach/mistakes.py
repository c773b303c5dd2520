"""Judging the moves that were played: a quick look at all of them, and a full one at the suspects."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..engine import Direction, Grid, Rules
from .boards import DIRECTIONS, from_grids
from .effort import FULL, QUICK
from .judges import four_chance, judge_for
from .reasons import Danger, explain
from .risk import risks
from .thresholds import HINT_HORIZON, MISTAKE_COST, MISTAKE_RISK, NOTABLE_RISK, REVIEW_HORIZON

LARGE_BOARD = 36  # with more cells, the review's horizon can take seconds on a single crowded board


class Turn(NamedTuple):
    number: int
    grid: Grid
    played: Direction


@dataclass(frozen=True)
class Mistake:
    number: int  # from 1, so the grid is the position after `number - 1` moves
    grid: Grid
    played: Direction
    better: Direction  # what a hint would have said
    reason: str
    cost: float  # the share of the expected final score given up; the heuristic's is a share of a loss
    played_risk: float  # the exact chance of losing within the horizon
    better_risk: float
    horizon: int

    @property
    def extra_risk(self) -> float:
        return self.played_risk - self.better_risk

    @property
    def serious(self) -> bool:
        """More than a near tie."""
        return self.cost >= MISTAKE_COST or self.extra_risk >= MISTAKE_RISK


def suspicions(turns: Sequence[Turn], rules: Rules) -> list[float]:
    """How bad each move seems at a quick look, where 1 is the threshold of a mistake."""
    found: list[float] = []
    for judge, run in groupby(turns, key=lambda turn: judge_for(turn.grid, rules)):
        _, grids, moves = zip(*run, strict=True)
        boards = from_grids(grids)
        played = [DIRECTIONS.index(move) for move in moves], np.arange(len(moves))
        values = QUICK.values(boards, judge, rules)
        best = values.max(axis=0)
        cost = (best - values[played]) / judge.stake(best)
        risk = risks(boards, four_chance(rules), HINT_HORIZON)
        found += np.maximum(cost / MISTAKE_COST, (risk[played] - risk.min(axis=0)) / MISTAKE_RISK).tolist()
    return found


def examine(turn: Turn, rules: Rules) -> Mistake | None:
    """How the move falls short of the hint, however slightly, or None if it is the hint."""
    boards = from_grids([turn.grid])
    judge = judge_for(turn.grid, rules)
    values = FULL.values(boards, judge, rules)[:, 0]
    played, best = DIRECTIONS.index(turn.played), int(values.argmax())
    if played == best:
        return None
    cost = float((values[best] - values[played]) / judge.stake(values[[best]])[0])
    danger = _danger(turn.grid, rules, played, best)
    reason = explain(turn.grid, turn.played, DIRECTIONS[best], judge, cost, danger)
    return Mistake(*turn, DIRECTIONS[best], reason, cost, *danger)


def _danger(grid: Grid, rules: Rules, played: int, better: int) -> Danger:
    """The two moves' risks, at the nearest horizon that shows about as much between them as any does."""
    furthest = REVIEW_HORIZON if rules.rows * rules.columns <= LARGE_BOARD else HINT_HORIZON
    dangers = []
    for horizon in range(1, furthest + 1):
        risk = risks(from_grids([grid]), four_chance(rules), horizon)[:, 0]
        dangers.append(Danger(float(risk[played]), float(risk[better]), horizon))
    most = max(danger.extra for danger in dangers)
    if most < NOTABLE_RISK:
        return dangers[-1]
    return next(danger for danger in dangers if danger.extra >= max(most - NOTABLE_RISK, NOTABLE_RISK))
