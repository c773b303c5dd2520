"""What the screens have in common."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, TypeVar, cast

from textual.binding import Binding
from textual.screen import Screen
from textual.widget import Widget

from ...game import Game
from ..keys import Keys

if TYPE_CHECKING:
    from ..app import GameApp

T = TypeVar("T")
W = TypeVar("W", bound=Widget)


def key(keys: str, action: str) -> Binding:
    """With priority, a binding runs as its key arrives, so a burst of keys is obeyed in order."""
    return Binding(keys, action, priority=True)


def command(name: str, action: str) -> Binding:
    """A binding with its usual keys, and an id by which the keymap can give it others."""
    return Binding(Keys().keys_by_id[name], action, id=name, priority=True)


EVERYWHERE = [command("theme", "app.next_theme"), command("quit", "app.quit")]


class BaseScreen(Screen[T]):
    ALLOW_SELECT = False  # a drag is a move

    def __init__(self) -> None:
        super().__init__()
        self.ready = asyncio.Event()
        """Set once the screen is composed and has given out its focus."""

    def on_screen_resume(self) -> None:
        self.call_next(self.ready.set)

    @property
    def game_app(self) -> GameApp:
        return cast("GameApp", self.app)

    def dressed(self, widget: W) -> W:
        """The widget, with its `appearance` following the app's."""
        self.watch(self.app, "appearance", lambda appearance: setattr(widget, "appearance", appearance))
        return widget

    def letter(self, name: str) -> str:
        return self.game_app.keys.commands[name]

    def pass_on(self, result: T | None) -> None:
        """As the callback of a screen opened from this one: leave too, if that came back with something."""
        if result is not None:
            self.leave(result)

    def leave(self, result: T | None = None) -> None:
        """Dismiss once, however many keys or clicks were on their way."""
        if self.app.screen is self:
            self.dismiss(result)


class SecondPress:
    """A game's first help ends its ranking, so it takes the same key twice in a row."""

    def __init__(self) -> None:
        self._pressed: str | None = None

    def allows(self, game: Game, pressed: str) -> bool:
        allowed = bool(game.helps) or pressed == self._pressed
        self._pressed = None if allowed else pressed
        return allowed

    def forget(self) -> None:
        self._pressed = None

    @staticmethod
    def question(game: Game, pressed: str, purpose: str) -> str:
        cost = "The game is then marked as helped." if game.marks else "Only your score so far stays ranked."
        return f"Press {pressed} again {purpose}. {cost}"
