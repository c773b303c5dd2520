"""The messages of the source, and their translations, as Babel reads them."""

from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from tui2048.language import LANGUAGES

SOURCE = Path(__file__).parent.parent / "app"
TRANSLATED = [code for code in LANGUAGES if code != "en"]


@cache
def source_messages():
    """Each as its context and its text, or its singular and plural."""
    return {(context, message) for _, _, message, _, context in extract_from_dir(SOURCE)}


def folder_of(code):
    return SOURCE / "locale" / LANGUAGES[code].locale / "LC_MESSAGES"


@cache
def catalogue(code):
    with (folder_of(code) / "messages.po").open("rb") as file:
        return read_po(file)


def forms(text):
    """A message's one form, or its plural forms."""
    return [text] if isinstance(text, str) else list(text)


def sentences(code):
    """All that the game can say in a language."""
    if code == "en":
        return [form for _, message in source_messages() for form in forms(message)]
    return [form for message in catalogue(code) if message.id for form in forms(message.string)]
