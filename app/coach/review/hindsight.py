"""What only the rest of the game shows: what came of a mistake, and what was nobody's fault."""

from ...language import _, format_count, ngettext
from ..reasons.wording import fill, format_percent
from ..regret import LONG_HORIZON
from ..terms import Kind, Style
from .history import LOST_FOR, History

LUCK = 0.25  # a mishap is bad luck if it was less likely than this


def sequel(history: History, number: int, kind: Kind) -> str:
    """A sentence on what came of a mistake in this game, or nothing."""
    if kind is Kind.FORCED and history.forced_out(number + 1):
        return _("The new tile did just that.")
    if kind is Kind.RISK and history.lost_soon_after(number):
        return _("That is how the game ended.")
    absence = history.absence(number)
    if kind is not Kind.CORNER or absence <= 1:
        return ""
    if number + absence > len(history.moves):
        return _("The biggest tile never got back.")
    message = ngettext(
        "It took {count} move to get a corner back.",
        "It took {count} moves to get a corner back.",
        absence,
    )
    return message.format(count=format_count(absence))


def bad_luck(history: History) -> str:
    """A sentence on an unlikely mishap after sound moves: the longest loss of the corner, or the end."""
    number = max(history.numbers[1:], key=history.absence, default=0)
    was_lost = number and history.absence(number) >= LOST_FOR and history.mattered(number)
    if history.style == Style.CORNER and was_lost and history.forced_out(number):
        chance = history.assessment(number - 1).previews[history.played(number - 1)].forced_chance
        if 0 < chance < LUCK and history.regret(number - 1) < 1:
            message = _(
                "Move {number} was bad luck: a new tile forced the biggest tile out of its corner. "
                "The chance was {chance}."
            )
            return fill(message, number=format_count(number), chance=format_percent(chance))

    last = history.numbers[-LONG_HORIZON:] if history.end.lost else []
    if last and all(_was_sound(history, number) for number in last):
        return _("The end was bad luck: the last moves were good, and a loss was unlikely.")
    return ""


def _was_sound(history: History, number: int) -> bool:
    return history.regret(number) < 1 and history.assessment(number).risks[history.played(number)] < LUCK
