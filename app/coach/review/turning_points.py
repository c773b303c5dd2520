"""The corner style's choice of mistakes: the few moves on which the whole game turned.

A move counts for what it cost when it was played, and for what then came of it.
"""

import heapq
from dataclasses import replace
from statistics import fmean

from ..home import corner_tile, home_corner, tile_at
from ..reasons.strings import fill
from ..terms import Kind
from ..thresholds import (
    COLLAPSE,
    LOST_FOR,
    MISTAKE_COST,
    MOST_MISTAKES,
    SHORTLIST,
    SUSPICION,
    USUAL_MISTAKES,
)
from . import strings
from .history import History
from .mistakes import Mistake

MOST_COST = 4  # in thresholds; without a limit, the last gasps of a game would outweigh all that led to them
DISORDER = 6  # the weight of losing all order, next to the 1 of losing none
LOST_CORNER = 100  # added for losing the corner, which puts such moves before any other
COMPARABLE = 0.4  # the share of another move's weight from which a move is about as grave
CHART_COLUMNS = 30  # turning points are at least one such part of the game apart, so that their markers are


def turning_points(history: History) -> list[Mistake]:
    """The gravest first."""
    weights = _weights(history)
    apart = max(COLLAPSE, len(history.moves) // CHART_COLUMNS)
    chosen: list[Mistake] = []

    def untold(number: int) -> bool:
        return all(abs(number - told.number) >= apart for told in chosen)

    def telling(number: int) -> Mistake | None:
        mistake = history.mistake(number) if untold(number) else None
        return mistake if mistake and mistake.serious and mistake.kind is not Kind.OTHER else None

    shortlist = heapq.nlargest(2 * SHORTLIST, weights, key=weights.__getitem__)
    for number in shortlist:
        grave = weights[number] >= COMPARABLE * min(weights[shortlist[0]], MOST_COST * DISORDER)
        if len(chosen) >= (MOST_MISTAKES if grave else USUAL_MISTAKES):
            break
        if mistake := telling(number):
            before = range(number - COLLAPSE + 1, number)
            causes = (telling(n) for n in before if weights.get(n, 0) >= COMPARABLE * weights[number])
            began = mistake if weights[number] >= LOST_CORNER else next(filter(None, causes), mistake)
            chosen.append(_with_sequel(began, history))
    if not chosen:  # a game is called clean only if it has no mistake, even one that no tile explains
        chosen = [mistake for n in shortlist if (mistake := history.mistake(n)) and mistake.serious][:1]
    return chosen


def lost_corner(history: History, number: int) -> bool:
    """Whether the top tile left its corner at this move, and stayed out."""
    return history.top_tiles[number - 1] >= corner_tile(history.rules) and history.absence(number) >= LOST_FOR


def _weights(history: History) -> dict[int, float]:
    """How much each suspect move seems to have mattered, by its number."""
    weights = {}
    for number, suspicion in history.suspicions.items():
        lost = lost_corner(history, number)
        if suspicion >= SUSPICION or lost:
            before, after = (
                history.order[max(0, number - 3) : number],
                history.order[number : number + COLLAPSE],
            )
            weights[number] = min(suspicion, MOST_COST) * (
                1 + DISORDER * max(0, fmean(before) - fmean(after))
            )
        if lost:
            weights[number] += LOST_CORNER + history.absence(number) / COLLAPSE
            cause = history.mistake(number - 1) if number > 1 and suspicion < MISTAKE_COST else None
            if cause and cause.kind is Kind.FORCED:
                weights[number - 1] = weights[number] - 1
    return weights


def _with_sequel(mistake: Mistake, history: History) -> Mistake:
    """Adds what came of the move in this game, where that is plain to see."""
    number, last = mistake.number, len(history.moves)
    sentences = [mistake.reason]
    if mistake.kind is Kind.CORNER and (absence := history.absence(number)):
        after = history.state(number)
        if after.newest == (corner := home_corner(mistake.grid)):
            sentences.append(fill(strings.TOOK_ITS_PLACE, tile=tile_at(after.grid, corner)))
        if absence >= LOST_FOR:
            sentences.append(
                strings.NEVER_BACK if number + absence > last else fill(strings.BACK, moves=absence)
            )
    elif mistake.kind is Kind.FORCED and number < last and history.absence(number + 1):
        sentences.append(strings.WAS_FORCED)
    elif mistake.kind is Kind.RISK:
        fatal = history.end.lost and last - number < mistake.horizon
        sentences.append(
            strings.FATAL if fatal else strings.SURVIVED if last - number >= mistake.horizon else ""
        )
    return replace(mistake, reason=" ".join(sentences).strip())
