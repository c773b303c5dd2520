"""A tab that is a table of games: the list, the scores or the leaderboard."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from ...game import format_time
from ...game.files import printable
from ...storage import Entry, Store
from .. import messages
from ..common.bindings import key
from ..common.names import game_length, rules_name
from ..board.chips import chip
from ..board.digits import format_number
from ..board.thumbnail import BoardPicture
from .entry_table import Column, EntryTable, Row, Rows
from .pane import Pane

SCORE, TILE = Column("SCORE", 9, right=True), Column(" TILE", 6)
MOVES, TIME = Column("MOVES", 1, right=True), Column("TIME", 2, right=True)
PLACE, PLAYED = Column("#", 7, right=True), Column("PLAYED", 3)


class TablePane(Pane):
    """A table of games, with the chosen one's board beside it."""

    COLUMNS: Sequence[Column]
    EMPTY: str
    """What will appear here, while there is nothing."""
    NOTE = ""
    BINDINGS = [
        key("up", "step(-1)", "choose", "choose a game", show=False),
        key("down", "step(1)", "choose", show=False),
        key("pageup", "page(-1)", "a page", "a page up or down", show=False),
        key("pagedown", "page(1)", "a page", show=False),
        key("home,ctrl+home", "first", "first or last", "the first game, or the last", show=False),
        key("end,ctrl+end", "last", "first or last", show=False),
    ]

    def __init__(self, store: Store, name: str) -> None:
        super().__init__(store, name)
        self.table = EntryTable(self.COLUMNS)
        self._picture, self._details = BoardPicture(), Static(classes="details")

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical():
                yield self.table
                if self.NOTE:
                    yield Static(self.NOTE, classes="note")
            with Container(classes="preview"):
                yield self._picture.data_bind(Pane.appearance)
                yield self._details
        yield Static(self.EMPTY, classes="empty")

    def on_mount(self) -> None:
        self.watch(self.table, "chosen", self.show_chosen, init=False)

    def watch_appearance(self) -> None:
        if self.entry:  # the rows have the old theme's tiles in them
            self.load()

    def rows(self) -> Rows:
        raise NotImplementedError

    def load(self) -> None:
        self.table.source = self.rows()
        self.set_class(not self.entry, "-empty")

    @property
    def entry(self) -> Entry | None:
        return self.table.chosen[1] if self.table.chosen else None

    def show_chosen(self) -> None:
        entry = self.entry
        self._picture.grid = self.store.board(entry) if entry else None
        self._details.update(_details(entry) if entry else "", layout=False)
        self.refresh_bindings()

    def row(self, entry: Entry, more: dict[Column, str | Content]) -> Row:
        """A game's row: the cells that any table may show, and `more`."""
        cells: dict[Column, str | Content] = {
            SCORE: Content.styled(format_number(entry.score, 9), "bold"),
            TILE: chip(entry.tile, self.appearance),
            MOVES: f"{entry.moves:,}",
            TIME: "" if entry.seconds is None else format_time(entry.seconds),
            PLAYED: f"{entry.played.astimezone():%Y-%m-%d}",
        }
        return Row(entry, {column: Content.assemble(cell) for column, cell in (cells | more).items()})

    def action_step(self, rows: int) -> None:
        self.table.step(rows)

    def action_page(self, pages: int) -> None:
        self.table.step(pages * self.table.page)

    def action_first(self) -> None:
        self.table.choose(0)

    def action_last(self) -> None:
        self.table.choose(self.table.source.count)

    async def on_entry_table_opened(self) -> None:
        """A second click does whatever Enter would."""
        if self.screen.is_active and (enter := self.screen.active_bindings.get("enter")):
            await self.run_action(enter.binding.action)

    def action_replay(self) -> None:
        if self.entry and (game := self.store.load_to_watch(self.entry)):
            self.post_message(messages.Replay(game, self._other_player(self.entry)))
        else:  # since the table was read, the game has been deleted or its player banned
            self.load()

    def action_review(self) -> None:
        if self.entry and (game := self.store.load(self.entry.id) or self.store.load_to_watch(self.entry)):
            self.post_message(messages.Review(game, self._other_player(self.entry)))
        else:
            self.load()

    def _other_player(self, entry: Entry) -> str:
        return "" if entry.player == self.store.name else printable(entry.player)


def spaced(groups: Iterable[Sequence[Row]]) -> Rows:
    """Groups of rows, with an empty one between them."""
    return Rows.of([row for group in groups if group for row in (Row(None, {}), *group)][1:])


def _details(entry: Entry) -> Content:
    lines = [
        rules_name(entry.rules),
        game_length(entry.moves, entry.seconds),
        f"{entry.played.astimezone():%Y-%m-%d %H:%M}",
        f"Daily of {entry.day}" if entry.day else "",
    ]
    title = printable(entry.player) or f"Game {entry.id}"
    return Content.assemble((title, "bold"), ("".join(f"\n{line}" for line in lines if line), "$muted"))
