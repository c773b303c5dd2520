"""What the screens have in common."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from textual import events
from textual.reactive import var
from textual.screen import ModalScreen, Screen

from ...game import Game
from ...language import N_, _
from .bindings import command, key, key_hints
from .panel import Panel

if TYPE_CHECKING:
    from ...club import ClubView

T = TypeVar("T")
_STYLES = Path(str(import_module("tui2048.styles").__file__)).parent  # importlib.resources would load zipfile


def stylesheet(name: str) -> str:
    """For `CSS_PATH`. Textual reads a screen's file when that screen first opens."""
    return str(_STYLES / f"{name}.tcss")


class BaseScreen(Screen[T]):
    """A screen with the keys that work everywhere. `HELP`, marked with `N_`, heads its help."""

    ALLOW_SELECT = False  # a drag is a move
    AUTO_FOCUS = ""
    BINDINGS = [
        command("history", "app.history", N_("history"), N_("History: games, scores, progress")),
        command("club", "app.club", N_("club"), N_("the Club: watch and race")),
        command("theme", "app.next_theme", N_("theme"), N_("next theme")),
        key("tab", "turn_page", N_("more"), N_("more of the text")),
        command("menu", "app.menu", N_("menu"), show=True),
        key("question_mark", "app.help", N_("help"), show=True),
        key("escape", "close", N_("back"), show=True),
        key("escape", "leave", N_("quit"), show=True),
        command("quit", "app.quit", N_("quit")),
    ]

    can_be_left = True
    """False while the keys for the menu, History and the Club must do nothing here, as in a race."""
    has_help = True
    """False on a screen that closes by itself, which it could not do from under its help."""
    quits_on_close = False
    """Set by the app on a screen that the command line asked for, as there is nothing to go back to."""
    club_view: var[ClubView | None] = var(None, init=False)
    """Kept fresh by the app. None at home."""

    _asking: str | None = None  # the action that the latest input asked for, and was not given
    _asked_before: str | None = None

    def redraw(self) -> None:
        """Show things as they now stand. The app calls it after a change of theme or language."""

    def on_screen_resume(self) -> None:
        self.refresh_bindings()

    def on_screen_suspend(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "close":
                return not self.quits_on_close
            case "leave":
                return self.quits_on_close
            case "turn_page":
                return any(len(panel.pages) > 1 for panel in self.query(Panel))
        return True

    def action_turn_page(self) -> None:
        for panel in self.query(Panel):
            panel.turn_page()

    def action_close(self) -> None:
        self.close()

    def action_leave(self) -> None:
        self.close()

    def close(self, result: T | None = None) -> None:
        """Dismiss the screen, unless a timer or a worker asks too late."""
        if not self.is_active:
            return
        if self.quits_on_close:
            self.app.exit()
        else:
            self.dismiss(result)

    def before_input(self, event: events.Key | events.MouseDown) -> None:
        """The app calls this before each key or click, whichever binding or widget will take it."""
        if not (isinstance(event, events.Key) and event.key == "tab"):  # a long warning has pages
            self._asked_before = self._asking
            self._asking = None

    def pressed_twice(self, action: str) -> bool:
        """Whether the input before this one asked the same. What cannot be taken back needs that."""
        self._asking = action
        return self._asked_before == action

    def skip_second_press(self, action: str) -> None:
        """Let an action through at once, as the player has been warned elsewhere."""
        self._asked_before = action

    def help_warning(self, game: Game, key_name: str) -> str:
        """What to say after the first press for a game's first help."""
        if game.marks:
            return _("Press {key} again. The game is then marked as helped.").format(key=key_name)
        return _("Press {key} again. Only your score so far stays ranked.").format(key=key_name)

    def key_for(self, action: str) -> str:
        """The name of an action's key, for a sentence that tells the player to press it."""
        return next(hint.names[0] for hint in key_hints(self) if hint.action == action)


class Dialog(BaseScreen[T], ModalScreen[T]):
    """A box over the dimmed screen behind it, which is answered before anything else is opened."""

    can_be_left = False
