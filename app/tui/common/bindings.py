"""Shorthand for declaring keys, and the keys that many screens share.

A binding's label is for the key bar, and its meaning is for help. Mark both with `N_`: they are translated
when they are shown.
"""

from collections import defaultdict
from typing import Any

from textual.binding import Binding
from textual.screen import Screen

from ...engine import Direction
from ...language import N_
from ..keys import USUAL_KEYS


def key(
    keys: str, action: str, label: str = "", meaning: str = "", *, show: bool = False, display: str = ""
) -> Binding:
    """Bind keys by Textual's names for them. `show` puts them in the key bar, under the name `display`."""
    # With priority, a key goes straight to its action and not through the focused widget first.
    return Binding(keys, action, label, show, display, priority=True, tooltip=meaning)


def command(
    name: str, action: str, label: str = "", meaning: str = "", *, show: bool = False, display: str = ""
) -> Binding:
    """Bind a command or a direction from `keys.py`, whose letter the player can change with `--keys`."""
    keys = USUAL_KEYS.by_id[name]
    return Binding(keys, action, label, show, display, priority=True, tooltip=meaning, id=name)


def declared_actions(screen: Screen[Any]) -> defaultdict[str, int]:
    """The place of each action in a screen's `BINDINGS`, to sort by. Those of its widgets come first."""
    actions = [binding.action for binding in Binding.make_bindings(screen.BINDINGS)]
    return defaultdict(int, {action: place for place, action in enumerate(actions, 1)})


MOVE_KEYS = [
    command(Direction.UP, "move('up')", N_("move"), N_("move, or drag the mouse"), show=True),
    command(Direction.LEFT, "move('left')"),
    command(Direction.DOWN, "move('down')"),
    command(Direction.RIGHT, "move('right')"),
]
MORE_KEY = key("tab", "app.scroll_panel", N_("scroll the text, if it does not fit"))
MENU_KEY = command("menu", "app.open('menu')", N_("menu"), show=True)
HELP_KEY = key("question_mark", "app.help", N_("help"), show=True)
BACK_KEY = key("escape", "dismiss", N_("back"), show=True)
QUIT_KEY = command("quit", "app.quit", N_("quit"), show=True)
UNSHOWN_QUIT_KEY = command("quit", "app.quit", N_("quit"))
PLACE_KEYS = [
    command("history", "app.open('history')", N_("your games, scores and progress")),
    command("club", "app.open('club')", N_("watch and race in the club")),
]
FEATURE_KEYS = [MENU_KEY, HELP_KEY, BACK_KEY, UNSHOWN_QUIT_KEY]
"""What every screen that opens from the menu ends its bindings with."""
