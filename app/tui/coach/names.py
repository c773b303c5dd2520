"""What the screens call a move and the coach's styles."""

from ...coach.terms import Style
from ...engine import Direction
from ...game.strings import direction_name
from ...language import pgettext
from ..board.painter import ARROWS


def move_name(direction: Direction) -> str:
    """Such as `→ Right`."""
    return f"{ARROWS[direction]} {direction_name(direction)}"


def style_name(style: Style) -> str:
    if style is Style.CORNER:
        return pgettext("the coach's style", "Corner style")
    return pgettext("the coach's style", "Best style")
