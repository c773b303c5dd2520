"""Watching a game again."""

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var
from textual.timer import Timer

from ...engine import Direction, State
from ...storage import Store
from .. import messages
from ..bindings import key
from ..names import rules_title
from ..scene import Scene
from ..widgets.key_bar import KeyBar
from ..widgets.replay_view import ReplayView
from .base import stylesheet
from .viewer import PLAY_ON, STEPS, ViewerScreen, may_take_over

_SPEEDS = (1, 2, 4, 8, 16, 64, 256, 1024)  # moves a second
_MOST_FRAMES = 16  # a second; faster than this, each frame skips some moves

_PLAYING, _PAUSED, _ENDED = "Replay, {speed} a second", "Paused", "The end"
_MOVE = "Move {position:,} of {last:,}"
_HELP = "A replay changes nothing."
_HELP_PLAY_ON = "To try another line, pause where you like and play on from there."
_HELP_SECRET = "This game is still being played for rank, so its coming tiles are secret."
_HELP_NO_COACH = "The coach cannot look at it until it is finished, or its player asks for help."


class ReplayScreen(ViewerScreen):
    """Plays a game's moves by the clock."""

    CSS_PATH = stylesheet("replay")
    BINDINGS = [
        key("space", "pause", "pause"),
        key("space", "play", "play"),
        *STEPS,
        key("plus,equals_sign", "speed(1)", "speed", "faster or slower"),
        key("minus", "speed(-1)", "speed"),
        key("review", "review", "review", "review this game"),
        PLAY_ON,
    ]

    scene: var[Scene | None] = var(None, init=False)
    playing = var(False, init=False, bindings=True)
    speed = var(4, init=False)

    def __init__(self, request: messages.Replay, store: Store) -> None:
        super().__init__()
        self.request, self.store = request, store
        self._ticker: Timer | None = None
        play_on = _HELP_PLAY_ON if may_take_over(self.game, store) else _HELP_SECRET
        self.HELP = " ".join([_HELP, play_on, *([] if self._may_review else [_HELP_NO_COACH])])  # type: ignore[misc]

    @property
    def _may_review(self) -> bool:
        """For a game that the player can go on with, the app asks first."""
        return self.open_to_coach or self.store.id_of(self.game) is not None

    def compose(self) -> ComposeResult:
        yield ReplayView(self.last).data_bind(ReplayScreen.scene, ReplayScreen.appearance)
        yield KeyBar()

    def on_mount(self) -> None:
        self.action_play()

    def on_screen_suspend(self) -> None:
        self.playing = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        offered = {"pause": self.playing, "play": not self.playing, "review": self._may_review}
        return offered.get(action, True) and super().check_action(action, parameters)

    def describe(self, state: State, direction: Direction | None) -> None:
        doing = _PLAYING.format(speed=self.speed) if self.playing else _PAUSED
        news = [
            Content.styled(_ENDED if self.position == self.last else doing, "bold $key"),
            Content(_MOVE.format(position=self.position, last=self.last)),
            *(Content.styled(it, "$muted") for it in self.request.notices),
        ]
        status = Content("\n").join(news)
        self.scene = Scene(state, rules_title(state.rules), status, direction, standing=self.played_by)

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
        self.post_message(messages.Review(self.game, self.request.player, self.request.notices))
