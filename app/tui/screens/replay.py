"""Watching a game again."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var
from textual.timer import Timer

from ...storage import Store
from .. import messages
from ..bindings import key
from ..scene import Scene
from ..widgets.game_view import GameView
from ..widgets.key_bar import KeyBar
from .viewer import ViewerScreen

_SPEEDS = (1, 2, 4, 8, 16, 64, 256, 1024)  # moves a second
_MOST_FRAMES = 16  # a second; faster than this, each frame skips some moves
_BAR = 24


class ReplayScreen(ViewerScreen):
    """Plays a game's moves by the clock."""

    HELP = "A replay changes nothing. To try another line, pause where you like and play on from there."
    BINDINGS = [
        key("space", "pause", "pause"),
        key("space", "play", "play"),
        key("plus,equals_sign", "speed(1)", "speed", "faster or slower"),
        key("minus", "speed(-1)", "speed"),
        key("review", "review", "review", "review this game"),
    ]

    playing = var(False, init=False, bindings=True)
    speed = var(4, init=False)

    def __init__(self, request: messages.Replay, store: Store) -> None:
        super().__init__(request, store)
        self._ticker: Timer | None = None

    def compose(self) -> ComposeResult:
        yield GameView().data_bind(ReplayScreen.scene, ReplayScreen.appearance)
        yield KeyBar()

    def on_mount(self) -> None:
        self.action_play()

    def on_screen_suspend(self) -> None:
        self.playing = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"pause": self.playing, "play": not self.playing}.get(action, True)

    def describe(self, scene: Scene) -> Scene:
        doing = f"Replay, {self.speed} a second" if self.playing else "Paused"
        done = _BAR * self.position // max(self.last, 1)
        status = Content.assemble(
            ("The end" if self.position == self.last else doing, "bold $key"),
            f"\nMove {self.position:,} of {self.last:,}\n",
            ("━" * done, "$key"),
            ("─" * (_BAR - done), "$muted"),
        )
        return replace(scene, status=status)

    def say(self, news: str) -> None:
        self.playing = False  # or the next move would wipe the news away
        super().say(news)

    def watch_playing(self) -> None:
        if self._ticker:
            self._ticker.stop()
        if self.playing:
            self._ticker = self.set_interval(1 / min(self.speed, _MOST_FRAMES), self._tick)
        self.action_go_to(self.position)

    def watch_speed(self) -> None:
        self.watch_playing()

    def _tick(self) -> None:
        if self.playing:
            step = max(1, self.speed // _MOST_FRAMES)
            self.action_go_to(self.position + step, slides=self.speed < _MOST_FRAMES)
            self.playing = self.position < self.last

    def action_play(self) -> None:
        self.action_go_to(0 if self.position == self.last else self.position)
        self.playing = self.last > 0

    def action_pause(self) -> None:
        self.playing = False

    def action_speed(self, step: int) -> None:
        self.speed = _SPEEDS[max(0, min(_SPEEDS.index(self.speed) + step, len(_SPEEDS) - 1))]

    def action_step(self, moves: int) -> None:
        self.playing = False
        super().action_step(moves)

    def action_review(self) -> None:
        self.post_message(messages.Review(self.game))
