"""The daily game's page in the menu, and its result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from itertools import zip_longest

from textual.content import Content
from textual.geometry import Size

from ...game import Game, daily
from ...game.clock import format_time
from ...game.launch import Daily
from ...language import _, format_count, ngettext, pgettext
from ...storage import Store
from .. import messages
from ..board.chips import square
from ..board.view import BoardView
from ..common.fitting import wrap
from ..common.names import game_length
from ..common.options import Option
from ..common.paragraphs import Paragraph, Priority, muted, text
from ..theme.appearance import Appearance
from .choosing import ChoosingPage, Entry

_MISSED_DAYS = 3  # that are offered


@dataclass(frozen=True)
class DailyResult(Paragraph):
    """The final board as coloured squares, which give no move away, and the figures beside it."""

    game: Game
    streak: int

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        figures = self._figures()
        if not appearance.coloured:
            return figures
        frame = f"on {appearance.palette.frame}"  # a pale tile would be lost on a light page
        squares = [
            Content.assemble(" ", *(square(tile, appearance) for tile in row)).stylize_before(frame)
            for row in self.game.state.grid
        ]
        indent = squares[0].cell_length
        words = [line for figure in figures for line in wrap(figure, room.width - indent - 1)]
        rows = zip_longest(squares, words, fillvalue=Content())
        return [left.truncate(indent, pad=True) + " " + right for left, right in rows]

    def in_one_run(self, appearance: Appearance) -> Content:
        return Content(", ").join(self._figures())

    def _figures(self) -> list[Content]:
        score = self.game.best.score
        seconds = self.game.clock.seconds
        figures = [
            ngettext("{count} point", "{count} points", score).format(count=format_count(score)),
            game_length(self.game.state.moves, None),
        ]
        if seconds is not None:
            figures.append(_("Time {time}").format(time=format_time(seconds)))
        if self.streak:
            figures.append(daily.format_streak(self.streak))
        return [Content(figure) for figure in figures]


class DailyScreen(ChoosingPage):
    """Today's result and the streak, and then the dailies that can be played."""

    def __init__(self, view: BoardView, store: Store) -> None:
        super().__init__(view)
        self._store = store
        self._today = daily.today()
        self._dailies = store.dailies(self._today)
        first_attempt = store.first_attempt(self._today)
        self._result = first_attempt if first_attempt and first_attempt.ending else None
        self.rows_besides = 10 if self._result else 6

    def box_title(self) -> str:
        return pgettext("menu", "Daily")

    def paragraphs(self) -> Sequence[Paragraph]:
        streak = self._dailies.streak
        if self._result:
            return [DailyResult(self._result, streak), *super().paragraphs()]
        return [
            text(muted(daily.format_streak(streak) if streak else ""), priority=Priority.USEFUL),
            *super().paragraphs(),
        ]

    def list_entries(self) -> Sequence[Entry]:
        entries = []
        if self._result:
            copy = partial(self.post_message, messages.ShareDaily(self._result, copy=True))
            study = partial(self.post_message, messages.Study(self._result))
            entries.append(Entry(Option(_("Copy the result")), copy, time_to_next_daily()))
            entries.append(Entry(Option(_("Study it")), study))
        label = _("Play it again") if self._result else _("Play today's")
        entries.append(self._play(label, Daily(), self._store.daily_notice(self._today)))
        with_tutor = self._play(
            _("Play with the tutor"), Daily(tutor=True), _("Games with the tutor rank apart.")
        )
        entries.append(replace(with_tutor, warns=True))
        entries += map(self._missed, self._dailies.missed[:_MISSED_DAYS])
        return entries

    def _play(self, label: str, choice: Daily, about: str) -> Entry:
        return Entry(Option(label), partial(self.post_message, messages.Play(choice)), about)

    def _missed(self, day: date) -> Entry:
        return self._play(_("Daily {date}").format(date=day), Daily(day), self._store.daily_notice(day))


def time_to_next_daily() -> str:
    midnight = datetime.combine(daily.today() + timedelta(days=1), time(), UTC)
    hours, minutes = divmod((midnight - _now()) // timedelta(minutes=1), 60)
    return _("Next in {hours} h {minutes} min.").format(hours=hours, minutes=minutes)


def _now() -> datetime:
    return datetime.now(UTC)
