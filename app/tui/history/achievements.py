"""Two small summaries for Progress: the tiles reached, and a calendar of dailies."""

from datetime import date, timedelta

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ...game import format_time
from ...game.daily import Dailies
from ...language import _, format_count, pgettext
from ...storage.progress import Progress
from ..board.chips import CHIP_WIDTH, bar, chip, square
from ..common.fitting import first_that_fits
from ..common.paragraphs import muted
from ..theme.appearance import appearance_of

_SHARE_WIDTH = 5
_DAY_WIDTH = 2
_WEEK = 7


class TilesReached(Widget):
    """For the highest tiles, the share of games that reached each, and the best split to it."""

    progress: reactive[Progress | None] = reactive(None)

    def redraw(self) -> None:
        self.refresh()

    def render(self) -> Content:
        if not self.progress:
            return Content()
        appearance = appearance_of(self)
        times = {tile: format_time(seconds) for tile, seconds in self.progress.best_splits.items()}
        time_width = max((len(time) + 2 for time in times.values()), default=0)
        bar_width = max(0, self.size.width - CHIP_WIDTH - 1 - _SHARE_WIDTH - time_width)
        highest = list(self.progress.reached.items())[-max(1, self.size.height - 1) :]
        lines = [muted(self._heading(with_times=bool(times)))]
        for tile, games in highest:
            line = Content.assemble(
                chip(tile, appearance),
                " ",
                bar(games / self.progress.games, bar_width, tile, appearance),
                _format_share(games, self.progress.games).rjust(_SHARE_WIDTH),
                times.get(tile, "").rjust(time_width),
            )
            lines.append(line)
        return Content("\n").join(lines)

    def _heading(self, *, with_times: bool) -> str:
        # Translators: above a list of tiles, each with a percentage.
        reached = _("Games that reached")
        fastest = pgettext("above a column of times", "Fastest")
        gap = self.size.width - cell_len(reached + fastest)
        if with_times and gap > 0:
            return reached + " " * gap + fastest
        return reached


class Calendar(Widget):
    """The last few weeks, with each day's daily in the colour of its top tile."""

    dailies: reactive[Dailies | None] = reactive(None)

    def redraw(self) -> None:
        self.refresh()

    def render(self) -> Content:
        if not self.dailies:
            return Content()
        gap = Content(" " * max(0, (self.size.width + 1) // _WEEK - _DAY_WIDTH))
        # Translators: the days from Monday to Sunday, each in one or two columns, with spaces between.
        weekdays = [muted(set_cell_size(name, _DAY_WIDTH)) for name in _("M T W T F S S").split()]
        lines = [muted(self._title(self.dailies)), gap.join(weekdays)]
        this_monday = self.dailies.today - timedelta(days=self.dailies.today.weekday())
        for weeks_ago in reversed(range(self.size.height - len(lines))):
            monday = this_monday - timedelta(weeks=weeks_ago)
            days = [monday + timedelta(days=offset) for offset in range(_WEEK)]
            lines.append(gap.join(self._day(self.dailies, day) for day in days))
        return Content("\n").join(lines)

    def _title(self, dailies: Dailies) -> str:
        if dailies.best_streak < 2:
            return _("Dailies")
        # Translators: above a calendar. The number is the longest streak, in days.
        with_streak = _("Dailies, best {days}").format(days=format_count(dailies.best_streak))
        return first_that_fits([with_streak, _("Dailies")], self.size.width)

    def _day(self, dailies: Dailies, day: date) -> Content:
        if day > dailies.today:
            return Content()
        if day not in dailies.days:
            return square(0, appearance_of(self))
        result = dailies.days[day]
        if result is None:  # played, and deleted since
            return muted("■ ")
        return square(result.tile, appearance_of(self))


def _format_share(part: int, whole: int) -> str:
    percent = 100 * part // whole
    return f"{percent}%" if percent else "<1%"
