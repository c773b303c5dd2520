"""The game itself."""

from __future__ import annotations

from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from ...engine import Direction
from ...game import Game, Origin, strings
from ...storage.rankings import best_beside
from .. import coach_thread
from ..autoplay import Autoplay
from ..keys import is_modifier
from ..render.board import ARROWS
from ..render.scores import Figures, rules_title
from ..widgets.game_view import GameView
from ..widgets.key_bar import KeyBar, KeyHint
from .base import BaseScreen, SecondPress, command, key


class PlayScreen(BaseScreen[None]):
    BLANK = True  # its widgets cover it
    BINDINGS: ClassVar[list[BindingType]] = [
        *(command(direction, f"move('{direction}')") for direction in Direction),
        command("undo", "undo"),
        command("redo", "redo"),
        key("space", "hint"),
        command("autoplay", "autoplay"),
        key("plus,equals_sign", "speed(1)"),
        key("minus", "speed(-1)"),
        command("review", "review"),
        command("new", "ask_app('setup')"),
        command("games", "ask_app('games')"),
        command("theme", "ask_app('next_theme')"),
        command("quit", "ask_app('quit')"),
        key("question_mark", "ask_app('help')"),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.view = GameView()
        self.autoplay = Autoplay(self, self._coach_moved)
        self._key_bar = KeyBar()
        self._second_press = SecondPress()
        self._stored_bests = (0, 0)
        self._origin = game.origin

    def compose(self) -> ComposeResult:
        yield self.dressed(self.view)
        yield self._key_bar

    def on_mount(self) -> None:
        self._name_keys()

    def open(self, game: Game, *notices: str) -> None:
        self.game, self._origin = game, game.origin
        self._stored_bests = self.game_app.store.best_scores(game.rules)
        self.show(*notices, *([] if self.game_app.store.player.ranked else [strings.GUEST]))

    def show(self, *news: str | Content, slid: Direction | None = None, gain: int = 0) -> None:
        game, state = self.game, self.game.state
        title = f"Daily · {game.day}" if game.day else rules_title(game.rules)
        best = best_beside(game, self._stored_bests)
        figures = Figures(title, state.score, state.moves, game.rules.target, best, gain, game.marks)
        self.view.show(state, figures, slid)
        if game.origin is Origin.COPY and self._origin is not Origin.COPY:
            self._origin, news = game.origin, (strings.COPIED, *news)
        self._second_press.forget()
        self.say(*news)

    def say(self, *news: str | Content) -> None:
        """Replace the status. That saving is off stays in it for as long as it is true."""
        parts = [Content(it) if isinstance(it, str) else it for it in news]
        if fault := self.game_app.store.fault:
            parts.append(Content.styled(strings.saving_off(fault), "bold $danger"))
        self.view.status = Content("\n").join(parts)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.autoplay.running:
            return action == "speed"  # any other key falls through to `on_key`
        return action == "ask_app" or (action != "speed" and not self.view.too_small)

    async def action_ask_app(self, action: str) -> None:
        """Bound straight to the app's actions, these keys would get past `check_action`."""
        self._second_press.forget()
        await self.app.run_action(action)

    def on_key(self, event: events.Key) -> None:
        """A key that no binding took."""
        if not is_modifier(event.key):
            self.take_back()
            self._second_press.forget()

    def on_screen_suspend(self) -> None:
        self._second_press.forget()
        self._key_bar.hints = ()  # it shows through a dialog, where its keys do nothing

    def on_screen_resume(self) -> None:
        self._name_keys()

    def action_move(self, direction: str) -> None:
        if not self._move(Direction(direction)):
            self._decline(strings.blocked(Direction(direction)))

    def action_undo(self) -> None:
        if not self.game.state.moves:
            self._decline(strings.NOTHING_TO_UNDO)
        elif self._may_help(self.letter("undo"), "to undo"):
            self.game.undo()
            self.show()
            self.game_app.check_ending()

    def action_redo(self) -> None:
        if not (self.game.undone and self._move(self.game.undone)):
            self._decline(strings.NOTHING_TO_REDO)

    def action_review(self) -> None:
        if not self.game.state.moves:
            self._decline("Nothing to review yet.")
        elif self._may_help(self.letter("review"), "to review"):
            self._consult_coach()
            self.game_app.action_review()

    def offer_review(self) -> None:
        """The command that asked for a review counts as the first press."""
        self._second_press.allows(self.game, letter := self.letter("review"))
        self.say(f"Press {letter} to review this unfinished game. Only your score so far stays ranked.")

    def action_hint(self) -> None:
        if self._may_help("space", "for a hint"):
            self._consult_coach()
            self._hint()

    @work(exclusive=True, group="coach")
    async def _hint(self) -> None:
        state = self.game.state
        advice = await coach_thread.think(lambda: coach_thread.hint(state))
        if advice and self.game.state is state and not self.autoplay.running:
            self.view.board.hint = advice.direction
            move = Content.assemble("Hint ", (f"{ARROWS[advice.direction]} {advice.direction}", "bold $key"))
            self.say(move, *filter(None, [advice.warning]))

    def action_autoplay(self) -> None:
        if self._may_help(self.letter("autoplay"), "for autoplay"):
            self._consult_coach()
            self.autoplay.start(self.game, shared=not self.game_app.store.player.permissions.whole_machine)
            self._name_keys()
            self.say(self.autoplay.status)

    def action_speed(self, step: int) -> None:
        self.autoplay.change_speed(step)
        self.say(self.autoplay.status)

    def take_back(self) -> None:
        if self.autoplay.running:
            self.autoplay.stop()
            self._name_keys()
            self.say("Your move.")

    def on_mouse_down(self) -> None:
        if self.autoplay.running:
            self.view.cancel_drag()
            self.take_back()

    def on_game_view_dragged(self, event: GameView.Dragged) -> None:
        if self.app.screen is self:
            self.action_move(event.direction)

    def _move(self, direction: Direction, *news: str, slides: bool = True) -> bool:
        before = self.game.state.score
        if self.game.ending or not self.game.move(direction):
            return False
        self.show(*news, slid=direction if slides else None, gain=self.game.state.score - before)
        if self.game.ending:
            self.take_back()
            self.say()
            self.game_app.check_ending()
        return True

    def _coach_moved(self, direction: Direction) -> None:
        self._move(direction, self.autoplay.status, slides=self.autoplay.leisurely)

    def _decline(self, reason: str) -> None:
        self._second_press.forget()
        self.say(reason)

    def _may_help(self, pressed: str, purpose: str) -> bool:
        if not (allowed := self._second_press.allows(self.game, pressed)):
            self.say(SecondPress.question(self.game, pressed, purpose))
        return allowed

    def _consult_coach(self) -> None:
        self.game.consult_coach()
        self.show()

    def _name_keys(self) -> None:
        if self.autoplay.running:
            self._key_bar.hints = (
                KeyHint("+", "faster", "speed(1)"),
                KeyHint("-", "slower", "speed(-1)"),
                KeyHint("any key", "stop", need=1),
            )
            return
        letter = self.letter
        self._key_bar.hints = (
            KeyHint("arrows" if self.game_app.appearance.ascii else "←↑↓→", "move", need=3),
            KeyHint(letter("undo"), "undo", "undo", 2),
            KeyHint(letter("redo"), "redo", "redo"),
            KeyHint("space", "hint", "hint", 1),
            KeyHint(letter("autoplay"), "autoplay", "autoplay", -1),
            KeyHint(letter("review"), "review", "review", -1),
            KeyHint(letter("new"), "new", "app.setup", 2),
            KeyHint(letter("games"), "games", "app.games", 1),
            KeyHint(letter("theme"), "theme", "app.next_theme", -1),
            KeyHint("?", "help", "app.help", 4),
            KeyHint(letter("quit"), "quit", "app.quit", 4),
        )
