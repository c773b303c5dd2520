"""The menu's further choices for Play and Study."""

from collections.abc import Sequence
from functools import partial

from ...game import Game
from ...language import _, pgettext
from .. import messages
from ..board.view import BoardView
from ..common.options import Option
from .choosing import ChoosingPage, Entry


class PlayMenuScreen(ChoosingPage):
    """What can be done with the game on the board."""

    def __init__(self, view: BoardView, game: Game) -> None:
        super().__init__(view)
        self._game = game

    def box_title(self) -> str:
        return pgettext("menu", "Play")

    def list_entries(self) -> Sequence[Entry]:
        entries = [Entry(Option(_("New game")), self.runs("app.setup"), _("Choose the rules, and begin."))]
        if not self._game.ending:
            entries.append(self._help("hint", _("Hint")))
            entries.append(self._help("autoplay", _("Let the coach play")))
        if self._game.state.moves:
            entries.append(self._help("undo", _("Undo")))
        if self._game.undone:
            entries.append(Entry(Option(_("Redo")), partial(self.post_message, messages.BoardAction("redo"))))
        entries.append(Entry(Option(_("Quit")), self.runs("app.quit")))
        return entries

    def _help(self, action: str, label: str) -> Entry:
        """Choosing it here, under its warning, stands for the second press."""
        about = "" if self._game.marks else _("After this, only your score so far stays ranked.")
        return Entry(
            Option(label), partial(self.post_message, messages.BoardAction(action)), about, warns=bool(about)
        )


class StudyMenuScreen(ChoosingPage):
    """The ways into Study."""

    def __init__(self, view: BoardView, game: Game) -> None:
        super().__init__(view)
        self._game = game

    def box_title(self) -> str:
        return pgettext("menu", "Study")

    def list_entries(self) -> Sequence[Entry]:
        any_position = _("Set up a board, and see its four moves compared.")
        return [
            self._entry(_("Turning points"), messages.Start.TURNING_POINTS),
            self._entry(_("This position"), messages.Start.LAST_POSITION),
            self._entry(_("Replay"), messages.Start.REPLAY),
            Entry(Option(_("Any position")), self.runs("app.analyse"), any_position),
        ]

    def _entry(self, label: str, start: messages.Start) -> Entry:
        about = _("Your other games are in History.")
        return Entry(Option(label), partial(self.post_message, messages.Study(self._game, start)), about)
