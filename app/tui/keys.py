"""Which letters move and which give commands, for any choice of `--keys`."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from ..engine import Direction
from ..engine.rules import quote

_VI_LETTERS = "khjl"  # up, left, down, right
_RESERVED = "?+-="

# Each command's letter, and then the one that it prefers if the first is taken for moving.
_COMMANDS = {
    "quit": "qx",
    "undo": "uz",
    "redo": "rb",
    "autoplay": "pb",
    "review": "vb",
    "edit": "eb",
    "new": "nb",
    "yes": "yb",
    "menu": "mb",
    "history": "gb",
    "club": "ob",
    "copy": "cb",
    "theme": "tb",
    "classic": "cb",
    "next_step": "fb",
}


def parse_letters(text: str) -> str:
    """The value of `--keys`: four letters, for up, left, down and right."""
    letters = text.lower()
    four_different = len(letters) == len(set(letters)) == len(Direction)
    if not four_different or not all(map(_is_usable, letters)):
        raise ValueError(
            f"{quote(text)} cannot be used: give four different letters, for up, left, down and right."
        )
    return letters


@dataclass(frozen=True)
class Keys:
    """The keys of every binding that has an id, given the letters that the player moves with."""

    letters: str = "wasd"

    @property
    def letter_sets(self) -> list[str]:
        """The player's letters, and those of vi unless they clash."""
        if set(self.letters) & set(_VI_LETTERS):
            return [self.letters]
        return [self.letters, _VI_LETTERS]

    @cached_property
    def commands(self) -> dict[str, str]:
        """Each command's letter. Only a command whose own letter moves is given another."""
        moving = "".join(self.letter_sets)
        chosen = {name: letters[0] for name, letters in _COMMANDS.items() if letters[0] not in moving}
        for name, letters in _COMMANDS.items():
            if name not in chosen:
                taken = {*moving, *chosen.values()}
                chosen[name] = next(letter for letter in letters + ascii_lowercase if letter not in taken)
        return chosen

    @cached_property
    def by_id(self) -> dict[str, str]:
        """The keys of each command and each direction, as `Binding` takes them."""
        keys = {name: _either_case(letter) for name, letter in self.commands.items()}
        for index, direction in enumerate(Direction):
            letters = [_either_case(letter_set[index]) for letter_set in self.letter_sets]
            keys[direction] = ",".join([direction, *letters])
        return keys

    @property
    def keymap(self) -> dict[str, str]:
        """For `App.set_keymap`. Textual applies it at every key, so it holds only what differs."""
        return {name: keys for name, keys in self.by_id.items() if keys != USUAL_KEYS.by_id[name]}


USUAL_KEYS = Keys()


def _is_usable(letter: str) -> bool:
    return letter.isprintable() and not letter.isspace() and letter not in _RESERVED


def _either_case(letter: str) -> str:
    """A letter's keys, so that Caps Lock does not stop it."""
    if letter == ",":
        return "comma"
    return ",".join(dict.fromkeys([letter, letter.upper()]))
