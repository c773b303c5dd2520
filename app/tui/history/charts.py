"""Progress's charts: the scores game by game, the tiles reached, and a calendar of dailies."""

from collections.abc import Sequence
from datetime import date, timedelta
from math import ceil
from statistics import median_low

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ...game import format_time
from ...game.daily import Dailies
from ...game.standing import Result
from ...language import _, format_count, ngettext, pgettext
from ...storage.progress import Progress
from ..board.chips import CHIP_WIDTH, bar, chip
from ..board.digits import format_number
from ..common.bar_chart import round_step, upright_bar
from ..common.canvas import Canvas
from ..common.picture import Picture, chars
from ..common.text import lines, muted
from ..theme.appearance import appearance_of

_AXIS_WIDTH = 6
_FEWEST_BARS = 20  # that fill the width
_MOST_TICKS = 5
_SHARE_WIDTH = 5
_DAY_WIDTH = 2
_WEEK = 7


class ScoreChart(Canvas):
    """A bar for each game, the oldest first. With more games than columns, each bar is an average."""

    results: reactive[Sequence[Result]] = reactive(())

    def draw(self, width: int, height: int) -> Picture:
        room = width - _AXIS_WIDTH
        rows = height - 1  # under the title
        if not self.results or room < 1 or rows < 1:
            return []
        appearance = appearance_of(self)
        colours = (appearance.palette.muted, appearance.palette.page)
        games_per_bar = ceil(len(self.results) / room)
        averages = _averages(self.results, games_per_bar)
        top = max(1, *(score for score, _tile in averages))
        bars = [
            upright_bar(score / top, rows, appearance.colours(tile)[1], appearance)
            for score, tile in averages
        ]
        columns = min(room, ceil(room / _FEWEST_BARS) * len(bars))
        labels = _axis_labels(top, rows)
        picture = [chars(self._title(games_per_bar), *colours)]
        for y in range(rows):
            label = chars(labels.get(y, "").rjust(_AXIS_WIDTH - 1) + " ", *colours)
            picture.append(label + [bars[x * len(bars) // columns][y] for x in range(columns)])
        return picture

    def _title(self, games_per_bar: int) -> str:
        if len(self.results) == 1:
            return _("Your next games will line up here, to show how you are getting on")
        if games_per_bar == 1:
            return _("Each game's score, coloured by its biggest tile")
        title = ngettext(
            "Each bar is the average of {games} game",
            "Each bar is the average of {games} games",
            games_per_bar,
        )
        return title.format(games=format_count(games_per_bar))


def _averages(results: Sequence[Result], games_per_bar: int) -> list[tuple[int, int]]:
    """Each bar's score and tile. Games are grouped from the latest, so only the oldest group is smaller."""
    averages = []
    for end in reversed(range(len(results), 0, -games_per_bar)):
        group = results[max(0, end - games_per_bar) : end]
        score = sum(result.score for result in group) // len(group)
        averages.append((score, median_low(result.tile for result in group)))
    return averages


def _axis_labels(top: int, rows: int) -> dict[int, str]:
    """The scores that stand beside the chart, by row from the top. They are in thousands if all can be."""
    step = round_step((top + 1) / min(_MOST_TICKS, rows // 2 + 1))
    labels = {}
    for score in reversed(range(0, top + 1, step)):
        in_thousands = 0 < score < 10**6 and step % 1000 == 0
        row = max(0, rows - 1 - rows * score // top)
        labels[row] = f"{score // 1000}k" if in_thousands else format_number(score, _AXIS_WIDTH - 1)
    return labels


class TilesReached(Widget):
    """For the biggest tiles, the share of games that reached each, and the shortest time that it took."""

    progress: reactive[Progress | None] = reactive(None)

    def render(self) -> Content:
        if not self.progress:
            return Content()
        appearance = appearance_of(self)
        width, height = self.size
        times = {tile: format_time(seconds) for tile, seconds in self.progress.best_splits.items()}
        time_width = max((len(time) + 2 for time in times.values()), default=0)
        bar_width = max(0, width - CHIP_WIDTH - 1 - _SHARE_WIDTH - time_width)
        # Translators: above a list of tiles, each with a percentage.
        heading = _("Games that reached")
        # Translators: the shortest time. It must not be the word for "Best", which is the highest score.
        fastest = pgettext("above a column of times", "Fastest")
        if times and (gap := width - cell_len(heading + fastest)) > 0:
            heading += " " * gap + fastest
        rows = []
        for tile, games in list(self.progress.reached.items())[1 - height :]:
            share = games / self.progress.games
            percent = f"{100 * games // self.progress.games or '<1'}%"
            figures = percent.rjust(_SHARE_WIDTH) + times.get(tile, "").rjust(time_width)
            rows.append(chip(tile, appearance) + " " + bar(share, bar_width, tile, appearance) + figures)
        return lines(muted(heading), *rows)


class Calendar(Widget):
    """The last few weeks, with each day's daily in the colour of its biggest tile."""

    dailies: reactive[Dailies | None] = reactive(None)

    def render(self) -> Content:
        if not self.dailies:
            return Content()
        # Translators: above a calendar. The number is the longest streak, in days.
        title = _("Best streak {days}").format(days=format_count(self.dailies.best_streak))
        if self.dailies.best_streak < 2 or cell_len(title) > self.size.width:
            title = _("Dailies")
        gap = Content(" " * ((self.size.width + 1) // _WEEK - _DAY_WIDTH))
        # Translators: the days from Monday to Sunday, each in one or two columns, with spaces between.
        weekdays = [muted(set_cell_size(name, _DAY_WIDTH)) for name in _("M T W T F S S").split()]
        rows = [muted(title), gap.join(weekdays)]
        this_monday = self.dailies.today - timedelta(self.dailies.today.weekday())
        for weeks_ago in reversed(range(self.size.height - len(rows))):
            days = [this_monday + timedelta(day - _WEEK * weeks_ago) for day in range(_WEEK)]
            rows.append(
                gap.join(self._square(self.dailies, day) for day in days if day <= self.dailies.today)
            )
        return lines(*rows)

    def _square(self, dailies: Dailies, day: date) -> Content:
        appearance = appearance_of(self)
        if result := dailies.days.get(day):
            return Content.styled("■ ", appearance.colours(result.tile)[1])
        if day in dailies.days:  # played, and deleted since
            return muted("■ ")
        if appearance.ansi or appearance.ascii:
            return Content("· ")
        return Content.styled("■ ", appearance.palette.empty)
