"""Which key does what, for any choice of letters to move with."""

from dataclasses import dataclass
from string import ascii_lowercase

from ..engine import Direction
from ..engine.rules import quote

_VI_LETTERS = "khjl"  # up, left, down, right
_RESERVED = "?+-="
# A command whose letter is taken for moving gets the first of its others that is free.
_COMMAND_LETTERS = {
    "undo": "ub",
    "redo": "ry",
    "autoplay": "po",
    "review": "ve",
    "new": "nm",
    "games": "gb",
    "theme": "tc",
    "quit": "qx",
    "copy": "cy",
}


def parse_letters(text: str) -> str:
    letters = text.lower()
    usable = all(
        letter.isprintable() and not letter.isspace() and letter not in _RESERVED for letter in letters
    )
    if not usable or len(letters) != 4 or len(set(letters)) != 4:
        raise ValueError(
            f"{quote(text)} will not do: give four different letters, for up, left, down and right."
        )
    return letters


@dataclass(frozen=True)
class Keys:
    letters: str = "wasd"

    @property
    def letter_sets(self) -> list[str]:
        """The player's letters, and those of vi unless they clash."""
        return [self.letters] if set(self.letters) & set(_VI_LETTERS) else [self.letters, _VI_LETTERS]

    @property
    def commands(self) -> dict[str, str]:
        moving = set("".join(self.letter_sets))
        chosen = {name: own[0] for name, own in _COMMAND_LETTERS.items() if own[0] not in moving}
        for name, own in _COMMAND_LETTERS.items():
            taken = moving | set(chosen.values())
            chosen.setdefault(name, next(letter for letter in own + ascii_lowercase if letter not in taken))
        return chosen

    @property
    def keys_by_id(self) -> dict[str, str]:
        keys = {name: _either_case(letter) for name, letter in self.commands.items()}
        for index, direction in enumerate(Direction):
            keys[direction] = ",".join([direction, *(_either_case(it[index]) for it in self.letter_sets)])
        return keys

    @property
    def keymap(self) -> dict[str, str]:
        """For `App.set_keymap`. Textual applies it at every key, so the usual keys get an empty one."""
        return {} if self == Keys() else self.keys_by_id


def is_modifier(key: str) -> bool:
    """Some terminals report Shift going down as a key of its own, just before the `+` that it is for."""
    return key.endswith(("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock"))


def _either_case(letter: str) -> str:
    """Caps Lock must not stop a key."""
    return "comma" if letter == "," else ",".join(dict.fromkeys([letter, letter.upper()]))
