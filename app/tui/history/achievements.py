"""Two small summaries for the progress tab: the tiles reached, and a calendar of dailies."""

from datetime import date, timedelta

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ...game import format_time
from ...storage.progress import Dailies, Progress
from ..theme.appearance import Appearance
from ..board.chips import CHIP_WIDTH, bar, chip, square

REACHED, FASTEST = "Games that reached", "Fastest"
DAILIES, BEST_STREAK = "Dailies", "Dailies, best {days:,}"
WEEKDAYS = "MTWTFSS"


class TilesReached(Widget):
    """For the highest tiles, the share of games that reached each, and the best split to it."""

    progress: reactive[Progress | None] = reactive(None)
    appearance = reactive(Appearance())

    def render(self) -> Content:
        if not self.progress:
            return Content()
        (width, height), splits = self.size, self.progress.best_splits
        times = {tile: format_time(seconds) for tile, seconds in splits.items()}
        time_width = max((len(time) + 2 for time in times.values()), default=0)
        spare = width - len(REACHED)
        heading = REACHED + FASTEST.rjust(spare) if times and spare > len(FASTEST) else REACHED
        lines = [Content.styled(heading, "$muted")]
        for tile, games in list(self.progress.reached.items())[-max(1, height - 1) :]:
            share = games / self.progress.games
            percent = "<1%" if share < 0.01 else f"{100 * games // self.progress.games}%"
            length = max(0, width - CHIP_WIDTH - time_width - 6)
            figures = f"{percent:>5}{times.get(tile, ''):>{time_width}}"
            lines.append(
                chip(tile, self.appearance) + " " + bar(share, length, tile, self.appearance) + figures
            )
        return Content("\n").join(lines)


class Calendar(Widget):
    """The last few weeks, with each day's daily in the colour of its top tile."""

    dailies: reactive[Dailies | None] = reactive(None)
    appearance = reactive(Appearance())

    def render(self) -> Content:
        if not (dailies := self.dailies):
            return Content()
        best, gap = dailies.best_streak, Content(" " * max(0, (self.size.width + 1) // 7 - 2))
        monday = dailies.today - timedelta(dailies.today.weekday())
        weeks = (
            gap.join(self._day(dailies, monday + timedelta(day - 7 * ago)) for day in range(7))
            for ago in reversed(range(self.size.height - 2))
        )
        title = BEST_STREAK.format(days=best) if best > 1 else DAILIES
        weekdays = f" {gap.plain}".join(WEEKDAYS)
        return Content("\n").join([Content.styled(f"{title}\n{weekdays}", "$muted"), *weeks])

    def _day(self, dailies: Dailies, day: date) -> Content:
        if day > dailies.today:
            return Content()
        result = dailies.days.get(day)
        deleted = day in dailies.days and not result
        return (
            Content.styled("■ ", "$muted")
            if deleted
            else square(result.tile if result else 0, self.appearance)
        )
