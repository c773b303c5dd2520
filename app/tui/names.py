"""What every screen calls a set of rules, a game's length and its end."""

from ..engine import Rules
from ..engine.rules import DEFAULT_TARGET
from ..game import format_time
from .render.digits import figure

NO_MOVE_LEFT = "No move is left."
_MOVES = ("{moves:,} move", "{moves:,} moves")
_MOVES_IN_TIME = ("{moves:,} move in {time}", "{moves:,} moves in {time}")


def rules_title(rules: Rules) -> str:
    """`Classic 4×4`, for where the target is shown apart."""
    return f"{rules.mode.title()} {rules.rows}×{rules.columns}"


def rules_name(rules: Rules, *, short: bool = False) -> str:
    """`Classic 4×4 to 2048`. The short form leaves out the usual target."""
    if short and rules.target == DEFAULT_TARGET:
        return rules_title(rules)
    return f"{rules_title(rules)} to {figure(rules.target, 9).replace(',', '')}"


def game_length(moves: int, seconds: float | None) -> str:
    """`962 moves in 14:08`. A game from before the clock has no time."""
    one, several = _MOVES if seconds is None else _MOVES_IN_TIME
    return (one if moves == 1 else several).format(moves=moves, time=format_time(seconds or 0))
