"""The player's language. Every sentence for people goes through here, at the moment that it is shown.

A message is a whole sentence with named fields: `_("You made {tile}.").format(tile=tile)`.
The language is the process's, as each player on a server has a process of their own.
"""

import gettext

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "pt": "Português",
    "ru": "Русский",
    "zh": "中文",
}
"""Each language's own name for itself, by its code."""

_translation = gettext.NullTranslations()


def _(message: str) -> str:
    """A message in the player's language."""
    return _translation.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that goes with a count."""
    return _translation.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """A short message whose English has several meanings, such as "move"."""
    return _translation.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name
    """Mark a message in a table or a binding. Whatever shows it passes it to `_`."""
    return message


def format_count(number: int) -> str:
    """A score or a count, with its thousands set apart as the language does it."""
    return f"{number:,}".replace(",", pgettext("between thousands", ","))
