"""Watching a game again."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.timer import Timer

from ...game import Game
from ..viewing import review
from ..widgets.game_view import GameView
from ..widgets.key_bar import KeyBar, KeyHint
from .base import command, key
from .viewer import ViewerScreen

_SPEEDS = (1, 2, 4, 8, 16, 64, 256, 1024)  # moves a second
_MOST_FRAMES = 16  # a second; faster than this, each frame skips some moves
_BAR = 24


class ReplayScreen(ViewerScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "pause"),
        key("plus,equals_sign", "speed(1)"),
        key("minus", "speed(-1)"),
        command("review", "review"),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__(game, GameView())
        self.speed = 4
        self._ticker: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.dressed(self.view)
        yield KeyBar(
            KeyHint("space", "pause", "pause", 3),
            KeyHint("←→", "step", need=2),
            KeyHint("+-", "speed", need=1),
            KeyHint("0-9", "jump", need=1),
            KeyHint(self.letter("games"), "go to", "go_to"),
            KeyHint(self.letter("review"), "review", "review", -1),
            KeyHint("enter", "take over", "take_over", 2),
            KeyHint("esc", "back", "close", 4),
        )

    def on_mount(self) -> None:
        self._set_playing(self.last > 0)

    def on_screen_suspend(self) -> None:
        self._set_playing(False)

    def status(self) -> Content:
        doing = f"Replay, {self.speed} a second" if self._ticker else "Paused"
        doing = "The end" if self.position == self.last else doing
        words = Content.assemble((doing, "bold $key"), f"\nMove {self.position:,} of {self.last:,}")
        done = _BAR * self.position // max(self.last, 1)
        return Content.assemble(words, "\n", ("━" * done, "$key"), ("─" * (_BAR - done), "$muted"))

    def refuse(self, reason: str) -> None:
        self._set_playing(False)  # or the next move would wipe the reason away
        super().refuse(reason)

    def action_pause(self) -> None:
        if self.position == self.last:
            self.go_to(0)
        self._set_playing(not self._ticker and self.last > 0)

    def action_speed(self, step: int) -> None:
        self.speed = _SPEEDS[max(0, min(_SPEEDS.index(self.speed) + step, len(_SPEEDS) - 1))]
        self._set_playing(bool(self._ticker))

    def action_step(self, moves: int) -> None:
        self._set_playing(False)
        super().action_step(moves)

    def action_review(self) -> None:
        if self.game.marks or not self.game.reviewing_helps:  # otherwise this would be help that left no mark
            review(self.app, self.game, self.pass_on)
        else:
            self.refuse("This game is unfinished. Resume it to review it.")

    def _set_playing(self, playing: bool) -> None:
        if self._ticker:
            self._ticker.stop()
        self._ticker = self.set_interval(1 / min(self.speed, _MOST_FRAMES), self._tick) if playing else None
        self.go_to(self.position)

    def _tick(self) -> None:
        if self._ticker:
            self.go_to(self.position + max(1, self.speed // _MOST_FRAMES), slides=self.speed < _MOST_FRAMES)
        if self.position == self.last:
            self._set_playing(False)
