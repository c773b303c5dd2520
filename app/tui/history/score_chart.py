"""A player's scores, game by game."""

from collections.abc import Sequence
from math import ceil
from statistics import median_low

from textual.reactive import var

from ...storage.models import Result
from ..theme.appearance import Shade
from ..common.bar_chart import round_step, upright_bar
from ..common.picture import Char, Picture, chars
from ..board.digits import format_number
from ..common.drawing import Drawing

EACH = "Each game's score, coloured by its top tile"
MEANS = "The mean score of each {games:,} games, coloured by their usual top tile"
FAINT = "; faint if not ranked"
ONE_GAME = "Your next games will line up here, to show how you are getting on"

_AXIS = 6  # columns
_FEWEST_BARS = 20  # that fill the width
_MOST_TICKS = 5


class ScoreChart(Drawing):
    """A bar for each game, the oldest first. With more games than columns, each bar is a mean."""

    results: var[Sequence[Result]] = var((), init=False)

    watch_results = Drawing.redraw

    def draw(self, width: int, height: int) -> Picture:
        results, room, rows = self.results, width - _AXIS, height - 1
        if not results or room < 1 or rows < 1:
            return []
        each = ceil(len(results) / room)
        means = [_mean(results[max(0, end - each) : end]) for end in reversed(range(len(results), 0, -each))]
        top = max(1, *(it.score for it in means))
        bars = [self._bar(it, top, rows) for it in means]
        columns = min(room, ceil(room / _FEWEST_BARS) * len(bars))

        ticks = range(0, top + 1, round_step((top + 1) / min(_MOST_TICKS, rows // 2 + 1)))
        labels = {max(0, rows - 1 - rows * it // top): _short(it, ticks.step) for it in reversed(ticks)}
        title = ONE_GAME if len(bars) == 1 else EACH if each == 1 else MEANS.format(games=each)
        if len(title + FAINT) <= width and not all(it.ranked for it in means):
            title += FAINT
        elif len(title) > width:
            title = title.rpartition(", ")[0]
        return [self._muted(title)] + [
            self._muted(f"{labels.get(y, ''):>{_AXIS - 1}} ")
            + [bars[x * len(bars) // columns][y] for x in range(columns)]
            for y in range(rows)
        ]

    def _bar(self, result: Result, top: int, rows: int) -> list[Char]:
        _, colour = self.appearance.colours(result.tile, Shade.PLAIN if result.ranked else Shade.FAINT)
        return upright_bar(result.score / top, rows, colour, self.appearance)

    def _muted(self, text: str) -> list[Char]:
        return chars(text, self.appearance.palette.muted, self.appearance.palette.page)


def _mean(results: Sequence[Result]) -> Result:
    score = sum(result.score for result in results) // len(results)
    return Result(score, median_low(it.tile for it in results), any(it.ranked for it in results), True)


def _short(score: int, step: int) -> str:
    """In thousands, if every label on the axis can be."""
    return f"{score // 1000}k" if 0 < score < 10**6 and not step % 1000 else format_number(score, _AXIS - 1)
