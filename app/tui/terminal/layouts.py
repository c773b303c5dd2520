"""Letters work by place: on a Russian layout the `wasd` keys type `цфыв`."""

from textual.events import Key

# Russian, with the letters in which Ukrainian and Belarusian differ; then Greek.
_FOREIGN = "йцукенгшщзфывапролдячсмитьіў" + "ςερτυθιοπασδφγηξκλζχψωβνμ"
_PLACES = "qwertyuiopasdfghjklzxcvbnmso" + "wertyuiopasdfghjklzxcvbnm"
_LATIN = str.maketrans(_FOREIGN + _FOREIGN.upper(), _PLACES + _PLACES.upper())


def latin(key: str) -> str:
    """The Latin letter in a key's place, or the key itself."""
    return key.translate(_LATIN)


def by_place(event: Key, own_letters: str) -> Key:
    """The key, named after the Latin letter in its place.

    Bindings go by the key's name and text fields by its character, so only the name changes.
    The letters that the player chose to move with keep their own names.
    """
    typed = event.character or ""
    is_own_letter = typed.isalpha() and typed.lower() in own_letters
    name = typed if is_own_letter else latin(event.key)
    return event if name == event.key else Key(name, typed)
