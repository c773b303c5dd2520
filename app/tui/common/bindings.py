"""Declaring a screen's keys, and reading them back for the key bar and for help.

A binding's label is for the key bar and its meaning for help. Both are marked with `N_`, and are translated
as they are shown. Bindings of one action, such as `step(-1)` and `step(1)`, are named together.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from textual.binding import Binding
from textual.keys import key_to_character
from textual.screen import Screen

from ...engine import Direction
from ...language import N_, _
from ..keys import USUAL_KEYS

_LAST_ACTIONS = ("app.menu", "app.help", "close", "leave", "app.quit")  # named last, in this order
_KEY_NAMES = {
    "up": "↑",
    "left": "←",
    "down": "↓",
    "right": "→",
    "escape": "esc",
    "space": "space",
    "delete": "del",
    "pageup": "pgup",
    "pagedown": "pgdn",
    "plus": "+",
    "minus": "-",
    "slash": "/",
}
_MOST_LISTED = 4  # more keys than this are named as a range: 0-9


def key(keys: str, action: str, label: str = "", meaning: str = "", *, show: bool = False) -> Binding:
    """A binding of keys by Textual's names for them. With `show`, the key bar names it."""
    # With priority, a key goes straight to its action and not through the focused widget first.
    return Binding(keys, action, label, show, priority=True, tooltip=meaning)


def command(name: str, action: str, label: str = "", meaning: str = "", *, show: bool = False) -> Binding:
    """A binding of one of the commands or directions of `keys.py`, whose letters `--keys` can change."""
    return Binding(USUAL_KEYS.by_id[name], action, label, show, priority=True, tooltip=meaning, id=name)


def moves(*, show: bool = False) -> list[Binding]:
    """The arrows and the player's letters, bound to `action_move`."""
    return [
        command(direction, f"move('{direction}')", N_("move"), N_("move, or drag the mouse"), show=show)
        for direction in Direction
    ]


class KeyHint(NamedTuple):
    """What is said of one action's bindings."""

    action: str
    label: str
    meaning: str
    in_bar: bool
    keys: list[list[str]]
    """For each of the action's arguments, the keys that give it."""

    @property
    def names(self) -> list[str]:
        """Each set of keys that does it all, such as `↑←↓→` and `wasd`."""
        return [_name_together(keys) for keys in zip(*self.keys, strict=False)]


def key_hints(screen: Screen[Any]) -> list[KeyHint]:
    """The keys that work on a screen just now, in the order in which they were declared."""
    working = defaultdict(list)
    for active in screen.active_bindings.values():
        if active.binding.priority and not active.binding.key.isupper():
            working[active.binding.action].append(active.binding)

    hints: dict[str, KeyHint] = {}
    for declared in _declared_bindings(screen):
        bindings = working.pop(declared.action, [])
        name = declared.action.partition("(")[0]
        if bindings and (declared.description or name in hints):
            if name not in hints:
                hints[name] = _hint(name, bindings[0])
            hints[name].keys.append(_in_declared_order(bindings, declared))
    first = [hint for name, hint in hints.items() if name not in _LAST_ACTIONS]
    return first + [hints[name] for name in _LAST_ACTIONS if name in hints]


def _hint(action: str, binding: Binding) -> KeyHint:
    meaning = binding.tooltip or binding.description
    return KeyHint(action, _(binding.description), _(meaning), binding.show, [])


def _declared_bindings(screen: Screen[Any]) -> list[Binding]:
    """The focused widget's, the screen's and the app's, each before those that it inherits."""
    nodes = [node for node in (screen.focused, screen, screen.app) if node is not None]
    classes = [cls for node in nodes for cls in type(node).__mro__]
    declared = [binding for cls in classes for binding in vars(cls).get("BINDINGS", ())]
    return [binding for binding in declared if isinstance(binding, Binding) and binding.priority]


def _in_declared_order(bindings: list[Binding], declared: Binding) -> list[str]:
    keys = [binding.key for binding in bindings]
    first = declared.key.partition(",")[0]
    return sorted(keys, key=lambda name: name != first)


def _name_together(keys: tuple[str, ...]) -> str:
    names = [_key_name(name) for name in keys]
    if len(names) > _MOST_LISTED:
        return f"{names[0]}-{names[-1]}"
    if any(len(name) > 1 for name in names):
        return " ".join(names)
    return "".join(names).replace("khjl", "hjkl")  # as vi's users know them


def _key_name(name: str) -> str:
    if name in _KEY_NAMES:
        return _KEY_NAMES[name]
    character = key_to_character(name)
    return character if character and character.isprintable() else name
