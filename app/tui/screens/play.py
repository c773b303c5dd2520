"""The game itself."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from textual import on, work
from textual.app import ComposeResult
from textual.content import Content
from textual.events import ScreenResume
from textual.message import Message
from textual.reactive import var
from textual.timer import Timer

from ...coach.terms import Style
from ...engine import Direction, top_tile
from ...game import Ending, Game, Origin, strings
from ...game.clock import format_time
from ...storage import Store
from ...storage.rankings import best_beside
from .. import coach_thread, lazy_coach, messages
from ..bindings import key
from ..names import rules_title
from ..render.board import ARROWS
from ..scene import Scene
from ..splits import recent_split
from ..widgets.autoplay import Autoplay
from ..widgets.game_view import GameView
from ..widgets.key_bar import KeyBar
from .base import BaseScreen

if TYPE_CHECKING:
    from ...club import ClubView

NO_TIMES = "This game is from before the clock, so it has no time."
STYLES = {
    Style.CORNER: "Style: corner. The coach keeps your top tile in its corner.",
    Style.BEST: "Style: best. The coach plays for the highest score.",
}


class PlayScreen(BaseScreen[None]):
    """The board, under every other screen. Each action changes the game and then assigns `scene`."""

    HELP = (
        "Each move slides all the tiles one way, and adds a new one. Two equal tiles that meet merge into "
        "their sum. Make the target tile to win; run out of moves and you lose. After undo or the coach, "
        "a game is ranked apart."
    )
    BINDINGS = [
        *(key(it, f"move('{it}')", "move", "move, or drag the mouse", show=False) for it in Direction),
        key("undo", "undo", "undo"),
        key("space", "hint", "hint"),
        key("autoplay", "autoplay", "autoplay", "let the coach play"),
        key("review", "review", "review", "review this game"),
        key("new", "app.setup", "new", "new game"),
        key("games", "app.games", "games", "games, scores, progress"),
        key("online", "app.online", "club", "who is online, and races"),
        key("redo", "redo", "redo"),
        key("compare", "compare", "compare", "compare the four moves"),
        key("style", "next_style", "style", "the coach's other style", show=False),
        key("copy", "toggle_clock", "clock", "show or hide the clock"),
        key("plus,equals_sign", "app.slide_speed(1)", "slides", "faster or slower slides", show=False),
        key("minus", "app.slide_speed(-1)", "slides", show=False),
        key("quit", "app.quit", "quit"),
    ]
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = []  # its view follows the window, and setting a class would restyle it all
    BLANK = True  # it draws only its background, and saying so spares Textual the work

    scene: var[Scene | None] = var(None, init=False, always_update=True)

    class Ended(Message):
        """The game on screen is won or lost."""

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self._store, self.game = store, game
        self.view, self.autoplay = GameView(), Autoplay(shared=not store.player.permissions.whole_machine)
        self._stored_bests, self._best_splits = (0, 0), dict[int, float]()
        self._origin = game.origin
        self._news: tuple[str | Content, ...] = ()
        self._ticker: Timer | None = None
        self._warned_of: str | None = None  # the help that a second press will give

    def compose(self) -> ComposeResult:
        yield self.view.data_bind(PlayScreen.scene, PlayScreen.appearance)
        yield self.autoplay
        yield KeyBar()

    def open(self, game: Game, *notices: str) -> None:
        """Play another game."""
        self.game.clock.pause()
        self.game, self._origin = game, game.origin
        self._stored_bests = self._store.best_scores(game.rules)
        self._best_splits = self._store.best_splits(game.rules, without=game)
        self.run_clock()
        guest = [] if self._store.player.ranked else [strings.GUEST]
        self._show(*notices, *guest, *([] if game.state.moves else ["Move with the arrow keys."]))

    def _show(self, *news: str | Content, **details: Any) -> None:
        """Show the game as it now stands. That saving is off stays in the news for as long as it is true."""
        game, self._news, self._warned_of = self.game, news, None
        lines = [Content.assemble(it) for it in news] or recent_split(game, self._best_splits)
        if game.origin is Origin.COPY and self._origin is not Origin.COPY:
            self._origin, lines = game.origin, [Content(strings.COPIED), *lines]
        if fault := self._store.fault:
            lines.append(Content.styled(strings.saving_off(fault), "bold $danger"))
        if self.club_view and self.club_view.watchers:
            lines.append(Content.styled(f"{self.club_view.watchers} watching", "$muted"))
        self.scene = Scene(
            game.state,
            f"Daily {game.day}" if game.day else rules_title(game.rules),
            Content("\n").join(lines),
            best=best_beside(game, self._stored_bests),
            goal=2 * top_tile(game.state.grid) if game.kept_going and game.state.won else None,
            time=self._time(),
            standing=strings.what_ranks(game),
            **details,
        )

    def watch_scene(self, scene: Scene) -> None:
        if scene.time and self.game.clock.running and not self._ticker:
            self._ticker = self.set_interval(0.25, self._tick)
        if self.game.ending:
            self.autoplay.stop()
            self.post_message(self.Ended())

    @on(ScreenResume)
    def _resume(self, event: ScreenResume) -> None:
        """Another screen may have changed the game."""
        event.refresh_styles &= bool(self.stack_updates)  # the first time, it has only just been styled
        self.run_clock()
        if self.scene and self.is_active:
            self._show(*self._news if self.scene.state is self.game.state else ())

    def watch_club_view(self, old: ClubView | None, new: ClubView) -> None:
        if self.scene and new.watchers != (old.watchers if old else 0):
            self._show(*self._news)

    def on_screen_suspend(self) -> None:
        self.run_clock()
        self.autoplay.stop()
        self.on_key()

    def on_key(self) -> None:
        """A key that no binding took answers no to a warning."""
        if self._warned_of:
            self._show()

    def on_mouse_down(self) -> None:
        if self.autoplay.running:
            self.view.cancel_drag()
            self.autoplay.stop()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return None if self.view.too_small else True

    def on_game_view_dragged(self, event: GameView.Dragged) -> None:
        self.action_move(event.direction)

    def action_move(self, name: str) -> None:
        if self.game.play(direction := Direction(name)):
            self._show(direction=direction, celebrates=self.game.ending is Ending.WIN)
        elif not self.game.ending:
            self._show(strings.blocked(direction))

    def action_undo(self) -> None:
        if not self.game.state.moves:
            self._show(strings.NOTHING_TO_UNDO)
        elif self._may_help("undo", "to undo"):
            self.game.undo()
            self._show()

    def action_redo(self) -> None:
        if self.game.undone:
            self.action_move(self.game.undone)
        else:
            self._show(strings.NOTHING_TO_REDO)

    # The clock

    def run_clock(self) -> None:
        """The clock runs only while the board is on screen."""
        self.game.clock.resume() if self.is_active else self.game.clock.pause()

    def action_toggle_clock(self) -> None:
        self._store.remember(clock=not self._store.settings.clock)
        self._show(*([NO_TIMES] if self._store.settings.clock and not self._time() else []))

    def _time(self) -> str | None:
        seconds = self.game.clock.seconds if self._store.settings.clock else None
        return None if seconds is None else format_time(seconds)

    def _tick(self) -> None:
        if self.scene and self.scene.time and self.game.clock.running:
            self.scene = replace(self.scene, time=self._time())
        elif self._ticker:  # a game at rest uses no processor time
            self._ticker.stop()
            self._ticker = None

    # The coach

    @property
    def _style(self) -> Style:
        return Style(self._store.settings.style)

    def action_next_style(self) -> None:
        style = Style.BEST if self._style is Style.CORNER else Style.CORNER
        self._store.remember(style=style.value)
        self._show(STYLES[style])

    def action_compare(self) -> None:
        if self._may_help("compare", "to compare the moves"):
            self.game.consult_coach()
            self._show()
            self.post_message(messages.Compare(self.game, self.game.state.moves))

    def action_review(self) -> None:
        if not self.game.state.moves:
            self._show("Nothing to review yet.")
        elif self._may_help("review", "to review"):
            self.game.consult_review()
            self._show()
            self.post_message(messages.Review(self.game))

    def offer_review(self) -> None:
        """Ask before a review that another screen asked for would end a game's ranking."""
        self.call_later(self._may_help, "review", "to review this unfinished game")  # once it has resumed

    def action_hint(self) -> None:
        if self._may_help("hint", "for a hint"):
            self.game.consult_coach()
            self._show()
            self._hint()

    @work(exclusive=True)
    async def _hint(self) -> None:
        state, style = self.game.state, self._style
        advice = await coach_thread.think(lambda: lazy_coach.hint(state.grid, state.rules, style))
        if advice and self.game.state is state and not self.autoplay.running:
            reason = advice.reason and f"It {advice.reason}."
            move = Content.assemble("Hint ", (f"{ARROWS[advice.direction]} {advice.direction}", "bold $key"))
            self._show(
                move,
                *filter(None, [reason, advice.warning]),
                hint=advice.direction,
                lit=frozenset(advice.cells),
            )

    def action_autoplay(self) -> None:
        if self._may_help("autoplay", "for autoplay"):
            self.game.consult_coach()
            self.autoplay.start(self.game, self._style, self._coach_moved)

    def _coach_moved(self, direction: Direction) -> None:
        self.game.play(direction)
        self._show(self.autoplay.status, direction=direction if self.autoplay.slides else None)

    def on_autoplay_changed(self) -> None:
        self._show("" if self.game.ending else self.autoplay.status)

    def _may_help(self, action: str, purpose: str) -> bool:
        if self.game.helps or self._warned_of == action:
            return True
        self._show(self.help_warning(self.game, action, purpose))
        self._warned_of = action
        return False
