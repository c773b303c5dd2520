"""A player's scores, game by game."""

from collections.abc import Sequence
from math import ceil
from statistics import median_low

from textual.reactive import var

from ...game.standing import Result
from ...language import _, format_count, ngettext
from ..board.digits import format_number
from ..common.bar_chart import round_step, upright_bar
from ..common.drawing import Drawing
from ..common.fitting import first_that_fits
from ..common.picture import Char, Picture, chars
from ..theme.appearance import Shade, appearance_of

_AXIS = 6  # columns
_FEWEST_BARS = 20  # that fill the width
_MOST_TICKS = 5


class ScoreChart(Drawing):
    """A bar for each game, the oldest first. With more games than columns, each bar is a mean."""

    results: var[Sequence[Result]] = var((), init=False)

    def watch_results(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> Picture:
        room = width - _AXIS
        rows = height - 1  # under the title
        if not self.results or room < 1 or rows < 1:
            return []
        games_per_bar = ceil(len(self.results) / room)
        means = _means(self.results, games_per_bar)
        top = max(1, *(mean.score for mean in means))
        bars = [self._bar(mean, top, rows) for mean in means]
        columns = min(room, ceil(room / _FEWEST_BARS) * len(bars))
        labels = _axis_labels(top, rows)
        picture = [self._muted(first_that_fits(_titles(means, games_per_bar), width))]
        for y in range(rows):
            label = self._muted(labels.get(y, "").rjust(_AXIS - 1) + " ")
            picture.append(label + [bars[x * len(bars) // columns][y] for x in range(columns)])
        return picture

    def _bar(self, result: Result, top: int, rows: int) -> list[Char]:
        appearance = appearance_of(self)
        shade = Shade.PLAIN if result.ranked else Shade.FAINT
        _foreground, colour = appearance.colours(result.tile, shade)
        return upright_bar(result.score / top, rows, colour, appearance)

    def _muted(self, text: str) -> list[Char]:
        palette = appearance_of(self).palette
        return chars(text, palette.muted, palette.page)


def _means(results: Sequence[Result], games_per_bar: int) -> list[Result]:
    """The results in groups that are counted from the latest, so that only the oldest can be short."""
    means = []
    for end in reversed(range(len(results), 0, -games_per_bar)):
        group = results[max(0, end - games_per_bar) : end]
        mean = Result(
            score=sum(result.score for result in group) // len(group),
            tile=median_low(result.tile for result in group),
            ranked=any(result.ranked for result in group),
            finished=True,
        )
        means.append(mean)
    return means


def _titles(means: Sequence[Result], games_per_bar: int) -> list[str]:
    """What the chart may be called, from the longest form to the shortest."""
    if games_per_bar > 1:
        title = ngettext(
            "The mean score of each {games} game", "The mean score of each {games} games", games_per_bar
        )
        return [title.format(games=format_count(games_per_bar))]
    titles = [_("Each game's score, coloured by its top tile"), _("Each game's score")]
    if len(means) == 1:
        titles.insert(0, _("Your next games will line up here, to show how you are getting on"))
    elif not all(mean.ranked for mean in means):
        titles.insert(0, _("Each game's score, coloured by its top tile; faint if not ranked"))
    return titles


def _axis_labels(top: int, rows: int) -> dict[int, str]:
    """The scores that stand beside the chart, by row from the top."""
    most_ticks = min(_MOST_TICKS, rows // 2 + 1)
    step = round_step((top + 1) / most_ticks)
    labels = {}
    for score in reversed(range(0, top + 1, step)):
        row = max(0, rows - 1 - rows * score // top)
        labels[row] = _format_tick(score, step)
    return labels


def _format_tick(score: int, step: int) -> str:
    """In thousands, if every label on the axis can be."""
    if 0 < score < 10**6 and step % 1000 == 0:
        return f"{score // 1000}k"
    return format_number(score, _AXIS - 1)
