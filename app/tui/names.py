"""What lists and captions call a set of rules."""

from ..engine import Rules
from ..engine.rules import DEFAULT_TARGET
from .render.digits import figure


def rules_name(rules: Rules, *, short: bool = False) -> str:
    """`Classic 4×4 to 2048`. The short form leaves out the usual winning number."""
    board = f"{rules.mode.title()} {rules.rows}×{rules.columns}"
    if short and rules.target == DEFAULT_TARGET:
        return board
    return f"{board} to {figure(rules.target, 9).replace(',', '')}"
