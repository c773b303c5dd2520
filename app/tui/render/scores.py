"""The figures that go with the board: in a panel beside it, or on one line above it."""

from dataclasses import dataclass
from functools import cache

from ...engine import Rules
from .appearance import Appearance
from .canvas import Char, Picture, Row, chars
from .digits import block_digits, figure
from .geometry import FOR_SCORES

PANEL_BREAKS = (0, 5, 8, 11)  # the rows of the panel that part its title, its scores and its counts
_COLUMN = 13


@dataclass(frozen=True)
class Figures:
    title: str
    score: int
    moves: int
    target: int
    best: int | None = None
    gain: int = 0
    marks: tuple[str, ...] = ()


def rules_title(rules: Rules) -> str:
    return f"{rules.mode.title()} · {rules.rows}×{rules.columns}"


def draw_panel(figures: Figures, width: int, height: int, appearance: Appearance) -> Picture:
    palette = appearance.palette

    def pair(left: str, right: str, ink: str, style: str = "") -> Row:
        return chars(left.ljust(_COLUMN) + right, ink, palette.page, style)

    def values(left: int, right: int | None) -> Row:
        second = "" if right is None else figure(right, width - _COLUMN)
        return pair(figure(left, _COLUMN - 1), second, palette.text, "bold")

    title = pair(figures.title, "", palette.muted)
    score = [*chars("SCORE ", palette.muted, palette.page), *_gain(figures, _COLUMN - 6, appearance)]
    if height < FOR_SCORES.score_rows:
        rows = [title, pair("SCORE", "MOVES", palette.muted), values(figures.score, figures.moves)]
    else:
        best = "" if figures.best is None else "BEST"
        rows = [
            *_logo(appearance),
            title,
            pair(f"Marked: {', '.join(figures.marks)}" if figures.marks else "", "", palette.muted),
            [],
            [*score, *chars(best, palette.muted, palette.page)],
            values(figures.score, figures.best),
            [],
            pair("MOVES", "TARGET", palette.muted),
            pair(figure(figures.moves, _COLUMN - 1), _target(figures, width - _COLUMN), palette.text, "bold"),
        ]
    return [_padded(row, width, appearance) for row in rows + [[]] * (height - len(rows))]


def draw_line(figures: Figures, width: int, appearance: Appearance) -> Picture:
    """The marks go, then the best score, and then labels shorten, until the rest fits."""
    palette = appearance.palette
    score, moves, target = figure(figures.score, 9), figure(figures.moves, 9), _target(figures, 7)
    best = [] if figures.best is None else [("Best ", figure(figures.best, 9))]
    full = [("Score ", score), *best, ("Moves ", moves), ("Target ", target)]
    marks = [(f"({', '.join(figures.marks)})", "")] if figures.marks else []
    choices = [
        (full + marks, 7, "  "),
        (full, 7, "  "),
        ([("Score ", score), ("Moves ", moves), ("Target ", target)], 6, " "),
        ([("Score ", score), ("#", moves), ("to ", target)], 6, " "),
        ([("", score), ("#", moves), ("to ", target)], 6, " "),
    ]
    for items, gain_width, gap in choices:
        first, *others = (
            chars(label, palette.muted, palette.page) + chars(value, palette.text, palette.page, "bold")
            for label, value in items
        )
        row = first + chars(" ", "", palette.page) + _gain(figures, gain_width, appearance)
        for other in others:
            row += other + chars(gap, "", palette.page)
        if len(row) - len(gap) <= width:
            break
    # Centred in steps, so that a new digit seldom shifts the line.
    margin = max(0, width - len(row)) // 8 * 4
    return [_padded(chars(" " * margin, "", palette.page) + row, width, appearance)]


def _gain(figures: Figures, width: int, appearance: Appearance) -> list[Char]:
    gain = f"+{figure(figures.gain, width - 2)}" if 0 < figures.gain < 10 ** (width - 2) else ""
    return chars(gain.ljust(width), appearance.palette.accent, appearance.palette.page, "bold")


def _target(figures: Figures, width: int) -> str:
    """Spelled as on its tile, with no commas."""
    return text if len(text := str(figures.target)) <= width else figure(figures.target, width)


@cache
def _logo(appearance: Appearance) -> Picture:
    palette = appearance.palette
    if blocks := not appearance.ascii and block_digits("2048", 17, 3, top=0, margin=0):
        return [chars(line[1:], palette.accent, palette.page) for line in blocks]
    return [[], chars("  2 0 4 8  ", palette.accent, palette.page, "reverse"), []]


def _padded(row: Row, width: int, appearance: Appearance) -> Row:
    return [*row[:width], *chars(" " * (width - len(row)), "", appearance.palette.page)]
