"""What every screen calls a game, its rules and its length."""

from ...engine import Rules
from ...engine.rules import DEFAULT_TARGET
from ...game import Game, strings
from ...game.clock import format_time
from ...language import _, format_count, ngettext

_LONGEST_TARGET = 9  # digits


def game_title(game: Game) -> str:
    """`Classic 4×4`, or `Daily 2027-01-31`."""
    if game.day:
        return _("Daily {date}").format(date=game.day)
    return strings.rules_title(game.rules)


def rules_name(rules: Rules, *, short: bool = False) -> str:
    """`Classic 4×4 to 2048`. The short form leaves out the usual target."""
    if short and rules.target == DEFAULT_TARGET:
        return strings.rules_title(rules)
    digits = str(rules.target)
    if len(digits) > _LONGEST_TARGET:
        digits = f"{digits[0]}.{digits[1]}e{len(digits) - 1}"
    return strings.rules_name(rules, target=digits)


def game_length(moves: int, seconds: float | None) -> str:
    """`962 moves in 14:08`. A game from before the clock has no time."""
    if seconds is None:
        return ngettext("{count} move", "{count} moves", moves).format(count=format_count(moves))
    length = ngettext("{count} move in {time}", "{count} moves in {time}", moves)
    return length.format(count=format_count(moves), time=format_time(seconds))
