"""The best style's choice of mistakes: those that gave up the largest share of the score."""

import heapq

from ..thresholds import MOST_MISTAKES, NOTABLE_RISK, REVIEW_HORIZON, SHORTLIST, SUSPICION
from .history import History
from .mistakes import Mistake


def costliest(history: History) -> list[Mistake]:
    """The costliest first. Before them, in a lost game, comes the last move to run a needless risk."""
    ranked = heapq.nlargest(SHORTLIST, ((seems, number) for number, seems in history.suspicions.items()))
    suspects = [number for seems, number in ranked if seems >= SUSPICION]
    final = list(history.suspicions)[-REVIEW_HORIZON:] if history.end.lost else []
    mistakes = [mistake for number in sorted({*suspects, *final}) if (mistake := history.mistake(number))]
    losing = [m for m in mistakes if m.number in final and m.extra_risk >= NOTABLE_RISK][-1:]
    serious = sorted((mistake for mistake in mistakes if mistake.serious), key=lambda mistake: -mistake.cost)
    return list(dict.fromkeys(losing + serious))[:MOST_MISTAKES]
