"""What every screen with a board is built on."""

from typing import TypeVar

from textual.app import ComposeResult
from textual.reactive import var

from ...engine import Direction
from ..common.key_bar import KeyBar
from ..common.screens import BaseScreen
from .scene import Scene
from .view import BoardView

T = TypeVar("T")


class BoardScreen(BaseScreen[T]):
    """A board's view over a key bar. A subclass says what to show in `describe`, and calls `redraw`.

    A drag with the mouse runs the subclass's `action_move`, if it has one.
    """

    BLANK = True  # it draws only its background, and saying so spares Textual the work
    HORIZONTAL_BREAKPOINTS = []  # its view follows the window, and setting a class would restyle it all

    scene: var[Scene | None] = var(None, init=False, always_update=True)

    def __init__(self, view: BoardView) -> None:
        super().__init__()
        self.view = view

    def compose(self) -> ComposeResult:
        yield self.view.data_bind(BoardScreen.scene)
        yield KeyBar()

    def describe(self, direction: Direction | None) -> Scene | None:
        """The scene for things as they now stand, with this as its `direction`."""
        raise NotImplementedError

    def redraw(self, direction: Direction | None = None) -> None:
        """Show things as they now stand. With a `direction`, the tiles slide there."""
        self.scene = self.describe(direction)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "move" and self.view.too_small:
            return False
        return super().check_action(action, parameters)

    async def on_board_view_dragged(self, event: BoardView.Dragged) -> None:
        await self.run_action(f"move('{event.direction}')")
