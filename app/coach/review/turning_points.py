"""The corner style's choice of mistakes: the few moves on which the whole game turned.

A move counts for what it cost when it was played, and for the disorder that then came of it.
"""

import heapq
from collections.abc import Callable, Iterator
from statistics import fmean

from ..home import corner_tile
from ..terms import Kind
from ..thresholds import COLLAPSE, GRAVE_RISK, MOST_MISTAKES, SHORTLIST, SUSPICION, USUAL_MISTAKES
from .history import History
from .mistakes import Mistake

MOST_SUSPICION = 6  # without a limit, the last moves on a full board would outweigh all that led to them
DISORDER = 6  # a move's weight grows by this factor, times the order that it lost
LOST_CORNER = 100  # added for losing the corner, which puts such a move before any other
REGAINED = 0.4  # what is left of a move's weight if the corner that it gave up was soon won back
GRAVE = 4  # the weight from which a move is named even when there are enough already
COMPARABLE = 0.4  # an earlier move began a collapse if it has this share of the weight
MOST_ALIKE = 2  # of one kind, while there are other kinds to tell
PARTS = 30  # turning points are at least one such part of the game apart, which keeps their markers apart


def turning_points(history: History) -> list[Mistake]:
    """The moves to tell of, the gravest first."""
    weights = _weights(history)
    shortlist = heapq.nlargest(SHORTLIST, weights, key=weights.__getitem__)
    apart = max(COLLAPSE, len(history.moves) // PARTS)
    chosen: list[Mistake] = []

    def instructive(mistake: Mistake) -> bool:
        alike = sum(told.kind is mistake.kind for told in chosen)
        return explained(mistake) and not _harmless(history, mistake) and alike < MOST_ALIKE

    def explained(mistake: Mistake) -> bool:
        return mistake.kind is not Kind.OTHER

    def choose(wanted: Callable[[Mistake], bool], usual: int, most: int) -> None:
        for number in shortlist:
            if len(chosen) >= (most if weights[number] >= GRAVE else usual):
                return
            if all(abs(number - told.number) >= apart for told in chosen):
                for mistake in filter(wanted, _beginnings(history, weights, number)):
                    if all(abs(mistake.number - told.number) >= apart for told in chosen):
                        chosen.append(mistake)
                        break

    choose(instructive, USUAL_MISTAKES, MOST_MISTAKES)
    choose(explained, USUAL_MISTAKES, USUAL_MISTAKES)
    choose(lambda mistake: True, 1, 1)  # a game is clean only if it has no mistake at all
    return sorted(chosen, key=lambda mistake: -_gravity(history, weights, mistake))


def _weights(history: History) -> dict[int, float]:
    """How much each suspect move seems to have mattered, by its number."""
    order = history.order + [0.0] * COLLAPSE * history.end.lost  # to lose the game is to lose all order
    weights = {}
    for number, suspicion in history.suspicions.items():
        if history.lost_corner(number):
            weights[number] = LOST_CORNER + history.absence(number) / len(history.moves)
        elif suspicion >= SUSPICION:
            disorder = fmean(order[max(0, number - 3) : number]) - fmean(order[number : number + COLLAPSE])
            weights[number] = min(suspicion, MOST_SUSPICION) * (1 + DISORDER * max(0, disorder))
            if history.absence(number) and number + history.absence(number) <= len(history.moves):
                weights[number] *= REGAINED
    return weights


def _gravity(history: History, weights: dict[int, float], mistake: Mistake) -> float:
    """A move's weight, with that of a move that it forced. A risk that passed has none."""
    number = mistake.number
    if mistake.kind is Kind.RISK and history.survived(mistake):
        return 0
    forced = mistake.kind is Kind.FORCED and history.forced_out(number + 1)
    return max(weights.get(number, 0), weights.get(number + 1, 0) if forced else 0)


def _harmless(history: History, mistake: Mistake) -> bool:
    """Whether the move only ran a small risk that passed, or came too early in the game to matter."""
    number = mistake.number
    if mistake.kind is Kind.FORCED:
        return not history.forced_out(number + 1)
    if mistake.kind is Kind.RISK:
        return mistake.extra_risk < GRAVE_RISK and history.survived(mistake)
    return 2 * history.top_tiles[number] < corner_tile(history.rules) and not history.lost_corner(number)


def _beginnings(history: History, weights: dict[int, float], number: int) -> Iterator[Mistake]:
    """The mistakes that may have begun the collapse at this move, the likeliest first.

    A lost corner is told at the move that lost it or, if that was no mistake, at what led to it.
    """
    before = [earlier for earlier in range(number - COLLAPSE + 1, number) if earlier in weights]
    if history.lost_corner(number):
        numbers = [number, max(1, number - 1), *reversed(before)]
    else:
        numbers = [earlier for earlier in before if weights[earlier] >= COMPARABLE * weights[number]]
        numbers.append(number)
    return (mistake for mistake in map(history.mistake, numbers) if mistake and mistake.serious)
