"""Telling a player when a mishap was not their fault."""

from collections.abc import Sequence

from ..reasons.strings import fill, percent
from ..search.boards import DIRECTIONS, from_grids
from ..search.risk import risks
from ..search.tree import four_chance
from ..terms import Kind, Style
from ..thresholds import LUCK
from . import strings
from .history import History
from .mistakes import Mistake


def bad_luck(mistakes: Sequence[Mistake], history: History) -> str:
    """A sentence on a blameless mishap, if there was one. Only the corner style counts a lost corner."""
    corner = _blameless_corner(mistakes, history) if history.style is Style.CORNER else ""
    return corner or _unlucky_end(mistakes, history)


def _blameless_corner(mistakes: Sequence[Mistake], history: History) -> str:
    """Explain the longest loss of the corner that no turning point covers, since the chart shows it."""
    told = {mistake.number + (mistake.kind is Kind.FORCED) for mistake in mistakes}
    untold = [number for number in history.suspicions if history.lost_corner(number) and number not in told]
    number = max(untold, key=history.absence, default=0)
    if not number or history.mistake(number):
        return ""
    if number > 1 and history.forced_out(number):
        if history.mistake(number - 1):
            return ""
        if (chance := history.forced_chance(number - 1)) < LUCK:
            return fill(strings.FORCED_OUT, number=number, chance=percent(chance))
    return fill(strings.NO_BLAME, number=number)


def _unlucky_end(mistakes: Sequence[Mistake], history: History) -> str:
    """A loss to an unlikely tile, unless a turning point ran the risk that ended the game."""
    blamed = any(told.kind is Kind.RISK and not history.survived(told) for told in mistakes)
    if blamed or not (history.end.lost and history.moves):
        return ""
    last = history.turn(len(history.moves))
    at_once = risks(from_grids([last.grid]), four_chance(history.rules), horizon=1)[:, 0]
    chance = float(at_once[DIRECTIONS.index(last.played)])
    if chance == at_once.min() < LUCK and not history.mistake(last.number):
        return fill(strings.UNLUCKY_END, chance=percent(chance))
    return ""
