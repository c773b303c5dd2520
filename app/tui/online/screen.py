"""What the club's screens have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget

from ...club import ClubError, ClubView
from ..common.styles import stylesheet
from ..context import Context


class ClubScreen(Screen[None]):
    """A screen whose `view` follows the club's for as long as it is open."""

    CSS_PATH = stylesheet("online")

    view: var[ClubView] = var(ClubView(), init=False)
    notice: var[str] = var("", init=False)
    """Why the last key did nothing."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        assert context.club
        self.context = context
        self.club = context.club

    def on_mount(self) -> None:
        self.club.listeners.add(self._take_view)
        self.view = self.club.view

    def on_unmount(self) -> None:
        self.club.listeners.discard(self._take_view)

    def _take_view(self, view: ClubView) -> None:
        if (
            self.app.is_running and self in self.app.screen_stack
        ):  # once it is closed, its widgets go one by one
            self.view = view

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        self.notice = ""
        try:
            yield
        except ClubError as error:
            self.notice = str(error)


def own_id(widget: Widget) -> int:
    """The number of the player who is looking at a widget of a club screen."""
    return cast(ClubScreen, widget.screen).club.player_id
