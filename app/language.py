"""The player's language. Every sentence for people goes through here, at the moment that it is shown.

A message is a whole sentence with named fields: `_("You made {tile}.").format(tile=tile)`.
The language is the process's, as each player on a server has a process of their own.
"""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Language(NamedTuple):
    """One of the languages that the game speaks."""

    name: str
    """Its own name for itself."""
    locale: str
    """Its folder in `locale/`."""
    letters: str
    """Some of its letters, which a terminal must be able to show."""


LANGUAGES = {
    "en": Language("English", "en", ""),
    "de": Language("Deutsch", "de", "äöüß"),
    "es": Language("Español", "es", "áñ¿"),
    "pt": Language("Português", "pt_BR", "ãçê"),
    "ru": Language("Русский", "ru", "яё"),
    "zh": Language("中文", "zh_CN", "中"),
}
LOCALE_FOLDER = Path(__file__).with_name("locale")

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
# With the bare `zh` that Debian lists after it, as our Chinese is Simplified.
_TRADITIONAL_CHINESE = re.compile(r"zh[-_](TW|HK|MO|Hant|CHT)[^:]*(:zh(?![-_]))?")
_FIRST_WIDE_LETTER = "\u1100"
_WIDE_STOPS = ("。", "！", "？")  # noqa: RUF001 - Chinese; each has the gap after it built in

_translation = gettext.NullTranslations()


def use(choice: str, encoding: str = "utf-8") -> None:
    """Speak one of `LANGUAGES` from now on or, for `auto`, the environment's.

    Any other choice gives English, and so does a language that a terminal of this encoding cannot show.
    """
    global _translation
    language = LANGUAGES.get(_from_environment() if choice == "auto" else choice)
    if language and _can_show(language.letters, encoding):
        _translation = gettext.translation("messages", LOCALE_FOLDER, [language.locale], fallback=True)
    else:
        _translation = gettext.NullTranslations()


def _from_environment() -> str:
    """The first of our languages in the first variable that is set.

    gettext's own search would pass over English, which has no catalogue, and put the value into a path.
    """
    names = next(filter(None, map(os.environ.get, _VARIABLES)), "") or _windows_locale()
    for name in _TRADITIONAL_CHINESE.sub("", names).split(":"):
        code = re.split("[-_.@]", name)[0]
        if code in LANGUAGES or code in ("C", "POSIX"):
            return code
    return "en"


def _windows_locale() -> str:
    """The language of Windows's own menus, such as `de_DE`. Windows sets none of the variables."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def _can_show(letters: str, encoding: str) -> bool:
    if os.environ.get("TERM") == "linux" and max(letters, default="") >= _FIRST_WIDE_LETTER:
        return False  # the Linux console's fonts have 512 characters at most
    return letters.encode(encoding, errors="replace").decode(encoding) == letters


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
    # Translators: as in 12,345. Use a no-break space if any country would read your mark as a decimal point.
    return f"{number:,}".replace(",", pgettext("between thousands", ","))


def join_items(items: Iterable[str]) -> str:
    """Such as `up, left, down`."""
    # Translators: what stands between the items of a list, with any space.
    return pgettext("between items", ", ").join(items)


def with_full_stop(words: str) -> str:
    """A heading or a name as a sentence, for where it stands among others."""
    # Translators: only the full stop is to be translated.
    return _("{words}.").format(words=words[:1].upper() + words[1:])


def join_sentences(*sentences: str) -> str:
    """One text from whole sentences, leaving out the empty ones."""
    text = ""
    for sentence in filter(None, sentences):
        if text and not text.endswith(_WIDE_STOPS):
            text += " "
        text += sentence
    return text
