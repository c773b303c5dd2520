"""How a feature attaches itself to the board."""

from typing import cast

from textual.containers import VerticalGroup
from textual.reactive import var

from ..board.board import Board
from ..context import Context
from .screen import PlayScreen


class Addon(VerticalGroup):
    """A widget in the board's panel, which is hidden until it sets `shown`.

    The app mounts it when it is first needed, and it stays from one game to the next. It can watch the
    screen's `state`. If it has a key, that runs its `action_start`.
    """

    shown = var(False, init=False)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.store = context.store
        self.display = False

    def watch_shown(self, shown: bool) -> None:
        self.styles.display = None if shown else "none"  # None leaves it to the stylesheet

    @property
    def play(self) -> PlayScreen:
        return cast(PlayScreen, self.screen)

    @property
    def board(self) -> Board:
        return self.screen.query_one(Board)
