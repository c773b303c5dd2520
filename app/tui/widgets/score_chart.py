"""A player's scores, game by game."""

from collections.abc import Sequence
from statistics import median_low

from textual.reactive import var

from ...storage.models import Result
from ..render.appearance import Appearance, Shade
from ..render.canvas import Char, Picture, chars
from ..render.digits import figure
from .canvas import Canvas

EACH = "Each game's score, coloured by its top tile"
MEANS = "The mean score of each {games:,} games, coloured by their usual top tile"
FAINT = "; faint if not ranked"
ONE_GAME = "Your next games will line up here, to show how you are getting on"

_AXIS = 6  # columns
_FEWEST_BARS = 20  # that fill the width
_TALL = 7  # rows, from which half blocks are fine enough; in many fonts the other eighths leave seams
_EIGHTHS, _HALVES = " ▁▂▃▄▅▆▇█", " ▄▄▄▄▄███"


class ScoreChart(Canvas):
    """A bar for each game, the oldest first. With more games than columns, each bar is a mean."""

    results: var[Sequence[Result]] = var((), init=False)
    appearance = var(Appearance(), init=False)

    def _draw(self) -> None:
        (width, height), page = self.size, self.appearance.palette.page
        rows = self._picture(width, height - 1) if self.results and width > _AXIS and height > 1 else []
        blank = chars(" " * width, "", page)
        self.show([[*row, *blank][:width] for row in [*rows, *[blank] * height][:height]])

    watch_results = watch_appearance = on_resize = _draw

    def _picture(self, width: int, height: int) -> Picture:
        palette, room = self.appearance.palette, width - _AXIS
        each = -(-len(self.results) // room)
        bars = [_mean(self.results[max(0, end - each) : end]) for end in range(len(self.results), 0, -each)]
        top = max(1, *(bar.score for bar in bars))
        drawn, span = (
            [self._bar(bar, top, height) for bar in reversed(bars)],
            min(room, -(-room // _FEWEST_BARS) * len(bars)),
        )
        labels = {max(0, height - 1 - height * it // top): it for it in reversed(_ticks(top))}
        title = ONE_GAME if len(bars) == 1 else EACH if each == 1 else MEANS.format(games=each)
        title += FAINT * (len(title + FAINT) <= width and not all(bar.ranked for bar in bars))
        return [chars(title, palette.muted, palette.page)] + [
            chars(f"{_short(labels[y]) if y in labels else '':>{_AXIS - 1}} ", palette.muted, palette.page)
            + [drawn[x * len(bars) // span][y] for x in range(span)]
            for y in range(height)
        ]

    def _bar(self, result: Result, top: int, height: int) -> list[Char]:
        """From the top down. A full cell is a coloured space, which shows no seams."""
        appearance, eighths = self.appearance, max(1, 8 * height * result.score // top)
        _, ink = appearance.colours(result.tile, Shade.PLAIN if result.ranked else Shade.FAINT)
        cells = chars(
            _HALVES if appearance.console or height >= _TALL else _EIGHTHS, ink, appearance.palette.page
        )
        if appearance.coloured:
            cells[-1] = Char(" ", "", ink)
        return [cells[min(8, max(0, eighths - 8 * row))] for row in reversed(range(height))]


def _mean(results: Sequence[Result]) -> Result:
    score = sum(result.score for result in results) // len(results)
    return Result(score, median_low(it.tile for it in results), any(it.ranked for it in results), True)


def _ticks(top: int) -> range:
    """Round numbers from 0, three to five of them."""
    half = max(1, top // 2)
    unit = 10 ** (len(str(half)) - 1)
    return range(0, top + 1, max(unit * it for it in (1, 2, 5) if unit * it <= half))


def _short(score: int) -> str:
    return f"{score // 1000}k" if 0 < score < 10**6 and not score % 1000 else figure(score, _AXIS - 1)
