"""Watching another player's game as it is played."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var

from ...club import Club, ClubView
from ..common.names import NO_MOVE_LEFT, rules_title
from ..board.scene import Scene
from ..board.view import GameView
from ..common.key_bar import KeyBar
from ..common.screens import Page

WATCHING = "Watching {name}"
WON = "They have made the target."


class WatchScreen(Page[None]):
    """Shows the player whom `Club.watch` chose. If they go, their last board stays, with the reason."""

    HELP = (
        "You see each move as it is made. The player sees how many are watching, and can turn watching off."
    )
    AUTO_FOCUS = ""
    BLANK = True

    scene: var[Scene | None] = var(None, init=False)

    def __init__(self, club: Club) -> None:
        super().__init__()
        self._club = club
        self.watch_club_view(club.view)  # now, as the player may have gone by the time it is mounted

    def compose(self) -> ComposeResult:
        yield GameView().data_bind(WatchScreen.scene, WatchScreen.appearance)
        yield KeyBar()

    def on_unmount(self) -> None:
        self._club.stop_watching()

    def watch_club_view(self, view: ClubView | None) -> None:
        if not view or not (watching := view.watching):
            return
        if board := watching.board:
            state = board.state
            name = Content.styled(WATCHING.format(name=watching.name), "bold $key")
            status = name + (f"\n{NO_MOVE_LEFT}" if state.lost else f"\n{WON}" if state.won else "")
            self.scene = Scene(state, rules_title(state.rules), status, board.direction)
        elif self.scene:
            reason = Content.styled(watching.reason, "bold $danger")
            self.scene = replace(self.scene, status=reason, direction=None)
