"""Sharing a daily's result."""

from textual.widget import Widget

from ...game import Game, daily
from ...language import _, join_sentences
from ...storage import Store
from .. import messages
from ..terminal.clipboard import copy
from ..theme.appearance import appearance_of


def share_daily(widget: Widget, store: Store, game: Game, *, copy_now: bool = True) -> None:
    """Copy the result. It is also printed when the program ends, as some terminals ignore a copy."""
    streak = store.dailies(daily.today()).streak
    result = daily.share(game, streak, ascii_only=appearance_of(widget).ascii)
    widget.post_message(messages.PrintAtExit(game.day, result))
    if copy_now:
        copied = copy(widget.app, result, store.player.permissions)
        widget.notify(join_sentences(copied, _("It is also printed when you quit.")))
