"""Watching another player's game as it is played."""

from textual.content import Content

from ...club import Club, ClubView, move_between
from ...club.errors import UNAVAILABLE
from ...engine import Direction
from ...game import strings
from ...language import N_, _
from ..board.scene import Figures, Scene
from ..board.screen import BoardScreen
from ..board.view import BoardView
from ..common.paragraphs import text, verdict
from .words import OWN


class WatchScreen(BoardScreen[None]):
    """Shows the player whom `Club.watch` chose. If they go, their last board stays, with the reason."""

    HELP = N_(
        "You see each move as it is made. The player sees how many are watching, and can turn watching off."
    )

    def __init__(self, club: Club) -> None:
        super().__init__(BoardView())
        self._club = club
        assert club.view.watching
        assert club.view.watching.state
        self._state = club.view.watching.state

    def on_mount(self) -> None:
        self.redraw()

    def on_unmount(self) -> None:
        self._club.stop_watching()

    def watch_club_view(self, old: ClubView | None, new: ClubView) -> None:
        if old and old.watching == new.watching:
            return
        direction = None
        if new.watching and new.watching.state:
            direction = move_between(self._state, new.watching.state)
            self._state = new.watching.state
        self.redraw(direction)

    def describe(self, direction: Direction | None) -> Scene:
        figures = Figures(strings.rules_title(self._state.rules))
        return Scene(self._state, (text(*self._status()),), figures, direction)

    def _status(self) -> list[str | Content]:
        watching = self._club.view.watching
        if not watching:
            return [verdict(_(UNAVAILABLE), good=False)]
        if watching.why_hidden:
            return [verdict(str(watching.why_hidden), good=False)]
        lines: list[str | Content] = [Content.styled(_("Watching {name}").format(name=watching.name), OWN)]
        if self._state.lost:
            lines.append(_("No move is left."))
        elif self._state.won:
            lines.append(_("They have made the target."))
        return lines
