"""The menu's two ways into Study."""

from collections.abc import Iterator
from contextlib import suppress

from ...game import Game
from ...language import N_, _
from ...storage import StorageError
from .. import messages
from ..context import Context
from .items import MenuItem
from .page import PAGE_KEYS, MenuPage


class StudyMenuScreen(MenuPage):
    """Offers the game at hand, and the editor."""

    TITLE = N_("Study")
    HELP = N_("Study shows where a game went wrong, and what the coach would do in any position.")
    BINDINGS = [*PAGE_KEYS]

    def list_items(self) -> Iterator[MenuItem]:
        label = _("This game") if self.context.game.state.moves else _("Your last game")
        yield MenuItem(
            label, messages.Open("study", game_to_study(self.context)), _("Your other games are in History.")
        )
        yield any_position()


def any_position() -> MenuItem:
    about = _("Set up a board, and see its four moves compared.")
    return MenuItem(_("Any position"), "app.open('editor')", about)


def game_to_study(context: Context) -> Game:
    """The game on the board or, while that has no move, the last one that has."""
    if not context.game.state.moves:
        with suppress(StorageError):
            return context.store.last_played(with_a_move=True) or context.game
    return context.game
