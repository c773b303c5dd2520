"""Looking through a game without changing it: what a replay and a review share."""

from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from ...game import Game
from ..render.scores import Figures, rules_title
from ..widgets.game_view import GameView
from .base import EVERYWHERE, BaseScreen, command, key


class ViewerScreen(BaseScreen[Game | None]):
    """Dismisses with a new game if the viewer takes over."""

    BINDINGS: ClassVar[list[BindingType]] = [
        command("left", "step(-1)"),
        command("right", "step(1)"),
        key("pageup", "step(-100)"),
        key("pagedown", "step(100)"),
        key("home", "tenth(0)"),
        key("end", "tenth(10)"),
        *(key(str(tenth), f"tenth({tenth})") for tenth in range(10)),
        command("games", "go_to"),
        key("enter", "take_over"),
        key("escape", "close"),
        *EVERYWHERE,
    ]

    def __init__(self, game: Game, view: GameView) -> None:
        super().__init__()
        self.game, self.view = game, view
        self.last = game.state.moves
        self.position = 0
        self._score = 0

    def status(self) -> Content:
        raise NotImplementedError

    def go_to(self, position: int, *, slides: bool = True) -> None:
        timeline, before = self.game.timeline, self.position
        self.position = max(0, min(position, self.last))
        stepped = self.position == before + 1
        state = timeline.state(self.position)
        gain = state.score - self._score if stepped else 0
        self._score = state.score
        figures = Figures(rules_title(state.rules), state.score, state.moves, state.rules.target, gain=gain)
        self.view.show(state, figures, timeline.direction(before) if stepped and slides else None)
        self.view.status = self.status()

    def refuse(self, reason: str) -> None:
        self.view.status = Content(reason)

    def action_step(self, moves: int) -> None:
        self.go_to(self.position + moves)

    def action_tenth(self, tenth: int) -> None:
        self.go_to(self.last * tenth // 10)

    def action_go_to(self) -> None:
        from .go_to import GoToScreen

        self.app.push_screen(
            GoToScreen(self.last), lambda move: self.go_to(self.position if move is None else move)
        )

    def action_take_over(self) -> None:
        if not self.game_app.store.player.permissions.secret_tiles and self.game.secret:
            self.refuse("This game is still being played for rank, so its tiles are secret.")
        else:
            self.leave(self.game.take_over(self.position))

    def action_close(self) -> None:
        self.leave()
