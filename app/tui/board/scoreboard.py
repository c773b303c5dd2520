"""The figures beside the board."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.reactive import var
from textual.timer import Timer

from ...engine import State
from ...engine.grid import top_tile
from ...game.clock import format_time
from ...language import _, format_count, pgettext
from ..common.canvas import Canvas
from ..common.picture import Line, rich_style
from ..theme.appearance import Appearance, appearance_of
from .digits import format_number, large_text

_TICK_SECONDS = 0.25
_ROWS_FOR_TITLE = 4
_ROWS_FOR_LOGO = 7
_ROWS_FOR_LARGE_DIGITS = 17


class Details(NamedTuple):
    """What the scoreboard shows that is no part of a state."""

    title: str = ""
    note: str = ""
    """A word to follow the title, such as "helped"."""
    best: int | None = None
    seconds: Callable[[], float | None] | None = None
    """Gives the time to show."""


class _Figure(NamedTuple):
    label: str
    value: int | str
    gain: int = 0


class Scoreboard(Canvas):
    """The game's name, its score and its other figures: as many as there is room for.

    It is drawn by hand because it changes at every move: as styled text, a move takes twice as long.
    """

    state: var[State | None] = var(None, init=False)
    details: var[Details] = var(Details(), init=False, always_update=True)

    _gain = 0
    _ticker: Timer | None = None

    def watch_state(self, old: State | None, new: State | None) -> None:
        if old and new and old is not new:
            self._gain = new.score - old.score if new.moves == old.moves + 1 else 0
        self.repaint_changes()

    def watch_details(self, details: Details) -> None:
        self.set_class(bool(details.seconds), "-timed")
        if details.seconds and not self._ticker:
            self._ticker = self.set_interval(_TICK_SECONDS, self.repaint_changes)
        elif self._ticker and not details.seconds:
            self._ticker.stop()
            self._ticker = None
        self.repaint_changes()

    def draw_lines(self, width: int, height: int) -> list[Line]:
        page = rich_style("", appearance_of(self).palette.page)
        lines = self._lines_that_fit(self.state, width, height) if self.state else []
        return [tuple(Segment.adjust_line_length(list(line), width, page)) for line in lines]

    def _lines_that_fit(self, state: State, width: int, height: int) -> list[Line]:
        appearance = appearance_of(self)
        scores, others = self._figures(state)
        if height < _ROWS_FOR_TITLE:
            return [_in_one_line([scores[0], *reversed(others), *scores[1:]], width, appearance)]
        large = height >= _ROWS_FOR_LARGE_DIGITS
        logo_scale = 2 if large else int(height >= _ROWS_FOR_LOGO)
        lines = [
            *_heading(self.details.title, self.details.note, logo_scale, width, appearance),
            *_side_by_side(scores, width, large, appearance),
        ]
        for row in [others[:2], others[2:]] if large else [others]:
            more = [(), *_side_by_side(row, width, large, appearance)]
            if len(lines + more) <= height:
                lines += more
        return lines

    def _figures(self, state: State) -> tuple[list[_Figure], list[_Figure]]:
        # Translators: the labels of figures beside the board, each of at most 8 letters.
        scores = [_Figure(_("SCORE"), state.score, self._gain)]
        if self.details.best is not None:
            scores.append(_Figure(_("BEST"), self.details.best))
        target = 2 * top_tile(state.grid) if state.won else state.rules.target
        others = [
            _Figure(pgettext("a count", "MOVES"), state.moves),
            _Figure(_("TARGET"), format_number(target, 7, grouped=False)),  # as on its tile
        ]
        seconds = self.details.seconds() if self.details.seconds else None
        if seconds is not None:
            others.append(_Figure(_("TIME"), format_time(seconds)))
        return scores, others


@lru_cache(maxsize=4)
def _heading(title: str, note: str, logo_scale: int, width: int, appearance: Appearance) -> list[Line]:
    """The logo, and two lines for the title."""
    palette = appearance.palette
    logo = large_text("2048", logo_scale, appearance) if logo_scale else []
    together = " · ".join(filter(None, [title, note]))
    titles = [together, ""] if cell_len(together) <= width else [title, note]
    return [
        *_lines(logo, width, rich_style(palette.accent, palette.page)),
        *_lines(titles, width, rich_style(palette.muted, palette.page)),
    ]


def _side_by_side(figures: list[_Figure], width: int, large: bool, appearance: Appearance) -> list[Line]:
    each = (width + 2) // max(2, len(figures))
    blocks = [_labelled(figure, each, large, appearance) for figure in figures]
    return [tuple(chain(*parts)) for parts in zip(*blocks, strict=True)]


@lru_cache(maxsize=8)
def _labelled(figure: _Figure, width: int, large: bool, appearance: Appearance) -> list[Line]:
    """A figure's label with any gain, and its value under it."""
    palette = appearance.palette
    room = width - cell_len(figure.label)
    gain = f" +{format_count(figure.gain)}" if figure.gain else ""
    label = (
        Segment(figure.label, rich_style(palette.muted, palette.page)),
        Segment(gain.ljust(room) if len(gain) < room else " " * room, _bold(palette.accent, appearance)),
    )
    value = _value(figure, width // 4 if large else width - 2)  # a large digit has four columns
    digits = large_text(value, 1, appearance) if large else [value]
    return [label, *_lines(digits, width, _bold(palette.text, appearance))]


def _in_one_line(figures: list[_Figure], width: int, appearance: Appearance) -> Line:
    """As many of the figures as fit, from the first."""
    palette = appearance.palette
    muted = rich_style(palette.muted, palette.page)
    segments: list[Segment] = []
    for figure in figures:
        value = Segment(_value(figure, width // 3), _bold(palette.text, appearance))
        longer = [*segments, Segment(f" {figure.label} ", muted), value, Segment(" ", muted)]
        if Segment.get_line_length(longer) <= width:
            segments = longer
    return Segment(" " * ((width - Segment.get_line_length(segments)) // 2), muted), *segments


def _bold(colour: str, appearance: Appearance) -> Style:
    return rich_style(colour, appearance.palette.page, "bold")


def _lines(texts: Iterable[str], width: int, style: Style) -> list[Line]:
    return [(Segment(set_cell_size(text, width), style),) for text in texts]


def _value(figure: _Figure, width: int) -> str:
    return figure.value if isinstance(figure.value, str) else format_number(figure.value, width)
