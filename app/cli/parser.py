"""An argument parser that reports a mistake in one line, and names what was probably meant."""

import argparse
import os
import re
from collections.abc import Collection, Mapping
from typing import Any, NoReturn

from ..engine.rules import quote
from .errors import UsageError

_FLAG = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")
_COLOUR = re.compile("\x1b\\[[0-9;]*m")  # from Python 3.14, help on a terminal has colours
_LEAST_SIMILARITY = 0.7

# Words that people try, from the menu or from other programs, and that are spelled like nothing of ours.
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

    @property
    def flags(self) -> list[str]:
        """This parser's options. argparse has no public list of them but its help."""
        return _FLAG.findall(_COLOUR.sub("", self.format_help()))

    def refuse(self, word: str, complaint: str, more: Mapping[str, str] = {}) -> NoReturn:
        """Refuse a word, and name the option, or the value in `more`, that was probably meant."""
        import difflib  # only a mistake need wait for it

        known = {flag[2:]: flag for flag in self.flags if flag.startswith("--")} | dict(more)
        typed = word.partition("=")[0].lstrip("-").lower()
        if matches := difflib.get_close_matches(typed, known, n=1, cutoff=_LEAST_SIMILARITY):
            command = f"{self.prog} {known[matches[0]]}".strip()
            self.error(f"{quote(word)} {complaint}. Did you mean {command}?")
        self.error(f"{quote(word)} {complaint}. {self.prog} --help lists them.")

    def check_first_word(self, word: str, verbs: Collection[str]) -> None:
        """Refuse the first word that does not start a game, unless it is a verb or an option."""
        if word in verbs or word in self.flags:
            return
        if os.path.isfile(word):
            self.error(f"{quote(word)} is a file. Did you mean {self.prog} --board {word}?")
        self.refuse(word, "is not an option or a verb", {verb: verb for verb in verbs} | _SYNONYMS)


class VerbParser(Parser):
    """Refuses what is left over itself, as the main parser would not know the verb's options."""

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        options, left_over = super().parse_known_args(args, namespace)
        if left_over:
            word = left_over[0]
            if word.startswith("-"):
                self.refuse(word, f"is not an option of {self.prog}")
            self.error(f"{quote(word)} is one argument too many for {self.prog}.")
        return options, []
