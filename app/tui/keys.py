"""The letters that move and that give commands, for any choice of `--keys`."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from ..engine import Direction
from ..engine.rules import quote

_VI_LETTERS = "khjl"  # up, left, down, right
_RESERVED = "?+-="
# Each command's letter, and then the one that it prefers if the first is taken for moving.
# An earlier table chooses first, so that a command added in a later one takes no letter from it.
_COMMAND_TABLES = (
    {
        "undo": "ub",
        "redo": "ry",
        "autoplay": "po",
        "review": "ve",
        "new": "nm",
        "games": "gb",
        "theme": "tc",
        "quit": "qx",
        "copy": "cy",
    },
    {
        "again": "yf",
        "compare": "if",
        "online": "of",
        "style": "bf",
        "learn": "ef",
        "practice": "xf",
        "analyse": "mf",
    },
)


def parse_letters(text: str) -> str:
    """The value of `--keys`: four letters, for up, left, down and right."""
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
    """The keys of every binding that has an id, given the letters that the player moves with."""

    letters: str = "wasd"

    @property
    def letter_sets(self) -> list[str]:
        """The player's letters, and those of vi unless they clash."""
        return [self.letters] if set(self.letters) & set(_VI_LETTERS) else [self.letters, _VI_LETTERS]

    @property
    def commands(self) -> dict[str, str]:
        """Each command's letter."""
        moving, chosen = "".join(self.letter_sets), dict[str, str]()

        def is_free(letter: str) -> bool:
            return letter not in moving and letter not in chosen.values()

        for table in _COMMAND_TABLES:
            chosen |= {name: letters[0] for name, letters in table.items() if is_free(letters[0])}
            for name, letters in table.items():
                chosen[name] = chosen.get(name) or next(filter(is_free, letters + ascii_lowercase))
        return chosen

    @cached_property
    def by_id(self) -> dict[str, str]:
        """As `Binding` takes them."""
        keys = {name: _either_case(letter) for name, letter in self.commands.items()}
        for index, direction in enumerate(Direction):
            letters = ",".join(_either_case(it[index]) for it in self.letter_sets)
            keys[direction], keys[f"{direction}_letter"] = f"{direction},{letters}", letters
        return keys

    @property
    def keymap(self) -> dict[str, str]:
        """For `App.set_keymap`. Textual applies it at every key, so it holds only what differs."""
        return {name: keys for name, keys in self.by_id.items() if keys != USUAL_KEYS.by_id[name]}


USUAL_KEYS = Keys()


def _either_case(letter: str) -> str:
    """Caps Lock must not stop a key."""
    return "comma" if letter == "," else ",".join(dict.fromkeys([letter, letter.upper()]))
