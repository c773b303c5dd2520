"""The chosen game, beside a table."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from ...game import Game
from ...game.files import printable
from ...language import _
from ...storage import DamagedEntry, Entry
from ..board.thumbnail import Thumbnail
from ..common.names import game_length, rules_name
from ..common.paragraphs import heading, muted


class Preview(Widget):
    """A game's last board, with a few lines about it underneath."""

    def __init__(self) -> None:
        super().__init__()
        self._board = Thumbnail()
        self._details = Static(classes="details")

    def compose(self) -> ComposeResult:
        yield self._board
        yield self._details

    def show(self, entry: Entry | DamagedEntry | None, game: Game | None) -> None:
        self._board.grid = game.state.grid if game else None
        self._details.update(Content("\n").join(_details(entry)), layout=False)


def _details(entry: Entry | DamagedEntry | None) -> list[Content]:
    if entry is None:
        return []
    title = _("Game {number}").format(number=entry.id)
    if isinstance(entry, DamagedEntry):
        return [heading(title)]
    lines = [
        _("Daily {date}").format(date=entry.day) if entry.day else rules_name(entry.rules),
        game_length(entry.moves, entry.seconds),
        f"{entry.played.astimezone():%Y-%m-%d %H:%M}",
    ]
    if entry.marks:
        lines.append(entry.notes)
    return [heading(printable(entry.player) or title), *map(muted, lines)]
