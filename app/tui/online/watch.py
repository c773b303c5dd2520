"""Watching another player's game as it is played."""

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var

from ...club import ClubView
from ...club.errors import UNAVAILABLE
from ...engine import State
from ...game import strings
from ...language import N_, _
from ..board.board import Board
from ..board.layout import BoardLayout, Panel
from ..board.scoreboard import Details, Scoreboard
from ..common.bindings import FEATURE_KEYS
from ..common.key_bar import KeyBar
from ..common.text import Prose, bad, lines
from .screen import ClubScreen
from .words import OWN


class WatchScreen(ClubScreen):
    """Shows the player whom `Club.watch` chose. If they go, their last board stays, with the reason."""

    TITLE = N_("Watching")
    HELP = N_(
        "You see each move as it is made. The player sees how many are watching, and can turn watching off."
    )
    BLANK = True
    BINDINGS = [*FEATURE_KEYS]

    state: var[State | None] = var(None, init=False)
    details: var[Details] = var(Details(), init=False)
    words: var[Content] = var(Content(), init=False)

    def compose(self) -> ComposeResult:
        with BoardLayout():
            yield Board().data_bind(WatchScreen.state)
            with Panel():
                yield Scoreboard().data_bind(WatchScreen.state, WatchScreen.details)
                yield Prose().data_bind(WatchScreen.words)
        yield KeyBar()

    def watch_view(self, view: ClubView) -> None:
        if not view.watching:
            self.words = bad(_(UNAVAILABLE))
        elif state := view.watching.state:
            self.state = state
            self.details = Details(strings.rules_title(state.rules))
            who = Content.styled(_("Watching {name}").format(name=view.watching.name), OWN)
            won = _("They have made the target.") if state.won else ""
            self.words = lines(who, _("No move is left.") if state.lost else won)
        else:
            self.words = bad(str(view.watching.why_hidden))
