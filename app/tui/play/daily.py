"""A daily's result, on its ending."""

from ...game import daily
from ..common.sharing import share_daily
from ..common.text import Prose, muted
from ..context import Context


class DailyResult(Prose):
    """Shows the streak, and has the result printed when the player quits."""

    def __init__(self, context: Context) -> None:
        streak = context.store.dailies(daily.today()).streak
        super().__init__(muted(daily.format_streak(streak)) if streak else "")
        self._store = context.store
        self._game = context.game

    def on_mount(self) -> None:
        share_daily(self, self._store, self._game, copy_now=False)
