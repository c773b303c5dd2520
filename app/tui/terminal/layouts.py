"""Keys on other keyboards: a Russian layout types `цфыв` for `wasd`, and an input method types wide forms."""

import unicodedata

from textual.events import Key
from textual.keys import KEY_NAME_REPLACEMENTS

# Russian, with the letters in which Ukrainian and Belarusian differ; then Greek.
_FOREIGN = "йцукенгшщзфывапролдячсмитьіў" + "ςερτυθιοπασδφγηξκλζχψωβνμ"
_PLACES = "qwertyuiopasdfghjklzxcvbnmso" + "wertyuiopasdfghjklzxcvbnm"
_LATIN = str.maketrans(_FOREIGN + _FOREIGN.upper(), _PLACES + _PLACES.upper())


def latin(key: str) -> str:
    """The Latin letter in a key's place, or the key itself."""
    return key.translate(_LATIN)


def by_place(event: Key, own_letters: str) -> Key:
    """The key, named after the Latin letter in its place or the narrow character that it stands for.

    Bindings go by the key's name and text fields by its character, so only the name changes.
    The letters that the player chose to move with keep their own names.
    """
    typed = event.character or ""
    if typed.isalpha() and typed.lower() in own_letters:
        name = typed
    elif len(typed) == 1 and unicodedata.east_asian_width(typed) == "F":
        name = _narrow_name(unicodedata.normalize("NFKC", typed))
    else:
        name = latin(event.key)
    return event if name == event.key else Key(name, typed)


def _narrow_name(character: str) -> str:
    """Textual's name for the key that types a character, such as `m` or `question_mark`."""
    if not character.isascii() or character.isalnum():
        return character
    name = unicodedata.name(character).lower().replace("-", "_").replace(" ", "_")
    return KEY_NAME_REPLACEMENTS.get(name, name)
