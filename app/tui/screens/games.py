"""Games and scores."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from ...game import Game, daily, strings
from ...storage import Store
from ...storage.rankings import Entry
from ..viewing import replay
from ..widgets.entries import GAMES_HEADER, EntryOption, game_options, leader_options, score_options, totals
from ..widgets.key_bar import KeyBar, KeyHint
from ..widgets.picker import Picker
from .base import EVERYWHERE, BaseScreen, command, key
from .delete import DeleteScreen

GAMES, SCORES, LEADERBOARD = "games", "scores", "leaderboard"
_PAGE = 60  # games are read a page at a time, so ten thousand open as fast as ten


class GamesScreen(BaseScreen[Game | None]):
    """Dismisses with the game to play, if one is chosen."""

    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("left,shift+tab", "tab(-1)"),
        key("right,tab", "tab(1)"),
        command("redo", "replay"),
        command("copy", "resume"),
        key("d,D,delete", "delete"),
        key("escape", "close"),
        command("games", "close"),
        *EVERYWHERE,
    ]

    def __init__(self, store: Store, notice: str = "") -> None:
        super().__init__()
        self._store, self._notice = store, notice
        self._tabs = Picker([GAMES, SCORES, *([LEADERBOARD] if store.player.permissions.club else [])], GAMES)
        self._tabs.can_focus = False
        self._list = OptionList(compact=True, markup=False)
        self._news = Static(id="news", markup=False)
        self._loaded: list[Entry] = []

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield self._tabs
            yield Static(self._store.name, id="name", markup=False)
        yield Static(GAMES_HEADER, id="header")
        with Horizontal(id="body"):
            yield self._list
            yield Static(id="totals")
        yield self._news
        yield KeyBar()

    def on_mount(self) -> None:
        self._fill()

    @property
    def entry(self) -> Entry | None:
        option = self._list.highlighted_option
        return option.entry if isinstance(option, EntryOption) else None

    @property
    def own(self) -> bool:
        return self._tabs.value != LEADERBOARD

    @on(Picker.Changed)
    def _fill(self, _: object = None, *, place: int = 0) -> None:
        tab, self._loaded = self._tabs.value, []
        self.query_one("#header").visible = tab == GAMES
        self.query_one("#totals").display = tab == SCORES
        options: list[Option] = []
        if tab == SCORES:
            scores = self._store.scores()
            self.query_one("#totals", Static).update(totals(scores))
            options += score_options(scores)
        elif tab == LEADERBOARD:
            options += leader_options(self._store.leaderboard(daily.today()))
        self._list.set_options(options)
        while tab == GAMES and self._list.option_count <= place and self._load_page():
            pass
        choices = [index for index, it in enumerate(self._list.options) if isinstance(it, EntryOption)]
        self._list.highlighted = min(choices, key=lambda index: (abs(index - place), -index), default=None)
        self._describe()

    def _load_page(self) -> bool:
        page = self._store.latest(len(self._loaded), _PAGE)
        self._list.add_options(game_options(page, self._loaded[-1] if self._loaded else None))
        self._loaded += page
        return bool(page)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if self._tabs.value == GAMES and event.option_index > self._list.option_count - _PAGE // 2:
            self._load_page()
        self._describe()

    def _describe(self) -> None:
        entry, fault = self.entry, self._store.fault
        empty = "" if self._list.option_count else "Nothing yet."
        self._news.update(strings.saving_off(fault) if fault else self._notice or empty)
        hints = [KeyHint("←→", "tabs", "tab(1)", 2), KeyHint("↑↓", "choose")]
        if entry and self.own and not entry.finished:
            hints += [
                KeyHint("enter", "resume", "resume", 3),
                KeyHint(self.letter("redo"), "replay", "replay", 1),
            ]
        elif entry:
            hints += [KeyHint("enter", "replay", "replay", 3)]
            hints += [KeyHint(self.letter("copy"), "continue", "resume")] * self.own
        hints += [KeyHint("d", "delete", "delete", 1)] * bool(entry and self.own)
        self.query_one(KeyBar).hints = (*hints, KeyHint("esc", "back", "close", 4))

    def on_option_list_option_selected(self) -> None:
        if self.own and self.entry and not self.entry.finished:
            self.action_resume()
        else:
            self.action_replay()

    def action_tab(self, step: int) -> None:
        self._tabs.action_step(step)

    def action_resume(self) -> None:
        if self.own and self.entry and (game := self._store.load(self.entry.id)):
            self.leave(self._store.resume(game))

    def action_replay(self) -> None:
        if self.entry and (game := self._store.load_to_watch(self.entry)):
            replay(self.app, game, self.pass_on)

    def action_delete(self) -> None:
        if self.own and self.entry:
            self.app.push_screen(DeleteScreen(self.entry), partial(self._delete, self.entry))

    def _delete(self, entry: Entry, confirmed: bool | None) -> None:
        if confirmed:
            self._store.delete(entry.id)
            self._notice = ""
            self._fill(place=self._list.highlighted or 0)

    def action_close(self) -> None:
        self.leave()
