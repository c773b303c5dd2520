"""What the screens have in common."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from textual.reactive import var
from textual.screen import ModalScreen, Screen

from ...game import Game
from ..bindings import key, key_hints
from ..render.appearance import Appearance

if TYPE_CHECKING:
    from ...club import ClubView

T = TypeVar("T")
_STYLES = Path(str(import_module("tui2048.styles").__file__)).parent  # importlib.resources would load zipfile


def stylesheet(name: str) -> str:
    """For `CSS_PATH`. Textual reads a screen's file when that screen first opens."""
    return str(_STYLES / f"{name}.tcss")


class BaseScreen(Screen[T]):
    """A screen with the keys that work everywhere. Its `HELP` is the text above the keys in its help."""

    ALLOW_SELECT = False  # a drag is a move
    BINDINGS = [
        key("theme", "app.next_theme", "theme", "next theme", show=False),
        key("question_mark", "app.help", "help"),
        key("quit", "app.quit", "quit", show=False),
    ]

    appearance = var(Appearance(), init=False)
    """Set by the app. Widgets that paint by hand bind to it."""
    club_view: var[ClubView | None] = var(None, init=False)
    """Kept fresh by the app. None at home."""

    def on_screen_resume(self) -> None:
        self.refresh_bindings()

    def on_screen_suspend(self) -> None:
        self.refresh_bindings()

    def key_for(self, action: str) -> str:
        """The name of an action's key, for a sentence that tells the player to press it."""
        return next(hint.names[0] for hint in key_hints(self) if action in hint.keys)

    def help_warning(self, game: Game, action: str, purpose: str) -> str:
        """What to ask before a game's first help, which takes a second press because it cannot be undone."""
        cost = "The game is then marked as helped." if game.marks else "Only your score so far stays ranked."
        return f"Press {self.key_for(action)} again {purpose}. {cost}"

    def close(self, result: T | None = None) -> None:
        """Dismiss the screen, unless a timer or a worker asks too late."""
        if self.is_active:
            self.dismiss(result)


class Page(BaseScreen[T]):
    """A screen that Escape closes."""

    BINDINGS = [key("escape", "close", "back")]

    def action_close(self) -> None:
        self.close()


class Dialog(Page[T], ModalScreen[T]):
    """A box over the dimmed screen behind it."""
