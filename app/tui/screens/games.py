"""Games and scores."""

from functools import partial

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import DataTable, Static, Tab, Tabs

from ...game import daily, strings
from ...game.files import printable
from ...storage import Store
from ...storage.rankings import Entry
from .. import messages
from ..bindings import key
from ..render.digits import figure, tile_text
from ..widgets.key_bar import KeyBar
from .base import Page, stylesheet
from .delete import DeleteScreen

GAMES, SCORES, LEADERBOARD = "games", "scores", "leaderboard"
_PAGE = 60  # games are read a page at a time, so ten thousand open as fast as ten


class GamesScreen(Page[None]):
    """A table of stored games under each of its tabs."""

    CSS_PATH = stylesheet("games")
    HELP = "Every game is kept until you delete it. Games with undo or the coach are ranked apart."
    AUTO_FOCUS = "DataTable"
    BINDINGS = [
        key("left,shift+tab", "tab(-1)", "tabs"),
        key("right,tab", "tab(1)", "tabs"),
        key("enter", "resume", "resume"),
        key("enter", "watch", "replay"),
        key("redo", "replay", "watch", "watch the replay"),
        key("review", "review", "review"),
        key("copy", "continue", "continue", "undo a loss, or keep going after a win"),
        key("d,D,delete", "delete", "delete"),
        key("games", "close"),
    ]

    def __init__(self, store: Store, notice: str = "") -> None:
        super().__init__()
        self._store, self._notice = store, notice
        names = [GAMES, SCORES, *([LEADERBOARD] if store.player.permissions.club else [])]
        self._tabs = Tabs(*(Tab(name.title(), id=name) for name in names))
        self._table = DataTable[Text](cursor_type="row")
        self._entries: list[Entry] = []

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield self._tabs
            yield Static(self._store.name, id="name", markup=False)
        yield self._table
        yield Static(id="news", markup=False)
        yield KeyBar()

    @property
    def entry(self) -> Entry | None:
        return self._entries[self._table.cursor_row] if self._entries else None

    @on(Tabs.TabActivated)
    def _fill(self) -> None:
        self._entries = []
        self._table.clear(columns=True).add_columns("GAME", "RULES", "SCORE", "TILE", "PLAYED", "")
        store, scores = self._store, self._store.scores()
        if self._tabs.active == GAMES:
            self._add(store.latest(0, _PAGE))
        elif self._tabs.active == SCORES:
            self._add([entry for bests in scores.bests for entry in bests.ranked + bests.marked])
        else:
            self._add([entry for entries in store.leaderboard(daily.today()).values() for entry in entries])
        news = self._notice or f"Played {scores.played:,}, won {scores.won:,}"
        self.query_one("#news", Static).update(strings.saving_off(store.fault) if store.fault else news)
        self.refresh_bindings()

    def _add(self, entries: list[Entry]) -> None:
        self._entries += entries
        for it in entries:
            numbers = (Text(text, justify="right") for text in (figure(it.score, 9), tile_text(it.tile, 6)))
            notes = [printable(it.player), "won" * it.won, "unfinished" * (not it.finished), it.notes]
            words = (f"{it.played.astimezone():%Y-%m-%d}", ", ".join(filter(None, notes)))
            self._table.add_row(Text(str(it.id)), Text(str(it.rules)[:30]), *numbers, *map(Text, words))

    def on_data_table_row_highlighted(self) -> None:
        if self._tabs.active == GAMES and self._table.cursor_row > len(self._entries) - _PAGE // 2:
            self._add(self._store.latest(len(self._entries), _PAGE))
        self.refresh_bindings()

    def on_data_table_row_selected(self) -> None:
        self.app.simulate_key("enter")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        entry = self.entry
        own = entry is not None and self._tabs.active != LEADERBOARD
        going = own and entry is not None and not entry.finished
        needs = {"resume": going, "replay": going, "continue": own and not going, "delete": own}
        return (needs | {"watch": bool(entry) and not going, "review": bool(entry)}).get(action, True)

    def action_tab(self, step: int) -> None:
        self._tabs.action_next_tab() if step > 0 else self._tabs.action_previous_tab()

    def action_resume(self) -> None:
        if self.entry and (game := self._store.load(self.entry.id)):
            self.post_message(messages.Play(self._store.resume(game)))

    def action_replay(self) -> None:
        if self.entry and (game := self._store.load_to_watch(self.entry)):
            self.post_message(messages.Replay(game))

    action_continue, action_watch = action_resume, action_replay

    def action_review(self) -> None:
        own = self.entry and self._store.load(self.entry.id)
        if self.entry and (game := own or self._store.load_to_watch(self.entry)):
            self.post_message(messages.Review(game))

    def action_delete(self) -> None:
        if self.entry:
            self.app.push_screen(DeleteScreen(self.entry), partial(self._delete, self.entry))

    def _delete(self, entry: Entry, confirmed: bool | None) -> None:
        if confirmed:
            self._store.delete(entry.id)
            self._notice, row = "", self._table.cursor_row
            self._fill()
            self._table.move_cursor(row=row)
