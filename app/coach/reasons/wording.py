"""A reason, and how moves, tiles and chances are written in one."""

from typing import NamedTuple

from ...engine import Cell, Direction
from ...game.strings import direction_name
from ...language import _
from ..terms import Kind

LONGEST_TILE = 2**17  # a larger one is written as a power of two


class Reason(NamedTuple):
    """A claim about a move, and the cells of the position that it is about."""

    kind: Kind | None  # None if the claim is in the move's favour
    label: str  # at most 18 columns, to stand beside the move
    text: str  # a sentence or two
    cells: tuple[Cell, ...] = ()


def fill(message: str, **fields: Direction | int | str) -> str:
    """Fill in a translated message. A direction is given its name, and a number is written as a tile."""
    return message.format_map({name: _format_field(value) for name, value in fields.items()})


def _format_field(value: Direction | int | str) -> object:
    if isinstance(value, Direction):
        return direction_name(value)
    if isinstance(value, int) and value > LONGEST_TILE:
        return f"2^{value.bit_length() - 1}"
    return value


def preference(better: Direction) -> str:
    """All that can be said for a move when nothing on the board shows why it is better."""
    return fill(_("Looking a few moves ahead, the coach prefers {better}."), better=better)


def format_percent(chance: float) -> str:
    """A chance as a whole percentage, which is never rounded to 0% or 100%."""
    if 0 < chance < 0.005:
        number = "<1"
    elif 0.995 <= chance < 1 - 1e-9:
        number = ">99"
    else:
        number = f"{100 * chance:.0f}"
    # Translators: a percentage, such as 12%.
    return _("{number}%").format(number=number)
