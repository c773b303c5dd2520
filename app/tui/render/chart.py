"""How safe a game was, from its first move to its last."""

from collections.abc import Collection, Sequence

from .appearance import Appearance
from .canvas import Picture, chars

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def column_of(position: int, moves: int, width: int) -> int:
    return position * width // (moves + 1)


def draw_chart(
    safety: Sequence[float],
    width: int,
    height: int,
    cursor: int,
    flags: Collection[int],
    appearance: Appearance,
) -> Picture:
    """Bars, over a row that numbers the flagged columns. Each bar is the least safe moment that it covers."""
    palette, rows = appearance.palette, height - 1
    starts = [column * len(safety) // width for column in range(width + 1)]
    bars = [min(safety[starts[x] : max(starts[x] + 1, starts[x + 1])]) for x in range(width)]
    inks = [palette.danger if x in flags else palette.muted for x in range(width)]
    inks[cursor] = palette.accent
    picture = []
    for row in reversed(range(rows)):
        eighths = [min(8, max(0, max(1, round(bar * rows * 8)) - row * 8)) for bar in bars]
        picture.append(
            [chars(_EIGHTHS[it], ink, palette.page)[0] for it, ink in zip(eighths, inks, strict=True)]
        )
    axis = chars(" " * width, "", palette.page)
    axis[cursor] = chars("▲", palette.accent, palette.page)[0]
    for number, x in enumerate(flags, 1):
        axis[x] = chars(str(number), inks[x], palette.page, "reverse" if x == cursor else "bold")[0]
    return [*picture, axis]
