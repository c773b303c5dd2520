"""Looking through a game without changing it: what a replay and a review share."""

from dataclasses import replace

from textual.content import Content
from textual.reactive import var

from ...storage import Store
from .. import messages
from ..bindings import key
from ..scene import Scene, rules_title
from .base import Page
from .go_to import GoToScreen


class ViewerScreen(Page[None]):
    """Steps and jumps through a game. A subclass says in `describe` what to show with each position."""

    BINDINGS = [
        key("left", "step(-1)", "step", "step back or on"),
        key("right", "step(1)", "step"),
        key("enter", "take_over", "play on", "play on from here, as a new game"),
        *(
            key(str(tenth), f"tenth({tenth})", "jump", "jump to that tenth of the game")
            for tenth in range(10)
        ),
        key("games", "ask_move", "go to", "go to a move by its number"),
        key("pageup", "step(-100)", "100 moves", show=False),
        key("pagedown", "step(100)", "100 moves", show=False),
        key("home", "go_to(0)", "start or end", show=False),
        key("end", "tenth(10)", "start or end", show=False),
    ]
    AUTO_FOCUS = ""
    BLANK = True

    scene: var[Scene | None] = var(None, init=False)

    def __init__(self, request: messages.Replay | messages.Review, store: Store) -> None:
        super().__init__()
        self.game, self.store, self.permissions = request.game, store, store.player.permissions
        self.last = self.game.state.moves
        self.position = 0

    def describe(self, scene: Scene) -> Scene:
        raise NotImplementedError

    def action_go_to(self, position: int | None, *, slides: bool = True) -> None:
        timeline, before = self.game.timeline, self.position
        self.position = before if position is None else max(0, min(position, self.last))
        direction = timeline.direction(before) if slides and self.position == before + 1 else None
        scene = Scene(timeline.state(self.position), rules_title(self.game.rules), direction=direction)
        self.scene = self.describe(scene)

    def say(self, news: str) -> None:
        if self.scene:
            self.scene = replace(self.scene, status=Content(news))

    def action_step(self, moves: int) -> None:
        self.action_go_to(self.position + moves)

    def action_tenth(self, tenth: int) -> None:
        self.action_go_to(self.last * tenth // 10)

    def action_ask_move(self) -> None:
        self.app.push_screen(GoToScreen(self.last), self.action_go_to)

    def action_take_over(self) -> None:
        if self.game.secret and not self.permissions.secret_tiles:
            self.say("This game is still being played for rank, so its tiles are secret.")
        else:
            self.post_message(messages.Play(self.game.take_over(self.position)))
