"""A daily's part of its ending."""

from textual.widget import Widget

from ...game import daily
from ...language import pgettext
from ..board.layout import SideBox
from ..common.sharing import share_daily
from ..context import Context


class DailyResult(Widget):
    """Puts the word "Daily" and the streak on the ending's box. Its key copies the result."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.display = False
        self._store = context.store
        self._game = context.game

    def on_mount(self) -> None:
        box = self.query_ancestor(SideBox)
        streak = self._store.dailies(daily.today()).streak
        box.border_title = pgettext("menu", "Daily") + f" · {box.border_title}"
        box.border_subtitle = daily.format_streak(streak) if streak else ""
        share_daily(self, self._store, self._game, copy_now=False)

    def action_start(self) -> None:
        share_daily(self, self._store, self._game)
