"""The menu's further choices under Play."""

from collections.abc import Iterator

from ...language import N_, _
from ..messages import BoardAction
from .items import MenuItem
from .page import PAGE_KEYS, MenuPage


class PlayMenuScreen(MenuPage):
    """What can be done with the game on the board."""

    TITLE = N_("Play")
    HELP = N_("Each of these also has a key of its own while you play.")
    BINDINGS = [*PAGE_KEYS]

    def list_items(self) -> Iterator[MenuItem]:
        game = self.context.game
        yield MenuItem(_("New game"), "app.setup", _("Choose the rules, and begin."))
        if not game.ending:
            yield MenuItem(_("Hint"), BoardAction("app.addon('hint')"))
            yield MenuItem(_("Let the coach play"), BoardAction("app.addon('autoplay')"))
        if game.state.moves:
            yield MenuItem(_("Undo"), BoardAction("undo"))
        if game.undone:
            yield MenuItem(_("Redo"), BoardAction("redo"))
        yield MenuItem(_("Quit"), "app.quit")
