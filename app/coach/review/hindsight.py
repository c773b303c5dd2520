"""What only the rest of the game shows: what came of a mistake, and what was nobody's fault."""

from ...language import _, format_count, ngettext
from ..compare import Option
from ..reasons.wording import fill, format_percent
from ..terms import Kind, Style
from .history import History

LUCK = 0.25  # a mishap is bad luck if it was less likely than this
LEAST_STAKE = 4  # a lost corner needs explaining if its tile was at least the game's last, divided by this


def sequel(history: History, number: int, option: Option) -> str:
    """A sentence on what came of a mistake in this game, or nothing."""
    if option.kind is Kind.CORNER:
        return _corner_sequel(history, number)
    if option.kind is Kind.FORCED and history.forced_out(number + 1):
        return _("That is what happened.")
    if option.kind is Kind.RISK:
        if history.lost_within(number, option.danger.horizon):
            return _("That is how the game ended.")
        if len(history.moves) >= number + option.danger.horizon:
            return _("The game survived it.")
    return ""


def _corner_sequel(history: History, number: int) -> str:
    absence = history.absence(number)
    if absence <= 1:
        return ""
    if number + absence > len(history.moves):
        # Translators: "it" is the top tile, which left its corner.
        return _("It never got back.")
    message = ngettext(
        "It took {count} move to get a corner back.",
        "It took {count} moves to get a corner back.",
        absence,
    )
    return message.format(count=format_count(absence))


def bad_luck(history: History, told: set[int]) -> str:
    """A sentence on a blameless mishap, if there was one. `told` has the numbers of the turning points."""
    if history.style == Style.CORNER and (sentence := _blameless_corner(history, told)):
        return sentence
    return _unlucky_end(history)


def _blameless_corner(history: History, told: set[int]) -> str:
    """Explain the longest loss of the corner that no turning point covers, since the chart shows it."""
    untold = [
        number
        for number in history.numbers
        if history.lost_corner(number)
        and LEAST_STAKE * history.top_tiles[number] >= history.top_tiles[-1]
        and told.isdisjoint({number - 1, number})
    ]
    if not untold:
        return ""
    number = max(untold, key=history.absence)
    if history.regret(number) >= 1:
        return ""

    if number > 1 and history.forced_out(number):
        if history.regret(number - 1) >= 1:
            return ""
        chance = history.forced_chance(number - 1)
        if chance < LUCK:
            message = _(
                "Move {number} was bad luck: a new tile forced the top tile out of its corner. "
                "The chance was {chance}."
            )
            return fill(message, number=format_count(number), chance=format_percent(chance))
    message = _("Move {number} lost the corner, but was no mistake: no other move was clearly better.")
    return fill(message, number=format_count(number))


def _unlucky_end(history: History) -> str:
    """A loss that was unlikely throughout the last moves, none of which was a mistake.

    The risk is taken over the whole horizon: it is no bad luck to lose at once a game that was lost anyway.
    """
    if not history.end.lost or not history.moves:
        return ""
    last = history.numbers[-1]
    for number in history.numbers[-history.assessment(last).horizon :]:
        risk = history.assessment(number).risk(history.played(number))
        if risk >= LUCK or history.regret(number) >= 1:
            return ""
    chance = history.assessment(last).risks[1][history.played(last)]
    message = _("The end was bad luck: the last moves were sound, and the chance of losing was {chance}.")
    return fill(message, chance=format_percent(chance))
