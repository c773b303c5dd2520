"""The figures that go with the board."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from ...language import _, format_count, pgettext
from ..common.drawing import Drawing
from ..common.fitting import cell, drop_until_it_fits
from ..common.picture import Line, rich_style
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

    _scene: Scene | None = None
    _gain = 0

    def show_scene(self, scene: Scene) -> None:
        before = self._scene.state if self._scene else None
        if before and before.moves + 1 == scene.state.moves:
            self._gain = scene.state.score - before.score
        elif before is not scene.state:
            self._gain = 0
        self._scene = scene
        if scene.figures:
            self.redraw()

    def draw_lines(self, width: int, height: int) -> list[Line]:
        if not self._scene or not self._scene.figures:
            return []
        pen = _pen(appearance_of(self))
        figures = self._scene.figures
        scores, others = self._rows_of_figures(self._scene, figures)
        if height == 1:
            return [pen.in_a_line(scores + others, width)]
        if height <= BRIEF_ROWS:
            titles = (figures.title, *figures.standing, "")[:2]
            return pen.heading(titles, width, 0) + pen.side_by_side(scores, width, 0)

        scale = (height - 9) // 6  # of large digits; 0 is ordinary text
        titles = (figures.title, *figures.standing, "", "")[:4]
        return [
            *pen.heading(titles, width, max(1, scale)),
            *pen.side_by_side(scores, width, scale),
            pen.blank(width),
            *pen.side_by_side(others, width, max(0, scale - 1)),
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


class _Pen:
    """Writes figures in one appearance. Every line is exactly as wide as it is asked to be."""

    def __init__(self, appearance: Appearance) -> None:
        palette = appearance.palette
        self._appearance = appearance
        self._muted = rich_style(palette.muted, palette.page)
        self._logo = rich_style(palette.accent, palette.page)
        self._gain = rich_style(palette.accent, palette.page, "bold")
        self._large = rich_style(palette.text, palette.page)
        self._number = rich_style(palette.text, palette.page, "bold")
        # Most of what it writes is the same from one move to the next.
        self.heading = lru_cache(maxsize=4)(self._heading)
        self.labelled = lru_cache(maxsize=8)(self._labelled)

    def blank(self, width: int) -> Line:
        return (Segment(" " * width, self._muted),)

    def side_by_side(self, figures: list[_Figure], width: int, scale: int) -> list[Line]:
        """Each figure under its label. With large digits, the first of two gets two thirds of the width."""
        each = (width + 1) // max(2, len(figures))
        if scale and len(figures) == 2:
            each = width * 2 // 3
        *first, last = figures
        blocks = [self.labelled(figure, each, each - 1, scale) for figure in first]
        rest = width - each * len(first)
        blocks.append(self.labelled(last, rest, rest, scale))
        return [tuple(chain(*parts)) for parts in zip(*blocks, strict=True)]

    def in_a_line(self, figures: list[_Figure], width: int) -> Line:
        def length(figure: _Figure) -> int:
            return cell_len(figure.label) + 1 + len(_value(figure, width // 3))

        def fit(kept: list[_Figure]) -> bool:
            return sum(map(length, kept)) + 2 * (len(kept) - 1) <= width

        kept = drop_until_it_fits(figures, lambda figure: figure.priority, fit)
        gap = (width - sum(map(length, kept))) // max(1, len(kept) - 1)
        segments = []
        for figure in kept:
            segments.append(Segment(f"{figure.label} ", self._muted))
            segments.append(Segment(_value(figure, width // 3) + " " * gap, self._number))
        return tuple(Segment.adjust_line_length(segments, width, self._muted))

    def _heading(self, titles: tuple[str, ...], width: int, logo_scale: int) -> list[Line]:
        logo = large_text("2048", logo_scale, self._appearance) if logo_scale else []
        return _lines(logo, width, self._logo) + _lines(titles, width, self._muted)

    def _labelled(self, figure: _Figure, width: int, room: int, scale: int) -> list[Line]:
        """The label, and under it the value in the largest digits that fit in `room` of the columns."""
        lines = [self._label(figure, width, room), *self._digits(_value(figure, room), width, room, scale)]
        height = 1 + max(1, 3 * scale)
        return lines + [self.blank(width)] * (height - len(lines))

    def _label(self, figure: _Figure, width: int, room: int) -> Line:
        label = cell(figure.label, room).rstrip()
        length = cell_len(label)
        gain = f" +{format_count(figure.gain)}" if 0 < figure.gain < _LARGEST_GAIN else ""
        if length + len(gain) > room:
            gain = ""
        return Segment(label, self._muted), Segment(gain.ljust(width - length), self._gain)

    def _digits(self, value: str, width: int, room: int, scale: int) -> list[Line]:
        for smaller in range(scale, 0, -1):
            rows = large_text(value, smaller, self._appearance)
            if len(rows[0]) <= room:
                return _lines(rows, width, self._large)
        return _lines([value], width, self._number)


@lru_cache(maxsize=1)
def _pen(appearance: Appearance) -> _Pen:
    return _Pen(appearance)


def _lines(texts: Iterable[str], width: int, style: Style) -> list[Line]:
    return [(Segment(cell(text, width), style),) for text in texts]


def _value(figure: _Figure, width: int) -> str:
    return figure.value if isinstance(figure.value, str) else format_number(figure.value, width)
