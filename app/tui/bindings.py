"""Declaring a screen's keys, and reading them back for the footer and for help."""

from dataclasses import dataclass
from typing import Any

from textual.binding import Binding
from textual.keys import key_to_character
from textual.screen import Screen

from .keys import USUAL_KEYS

WAYS_OUT = ("app.help", "close", "app.quit")
"""The actions that are named last, in this order, and even in the narrowest window."""

_KEY_NAMES = {"up": "↑", "left": "←", "down": "↓", "right": "→", "escape": "esc"}
_KEY_NAMES |= {"space": "space", "plus": "+", "minus": "-"}


def key(keys: str, action: str, label: str = "", meaning: str = "", *, show: bool = True) -> Binding:
    """A binding. `label` is for the footer and `meaning` for help; those with one label are named together.

    `keys` are Textual's names for keys, or one id from `keys.py`, whose letters `--keys` can change.
    """
    name = keys if keys in USUAL_KEYS.by_id else None
    keys = USUAL_KEYS.by_id.get(keys, keys)
    # With priority, a key goes straight to its action and not through the focused widget first.
    return Binding(keys, action, label, show, priority=True, tooltip=meaning, id=name)


@dataclass(frozen=True)
class KeyHint:
    """What is said of the bindings that share a label."""

    label: str
    meaning: str
    in_footer: bool
    keys: dict[str, list[str]]
    """By action."""

    @property
    def first_key(self) -> str:
        return next(iter(self.keys.values()))[0]

    @property
    def names(self) -> list[str]:
        """Each set of keys that does it all, such as `←→`, `ad` and `hl`."""
        sets = ([key_name(it) for it in keys] for keys in zip(*self.keys.values(), strict=False))
        return [_joined(names).replace("khjl", "hjkl") for names in sets]  # as vi's users know them


def key_hints(screen: Screen[Any]) -> list[KeyHint]:
    """The keys that work on a screen just now, in the order in which they were declared."""
    active = [it for _, it, _, _ in screen.active_bindings.values() if it.priority and it.description]
    nodes = [*filter(None, [screen.focused]), screen, screen.app]
    declared = [it for node in nodes for cls in type(node).__mro__ for it in vars(cls).get("BINDINGS", ())]
    declared = list(Binding.make_bindings(declared))
    actions = [it.action for it in declared if it.action not in WAYS_OUT] + list(WAYS_OUT)
    keys = [it.key for it in declared]
    hints: dict[str, KeyHint] = {}
    for binding in sorted(
        active, key=lambda it: (actions.index(it.action), 0 if it.id else keys.index(it.key))
    ):
        label = binding.description
        hint = hints.setdefault(label, KeyHint(label, binding.tooltip or label, binding.show, {}))
        if not binding.key.isupper():
            hint.keys.setdefault(binding.action, []).append(binding.key)
    return list(hints.values())


def key_name(key: str) -> str:
    character = key_to_character(key)
    return _KEY_NAMES.get(key) or (character if character and character.isprintable() else key)


def _joined(names: list[str]) -> str:
    if len(names) > 4:
        return f"{names[0]}-{names[-1]}"
    return ("" if all(len(name) == 1 for name in names) else " ").join(names)
