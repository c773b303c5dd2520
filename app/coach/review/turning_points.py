"""Choosing the few mistakes on which a game turned.

A mistake weighs its regret, times what was at stake, times the harm that came of it.
"""

import heapq
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from ...engine import Cell, top_tile
from ...language import join_sentences
from ..compare import Comparison, Option, explain
from ..regret import LONG_HORIZON
from ..terms import Kind, Mistake
from ..thresholds import FIRST_STAKE, MISTAKE_RISK
from .hindsight import sequel
from .history import LOST_FOR, History

SUSPECT_REGRET = 0.5  # from this regret at a quick look, a move may get a full one
SHORTLIST = 40  # the most moves that get a full look
MOST_REGRET = 8  # without a limit, the last moves on a full board would outweigh all that led to them
AFTERMATH = 20  # the moves in which harm is looked for
LEAST_HARM = 0.1  # what a mistake counts for if nothing came of it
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
        return {
            "number": self.number,
            "grid": [list(row) for row in self.grid],
            "played": self.played.value,
            "better": self.better.value,
            "reason": self.reason or self.comparison.preference(),
            "cost": round(self.option.cost, 4),
            "played_risk": round(self.option.risk, 4),
            "better_risk": round(self.comparison.ranked[0].risk, 4),
            "horizon": self.comparison.horizon,
            "kind": self.kind.value,
            "regret": round(self.option.regret, 4),
            "title": self.title,
        }


def turning_points(history: History) -> tuple[TurningPoint | None, list[TurningPoint]]:
    """The mistake that mattered most, if any is worth learning from, and all to tell of, the heaviest first.

    A move that threw the game away is always among them.
    """
    mistakes = [_examine(history, number) for number in _shortlist(history) if history.regret(number) >= 1]
    found = sorted(mistakes, key=lambda mistake: mistake.weight, reverse=True)
    main = next((mistake for mistake in found if _teaches(history, mistake)), None)
    fatal = [mistake for mistake in mistakes if _was_fatal(history, mistake)]
    chosen = {mistake.number for mistake in (main, *fatal[-1:]) if mistake}

    apart = max(LEAST_APART, len(history.moves) // PARTS)
    for mistake in found:
        is_heavy = mistake.weight >= HEAVY * found[0].weight
        if len(chosen) >= (MOST_COUNT if is_heavy else USUAL_COUNT):
            break
        if all(abs(mistake.number - other) >= apart for other in chosen):
            chosen.add(mistake.number)
    return main, [mistake for mistake in found if mistake.number in chosen]


def _teaches(history: History, mistake: TurningPoint) -> bool:
    """Whether a mistake can stand for the game: it has a reason and a stake, and came before the end.

    For a player who keeps no corner, no single move is worth learning from yet.
    """
    too_late = mistake.number == len(history.moves) or history.lost_soon_after(mistake.number)
    too_early = top_tile(mistake.grid) < FIRST_STAKE
    return not (too_late or too_early or mistake.kind is Kind.OTHER or history.keeps_no_corner)


def _shortlist(history: History) -> list[int]:
    """The numbers of the moves that get a full look: the heaviest at a quick one, and a lost game's last."""
    weights = {
        number: _weight(history, number, regret)
        for number, regret in history.quick_regrets.items()
        if regret >= SUSPECT_REGRET and history.mattered(number)
    }
    heaviest = heapq.nlargest(SHORTLIST, weights, key=weights.__getitem__)
    last = history.numbers[-LONG_HORIZON:] if history.end.lost else []
    return sorted({*heaviest, *last})


def _examine(history: History, number: int) -> TurningPoint:
    assessment = history.assessment(number)
    comparison = explain(assessment)
    option = next(option for option in comparison.ranked if option.direction == history.played(number))
    kind = option.kind or Kind.OTHER

    weight = _weight(history, number, option.regret)
    if kind is Kind.OTHER:
        weight *= UNEXPLAINED
    if kind is Kind.CORNER and any(history.cornered[number : number + LOST_FOR]):
        weight *= REGAINED

    return TurningPoint(
        number=number,
        grid=assessment.grid,
        played=option.direction,
        better=assessment.best,
        kind=kind,
        reason=join_sentences(option.reason, sequel(history, number, kind)),
        cells=option.cells,
        option=option,
        comparison=comparison,
        weight=weight,
    )


def _weight(history: History, number: int, regret: float) -> float:
    """The stake is the share of the game's tiles already built in order. The harm is the order then lost."""
    order = history.order[number - 1]
    stake = history.totals[number - 1] / history.totals[-1] * order
    harm = max(0, order - fmean(history.order[number : number + AFTERMATH]))
    return min(regret, MOST_REGRET) * stake * (LEAST_HARM + harm)


def _was_fatal(history: History, mistake: TurningPoint) -> bool:
    """Whether the move ran a needless risk, and the game was lost to it."""
    extra_risk = history.assessment(mistake.number).extra_risk(mistake.played)
    return extra_risk >= MISTAKE_RISK and history.lost_soon_after(mistake.number)
