"""Choosing the few mistakes on which a game turned.

A mistake weighs its regret, times what was at stake, times the harm that came of it.
"""

import heapq
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from ...engine import Cell
from ...language import join_sentences
from ..compare import Comparison, Option, explain
from ..regret import LONG_HORIZON
from ..terms import Kind, Mistake
from ..thresholds import MISTAKE_RISK
from .hindsight import sequel
from .history import History

SUSPECT_REGRET = 0.5  # from this regret at a quick look, a move may get a full one
SHORTLIST = 40  # the most moves that get a full look
MOST_REGRET = 8  # without a limit, the last moves on a full board would outweigh all that led to them
LEAST_STAKE = 8  # a move matters only if its top tile was at least the game's last, divided by this
AFTERMATH = 20  # the moves in which harm is looked for
LEAST_HARM = 0.1  # what a mistake counts for if nothing came of it
LAST_STRAW = 0.15  # the harm of a loss that was sure to follow: a board that crowded had little left in it
UNEXPLAINED = 0.25  # what is left of the weight of a mistake that has no reason to learn from
REGAINED = 0.25  # and of one that gave up a corner, if a corner was soon won back

USUAL_COUNT = 3
MOST_COUNT = 5  # any more than usual must be heavy
HEAVY = 0.5  # as a share of the heaviest
LEAST_APART = 12  # moves closer than this belong to one collapse, which is told once
PARTS = 30  # turning points are also one such part of the game apart, which keeps their markers apart


@dataclass(frozen=True)
class TurningPoint(Mistake):
    """A mistake that a review names, with the reason and what came of it."""

    reason: str  # empty if nothing that a player can see tells the two moves apart
    cells: tuple[Cell, ...]  # those that the reason is about
    option: Option  # the move played, with its figures
    comparison: Comparison
    weight: float  # how much it mattered, next to the game's other mistakes

    def as_json(self) -> dict[str, Any]:
        danger = self.option.danger
        return {
            "number": self.number,
            "grid": [list(row) for row in self.grid],
            "played": self.played.value,
            "better": self.better.value,
            "reason": self.reason or self.comparison.preference(),
            "cost": round(self.option.cost, 4),
            "played_risk": round(danger.played, 4),
            "better_risk": round(danger.better, 4),
            "horizon": danger.horizon,
            "kind": self.kind.value,
            "regret": round(self.option.regret, 4),
            "title": self.title,
        }


def turning_points(history: History) -> list[TurningPoint]:
    """The mistakes to tell of, the heaviest first. A move that threw the game away is always among them."""
    mistakes = [_examine(history, number) for number in _shortlist(history)]
    found = sorted(filter(None, mistakes), key=lambda mistake: mistake.weight, reverse=True)
    if not found:
        return []

    chosen = [found[0]]
    fatal = [mistake for mistake in found if _was_fatal(history, mistake.number, mistake.option)]
    last_fatal = max(fatal, key=lambda mistake: mistake.number, default=found[0])
    if last_fatal is not found[0]:
        chosen.append(last_fatal)

    apart = max(LEAST_APART, len(history.moves) // PARTS)
    for mistake in found:
        is_heavy = mistake.weight >= HEAVY * found[0].weight
        if len(chosen) >= (MOST_COUNT if is_heavy else USUAL_COUNT):
            break
        if all(abs(mistake.number - other.number) >= apart for other in chosen):
            chosen.append(mistake)
    return sorted(chosen, key=lambda mistake: mistake.weight, reverse=True)


def _shortlist(history: History) -> list[int]:
    """The numbers of the moves that get a full look: the heaviest at a quick one, and a lost game's last."""
    weights = {}
    for number, regret in history.quick_regrets.items():
        if regret >= SUSPECT_REGRET and _mattered(history, number):
            weights[number] = _weight(history, number, regret, _disorder(history, number))
    heaviest = heapq.nlargest(SHORTLIST, weights, key=lambda number: weights[number])
    last = history.numbers[-LONG_HORIZON:] if history.end.lost else []
    return sorted({*heaviest, *last})


def _examine(history: History, number: int) -> TurningPoint | None:
    """The move as a mistake, or None if a full look finds it good."""
    if history.regret(number) < 1:
        return None
    assessment = history.assessment(number)
    comparison = explain(assessment)
    option = next(option for option in comparison.ranked if option.direction == history.played(number))
    kind = option.kind or Kind.OTHER

    harm = _disorder(history, number)
    if kind is Kind.RISK:
        harm = LAST_STRAW * option.danger.extra if _was_fatal(history, number, option) else 0
    weight = _weight(history, number, option.regret, harm)
    if kind is Kind.OTHER:
        weight *= UNEXPLAINED
    if kind is Kind.CORNER and history.regained_corner(number):
        weight *= REGAINED

    return TurningPoint(
        number=number,
        grid=assessment.grid,
        played=option.direction,
        better=assessment.best,
        kind=kind,
        reason=join_sentences(option.reason, sequel(history, number, option)),
        cells=option.cells,
        option=option,
        comparison=comparison,
        weight=weight,
    )


def _mattered(history: History, number: int) -> bool:
    """Whether enough had been built by this move for it to be part of the game's story."""
    return LEAST_STAKE * history.top_tiles[number] >= history.top_tiles[-1]


def _weight(history: History, number: int, regret: float, harm: float) -> float:
    """What was at stake is the share of the game's tiles already built, as far as they were in order."""
    stake = history.totals[number - 1] / history.totals[-1] * history.order[number - 1]
    return min(regret, MOST_REGRET) * stake * (LEAST_HARM + harm)


def _disorder(history: History, number: int) -> float:
    """How much order the board lost in the moves from this one."""
    after = fmean(history.order[number : number + AFTERMATH])
    return max(0, history.order[number - 1] - after)


def _was_fatal(history: History, number: int, option: Option) -> bool:
    """Whether the move ran a needless risk, and the game was lost to it."""
    return option.danger.extra >= MISTAKE_RISK and history.lost_within(number, option.danger.horizon)
