"""The bars and the axis of any chart. Textual's Sparkline cannot give each bar its own colour."""

from ..theme.appearance import Appearance
from .picture import Char, chars

_EIGHTHS = "▁▂▃▄▅▆▇█"


def upright_bar(share: float, rows: int, colour: str, appearance: Appearance) -> list[Char]:
    """From the top down, in half rows. Many fonts leave seams between eighths, so only one row has those."""
    if colour == appearance.palette.page:  # 16 colours have few whites
        colour = appearance.palette.empty
    if rows == 1 and not appearance.console:
        return chars(_EIGHTHS[round(share * (len(_EIGHTHS) - 1))], colour, appearance.palette.page)
    empty, half, full = chars(" ▄█", colour, appearance.palette.page)
    if appearance.coloured:
        full = Char(" ", "", colour)
    whole, halves = divmod(max(1, round(share * rows * 2)), 2)
    return [empty] * (rows - whole - halves) + [half] * halves + [full] * whole


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50 and so on that is large enough."""
    power: int = 10 ** (len(str(int(least))) - 1)
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)
