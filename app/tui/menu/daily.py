"""The daily's page in the menu."""

from collections.abc import Iterator
from datetime import UTC, datetime

from textual.app import ComposeResult

from ...game import Game, daily
from ...game.launch import Daily
from ...language import N_, _
from .. import messages
from ..board.large_number import LargeNumber
from ..common.names import game_length
from ..common.sharing import share_daily
from ..common.text import Prose, lines
from .items import MenuItem
from .page import PAGE_KEYS, MenuPage


class DailyScreen(MenuPage):
    """Today's result and the streak, and the ways to play today's daily."""

    TITLE = N_("Daily")
    HELP = N_(
        "The daily is a game of Classic in which everyone gets the same tiles. Your first attempt is the one "
        "that counts. Play every day to keep your streak going."
    )
    BINDINGS = [*PAGE_KEYS]

    _result: Game | None = None
    """The first attempt at today's daily, once it is over."""

    def compose_heading(self) -> ComposeResult:
        yield LargeNumber(0)
        yield Prose(id="result")

    def list_items(self) -> Iterator[MenuItem]:
        self._show_result()
        if self._result:
            yield MenuItem(_("Copy the result"), "copy", time_to_next_daily())
            yield MenuItem(_("Study it"), messages.Open("study", self._result))
        if self.store.daily_notice(daily.today()):
            yield MenuItem(_("Play it again"), messages.Play(Daily()), _("Only your first attempt counts."))
        else:
            yield MenuItem(_("Play today's daily"), messages.Play(Daily()), time_to_next_daily())
        about = _("This turns the tutor on. Your result will say that you had help.")
        yield MenuItem(_("Play it with help from the tutor"), "play_with_tutor", about)

    def _show_result(self) -> None:
        game = self.store.first_attempt(daily.today())
        self._result = game if game and game.ending else None
        streak = self.store.dailies(daily.today()).streak
        score = self.query_one(LargeNumber)
        score.display = bool(self._result)
        length = ""
        if self._result:
            score.number = self._result.best.score
            length = game_length(self._result.state.moves, self._result.clock.seconds)
        self.query_one("#result", Prose).words = lines(length, daily.format_streak(streak) if streak else "")

    def action_copy(self) -> None:
        if self._result:
            share_daily(self, self.store, self._result)

    def action_play_with_tutor(self) -> None:
        self.post_message(messages.Remember({"tutor": True}))
        self.post_message(messages.Play(Daily(tutor=True)))


def time_to_next_daily() -> str:
    now = datetime.now(UTC)
    return _("Next in {hours} h {minutes} min.").format(hours=23 - now.hour, minutes=59 - now.minute)
