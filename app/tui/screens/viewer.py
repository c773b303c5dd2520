"""Looking through a game without changing it: what a replay and a review share."""

from ...engine import Direction, State
from ...game import Game
from ...game.files import printable
from ...storage import Store
from .. import messages
from ..bindings import key
from .base import Page
from .go_to import GoToScreen

_PLAYED_BY = "Played by {player}"

PLAY_ON = key("enter", "take_over", "play on", "play on from here, as a new game")
STEPS = [key("left", "step(-1)", "step", "step back or on"), key("right", "step(1)", "step")]


def may_take_over(game: Game, store: Store) -> bool:
    """Taking a ranked game over would show the tiles that are still to come in it."""
    return not game.secret or store.player.permissions.secret_tiles


class ViewerScreen(Page[None]):
    """Steps and jumps through a game. A subclass says in `describe` what to show with each position."""

    BINDINGS = [
        key("compare", "compare", "compare", "compare the four moves"),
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

    store: Store
    request: messages.Replay | messages.Review
    position = 0

    @property
    def game(self) -> Game:
        return self.request.game

    @property
    def last(self) -> int:
        return self.game.state.moves

    @property
    def played_by(self) -> tuple[str, ...]:
        """A line that says whose game it is, if it is another's."""
        return (_PLAYED_BY.format(player=printable(self.request.player)),) if self.request.player else ()

    @property
    def open_to_coach(self) -> bool:
        """False while the coach's advice could still add to a ranked score."""
        return bool(self.game.marks) or not self.game.reviewing_helps

    def describe(self, state: State, direction: Direction | None) -> None:
        """`direction` is the move that led here, if the tiles should be seen to slide."""
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "compare":  # the last position of a won game may yet be played for rank
            return self.open_to_coach and not (self.game.secret and self.position == self.last)
        if action == "take_over":
            return may_take_over(self.game, self.store)
        if action in ("step", "tenth", "ask_move", "go_to"):
            return self.last > 0
        return bool(super().check_action(action, parameters))

    def action_go_to(self, position: int | None, *, slides: bool = True) -> None:
        timeline, before = self.game.timeline, self.position
        self.position = before if position is None else max(0, min(position, self.last))
        direction = timeline.direction(before) if slides and self.position == before + 1 else None
        self.describe(timeline.state(self.position), direction)
        if self.last in (before, self.position):
            self.refresh_bindings()

    def action_step(self, moves: int) -> None:
        self.action_go_to(self.position + moves)

    def action_tenth(self, tenth: int) -> None:
        self.action_go_to(self.last * tenth // 10)

    def action_ask_move(self) -> None:
        self.app.push_screen(GoToScreen(self.last), self.action_go_to)

    def action_compare(self) -> None:
        self.post_message(messages.Compare(self.game, self.position))

    def action_take_over(self) -> None:
        self.post_message(messages.Play(self.game.take_over(self.position)))
