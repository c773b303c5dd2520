"""The figures that go with the board."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.reactive import var

from ...language import _, format_count, pgettext
from ..common.drawing import Drawing
from ..common.fitting import cell, drop_until_it_fits
from ..common.picture import Char, Picture, chars
from ..theme.appearance import Appearance, appearance_of
from .digits import format_number, large_text
from .scene import Figures, Scene

BRIEF_ROWS = 5
"""The height in which there are only the title, the score and the best."""
_LARGEST_GAIN = 100_000  # a larger one would not fit beside its label


class _Figure(NamedTuple):
    label: str
    value: int | str
    priority: int = 0
    """In a single line, those of lowest priority are left out."""
    gain: int = 0


class Scores(Drawing):
    """The title and the figures, as a block beside the board or as one line above it.

    It is a drawing because it changes at every move: as styled text, a still move takes half as long again.
    """

    scene: var[Scene | None] = var(None, init=False)

    _gain = 0

    def watch_scene(self, old: Scene | None, new: Scene | None) -> None:
        if not new or not new.figures:
            return
        if not old or old.state is not new.state:
            follows = old is not None and old.state.moves + 1 == new.state.moves
            self._gain = new.state.score - old.state.score if old and follows else 0
        self.redraw()

    def draw(self, width: int, height: int) -> Picture:
        if not self.scene or not self.scene.figures:
            return []
        appearance = appearance_of(self)
        figures = self.scene.figures
        scores, others = self._rows_of_figures(self.scene, figures)
        if height == 1:
            return [_in_a_line(scores + others, width, appearance)]
        if height <= BRIEF_ROWS:
            titles = (figures.title, *figures.standing[:1], "")[:2]
            return [*_heading(titles, 0, appearance), *_side_by_side(scores, width, 0, appearance)]

        scale = (height - 9) // 6  # of large digits; 0 is ordinary text
        titles = (figures.title, *figures.standing, "", "")[:4]
        return [
            *_heading(titles, max(1, scale), appearance),
            *_side_by_side(scores, width, scale, appearance),
            [],
            *_side_by_side(others, width, max(0, scale - 1), appearance),
        ]

    def _rows_of_figures(self, scene: Scene, figures: Figures) -> tuple[list[_Figure], list[_Figure]]:
        state = scene.state
        # Translators: the labels of figures beside the board, each of at most 8 letters.
        scores = [_Figure(_("SCORE"), state.score, priority=4, gain=self._gain)]
        if figures.best is not None:
            scores.append(_Figure(_("BEST"), figures.best))
        target = format_number(figures.goal or state.rules.target, 8, grouped=False)  # as on its tile
        others = [
            _Figure(pgettext("a count", "MOVES"), state.moves, priority=1),
            _Figure(_("GOAL") if figures.goal else _("TARGET"), target, priority=2),
        ]
        if figures.time is not None:
            others.append(_Figure(_("TIME"), figures.time, priority=3))
        return scores, others


@lru_cache(maxsize=8)
def _heading(titles: tuple[str, ...], logo_scale: int, appearance: Appearance) -> Picture:
    palette = appearance.palette
    logo = large_text("2048", logo_scale, appearance) if logo_scale else []
    return [
        *(chars(line, palette.accent, palette.page) for line in logo),
        *(chars(title, palette.muted, palette.page) for title in titles),
    ]


def _side_by_side(figures: list[_Figure], width: int, scale: int, appearance: Appearance) -> Picture:
    """Each figure under its label. With large digits, the first gets two thirds of the width."""
    first_width = width * 2 // 3 if scale and len(figures) == 2 else (width + 1) // max(2, len(figures))
    rows: list[list[Char]] = [[] for _row in range(1 + max(1, 3 * scale))]
    for index, figure in enumerate(figures):
        left = index * first_width
        room = first_width if figure is not figures[-1] else width - left + 1
        for row, line in zip(rows, _labelled(figure, room, scale, appearance), strict=False):
            row += chars(" " * (left - len(row)), "", appearance.palette.page) + line
    return rows


@lru_cache(maxsize=32)
def _labelled(figure: _Figure, width: int, scale: int, appearance: Appearance) -> list[list[Char]]:
    """The label, and under it the value in the largest digits that fit."""
    palette = appearance.palette
    label = chars(cell(figure.label, width - 1).rstrip(), palette.muted, palette.page)
    gain = _gain(figure, appearance)
    if len(label + gain) < width:
        label += gain
    value = _value(figure, width - 1)
    for smaller in range(scale, 0, -1):
        lines = large_text(value, smaller, appearance)
        if len(lines[0]) < width:
            return [label, *(chars(line, palette.text, palette.page) for line in lines)]
    return [label, chars(value, palette.text, palette.page, "bold")]


def _in_a_line(figures: list[_Figure], width: int, appearance: Appearance) -> list[Char]:
    def length(figure: _Figure) -> int:
        return cell_len(figure.label) + 1 + len(_value(figure, width // 3))

    def fit(kept: list[_Figure]) -> bool:
        return sum(map(length, kept)) + 2 * (len(kept) - 1) <= width

    palette = appearance.palette
    kept = drop_until_it_fits(figures, lambda figure: figure.priority, fit)
    gap = (width - sum(map(length, kept))) // max(1, len(kept) - 1)
    line: list[Char] = []
    for figure in kept:
        line += chars(f"{figure.label} ", palette.muted, palette.page)
        line += chars(_value(figure, width // 3) + " " * gap, palette.text, palette.page, "bold")
    return line


def _value(figure: _Figure, width: int) -> str:
    return figure.value if isinstance(figure.value, str) else format_number(figure.value, width)


def _gain(figure: _Figure, appearance: Appearance) -> list[Char]:
    if not 0 < figure.gain < _LARGEST_GAIN:
        return []
    return chars(f" +{format_count(figure.gain)}", appearance.palette.accent, appearance.palette.page, "bold")
