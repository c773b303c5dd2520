"""Reporting a mistake on the command line in one line, with what was probably meant."""

import argparse
import os
from collections.abc import Iterable
from typing import Any, NoReturn

from ..engine.rules import quote
from .errors import UsageError

_LEAST_SIMILARITY = 0.7

# Other words that people try, some from the menu or from other programs, and what each stands for.
_SYNONYMS = {
    "progress": "scores",
    "history": "scores",
    "games": "scores",
    "stats": "scores",
    "lessons": "learn",
    "tutorial": "learn",
    "study": "review",
    "watch": "replay",
    "hint": "analyse",
    "settings": "--help",
    "help": "--help",
    "version": "--version",
    "no-tutor": "--no-tutor",
    "no-animation": "--no-animation",
    "lang": "--language",
    "target": "--win",
    "twos": "--mode twos",
    "corner": "--mode corner",
    "classic": "--mode classic",
    "play": "",
    "resume": "",
}


class Parser(argparse.ArgumentParser):
    """Raises `UsageError` in place of printing the whole usage."""

    def __init__(self, **settings: Any) -> None:
        # A script that abbreviated an option would break when a later release added a similar one.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message.removeprefix("argument "))


def unknown_word(word: str, verbs: Iterable[str], options: Iterable[str]) -> UsageError:
    """The error for a word that is no verb and no option. `options` are named as argparse stores them."""
    import difflib  # only a mistake need wait for it

    if os.path.isfile(word):
        return UsageError(f"{quote(word)} is a file. Did you mean tui2048 --board {word}?")
    known = (
        {name: "--" + name.replace("_", "-") for name in options} | {verb: verb for verb in verbs} | _SYNONYMS
    )
    typed = word.partition("=")[0].lstrip("-").lower()
    advice = "tui2048 --help lists them."
    if matches := difflib.get_close_matches(typed, known, n=1, cutoff=_LEAST_SIMILARITY):
        advice = f"Did you mean tui2048 {known[matches[0]]}".strip() + "?"
    return UsageError(f"{quote(word)} is not an option or a verb. {advice}")
