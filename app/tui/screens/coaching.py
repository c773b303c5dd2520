"""What the coach's screens share: a board with words beside it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.reactive import var

from ...coach.terms import Style
from ...engine import Cell, Direction, Rules, State
from ...game import Setup, strings
from ...storage import Store
from .. import coach_thread, lazy_coach, messages
from ..bindings import key
from ..names import NO_MOVE_LEFT, rules_title
from ..render.paragraphs import Paragraph, muted, text
from ..widgets.coach_view import CoachScene, CoachView, Words
from ..widgets.key_bar import KeyBar
from .base import Page

if TYPE_CHECKING:
    from ...coach.compare import Comparison, Option

T = TypeVar("T")

OTHER_STYLE = key("style", "other_style", "style", "the coach's other style")
STYLE_NAMES = {Style.CORNER: "Corner style", Style.BEST: "Best style"}


def other_style(style: Style) -> Style:
    return Style.BEST if style is Style.CORNER else Style.CORNER


class CoachScreen(Page[T]):
    """A board with the coach's words beside it.

    A subclass calls `show` whenever anything changes. A drag with the mouse calls its `action_move`.
    """

    BINDINGS = [key("tab", "more", "more", "more of the text", show=False)]
    AUTO_FOCUS = ""
    BLANK = True

    scene: var[CoachScene | None] = var(None, init=False)

    def __init__(self, store: Store, view: CoachView | None = None) -> None:
        super().__init__()
        self.store, self.view = store, view or CoachView()

    def compose(self) -> ComposeResult:
        yield self.view.data_bind(CoachScreen.scene, CoachScreen.appearance)
        yield KeyBar()

    @property
    def style(self) -> Style:
        return Style(self.store.settings.style)

    def show(
        self, state: State, title: str, *paragraphs: Paragraph, lit: Iterable[Cell] = (), **details: Any
    ) -> None:
        """The details are those of a `CoachScene`."""
        paragraphs = (text(muted(title), optional=True), *paragraphs)
        self.scene = CoachScene(state, title, lit=frozenset(lit), paragraphs=paragraphs, **details)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "more":
            return len(self.view.words.pages) > 1
        return not (action == "move" and self.view.too_small)

    def action_more(self) -> None:
        self.view.words.page += 1

    async def on_game_view_dragged(self, event: CoachView.Dragged) -> None:
        await self.run_action(f"move('{event.direction}')")

    def action_play(self) -> None:
        """Back to the game in progress, or on to a new one."""
        last = self.store.last_played()
        going = last if last and not last.ending else None
        self.post_message(messages.Play(going or Setup(self.store.settings.rules)))


class ComparingScreen(CoachScreen[None]):
    """Keeps the comparison of a position fresh, and calls the subclass's `describe` as it comes."""

    comparison: Comparison | None = None
    """None while the coach is thinking."""
    chosen: Direction | None = None

    @property
    def move(self) -> Direction | None:
        """The chosen move, or else the coach's. None if it moves nothing."""
        return self.option.direction if self.option else None

    @property
    def option(self) -> Option | None:
        if not (self.comparison and self.comparison.best):
            return None
        return self.comparison.moves[self.chosen or self.comparison.best]

    @property
    def reason(self) -> str:
        if self.option:
            return self.option.reason
        if not self.comparison:
            return ""
        return strings.blocked(self.chosen) if self.chosen and self.comparison.best else NO_MOVE_LEFT

    def title_for(self, rules: Rules) -> str:
        return f"{rules_title(rules)} · {STYLE_NAMES[self.style]}"

    def describe(self) -> None:
        raise NotImplementedError

    def compare(self, state: State) -> None:
        self._compared, self.comparison = state, None
        self.describe()
        self._think(state, self.style)

    @work(exclusive=True)
    async def _think(self, state: State, style: Style) -> None:
        self.comparison = await coach_thread.think(lambda: lazy_coach.compare(state.grid, state.rules, style))
        self.describe()

    def choose(self, direction: Direction) -> None:
        self.chosen = direction
        self.describe()

    def on_words_chosen(self, event: Words.Chosen) -> None:
        self.choose(event.direction)

    def action_other_style(self) -> None:
        self.store.remember(style=other_style(self.style).value)
        self.compare(self._compared)
