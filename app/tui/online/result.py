"""A race's result: who won, every last board, and the standings of its series."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.reactive import reactive, var

from ...club import RaceView, Series
from ...language import _, ngettext
from ..common.text import Prose
from .final_boards import FinalBoards
from .screen import own_id
from .series_table import SeriesTable
from .words import no_winner, race_title

_MANY_RACERS = 5
_NARROWEST_FULL_TABLE = 76  # columns of the window
_ROWS_FOR_A_LONG_TABLE = 36


class SeriesTables(HorizontalGroup):
    """A series as one table or, with many players in a short window, as two side by side."""

    series: reactive[Series] = reactive(Series(), init=False, recompose=True)
    is_short = reactive(True, init=False, recompose=True)
    is_narrow = reactive(False, init=False, recompose=True)

    def compose(self) -> ComposeResult:
        rows = self.series.rows
        middle = (len(rows) + 1) // 2
        in_halves = len(rows) >= _MANY_RACERS and self.is_short and not self.is_narrow
        for part in filter(None, [rows[:middle], rows[middle:]] if in_halves else [rows]):
            yield SeriesTable(self.series, part, brief=in_halves or self.is_narrow)

    def on_resize(self) -> None:
        self.is_short = self.app.size.height < _ROWS_FOR_A_LONG_TABLE
        self.is_narrow = self.app.size.width < _NARROWEST_FULL_TABLE


class Result(VerticalScroll, can_focus=False):
    """The whole page of a race that is over."""

    race: var[RaceView | None] = var(None, init=False)

    def compose(self) -> ComposeResult:
        yield Prose(id="winner")
        yield Prose(id="rules")
        yield FinalBoards()
        yield SeriesTables()
        yield Prose(id="ready")

    def watch_race(self, race: RaceView | None) -> None:
        if race:
            self.query_one("#winner", Prose).words = self._outcome(race)
            self.query_one("#rules", Prose).words = race_title(race)
            self.query_one(FinalBoards).racers = race.racers
            self.query_one(SeriesTables).series = race.series
            self.query_one("#ready", Prose).words = _readiness(race.series)
            self.set_class(len(race.racers) >= _MANY_RACERS, "-many")
            self.set_class(race.rules.rows > 4, "-large-boards")

    def _outcome(self, race: RaceView) -> str:
        if not race.winner:
            return no_winner(race)
        reached_tile = race.winner.seconds is not None
        if race.winner.id == own_id(self):
            return _("You won!") if reached_tile else _("You won on score!")
        # Translators: the second is for a race in which nobody made the tile.
        message = _("{name} won") if reached_tile else _("{name} won on score")
        return message.format(name=race.winner.name)


def _readiness(series: Series) -> str:
    if series.next_has_started:
        return _("The next race has started.")
    count = len(series.ready)
    sentence = ngettext(
        "{count} of {total} is ready for the next race.",
        "{count} of {total} are ready for the next race.",
        count,
    )
    return sentence.format(count=count, total=count + len(series.awaited)) if count else " "
