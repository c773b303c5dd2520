"""An argument parser that reports a mistake in one line, and names what was probably meant."""

import argparse
import os
import re
import sys
from collections.abc import Iterable
from typing import Any, NoReturn

from ..engine.rules import quote
from .errors import UsageError

_FLAG = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")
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
    """Raises `UsageError` in place of printing the whole usage. A verb's parser is of this class too."""

    def __init__(self, **settings: Any) -> None:
        # A script that abbreviated an option would break when a later release added a similar one.
        super().__init__(allow_abbrev=False, **settings)
        self._verbs: Iterable[str] = ()

    def add_subparsers(self, **settings: Any) -> Any:
        verbs = super().add_subparsers(**settings)
        self._verbs = verbs.choices
        return verbs

    def error(self, message: str) -> NoReturn:
        raise UsageError(message.removeprefix("argument "))

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Refuse whatever is left over. argparse calls this on a verb's parser too."""
        words = sys.argv[1:] if args is None else list(args)
        try:
            options, left_over = super().parse_known_args(words, namespace)
        except UsageError as error:
            unknown_verbs = [word for word in words if self._is_refused_verb(word, error)]
            if not unknown_verbs:
                raise
            # In `--siz 4` argparse takes the 4 for a verb, but the mistake comes before it.
            before = words[: words.index(unknown_verbs[0])]
            left_over = [*filter(self._is_unknown_flag, before), *unknown_verbs]
        if left_over:
            raise UsageError(self._refusal(left_over[0]))
        return options, []

    def _is_refused_verb(self, word: str, error: UsageError) -> bool:
        argument, _colon, complaint = str(error).partition(": ")
        return not argument.startswith("-") and complaint.startswith(f"invalid choice: {word!r}")

    def _is_unknown_flag(self, word: str) -> bool:
        if word.startswith("--"):
            return word.partition("=")[0] not in self._flags()
        short_flag = _FLAG.match(word[:2])
        return short_flag is not None and short_flag[0] not in self._flags()

    def _flags(self) -> list[str]:
        """This parser's options. argparse has no public list of them but its help."""
        return _FLAG.findall(self.format_help())

    def _refusal(self, word: str) -> str:
        if self._verbs:
            complaint = f"{quote(word)} is not an option or a verb."
        elif word.startswith("-"):
            complaint = f"{quote(word)} is not an option of {self.prog}."
        else:
            return f"{quote(word)} is one argument too many for {self.prog}."
        meant = self._nearest(word)
        if meant is None:
            return f"{complaint} {self.prog} --help lists them."
        command = f"{self.prog} {meant}".strip()
        return f"{complaint} Did you mean {command}?"

    def _nearest(self, word: str) -> str | None:
        """The verb or option that is most like a word, with or without its dashes."""
        import difflib  # only a mistake need wait for it

        long_flags = [flag for flag in self._flags() if flag.startswith("--")]
        known = {name.lstrip("-"): name for name in [*long_flags, *self._verbs]}
        starts_games = "board" in known
        if starts_games:
            known |= _SYNONYMS
        typed = word.partition("=")[0].lstrip("-").lower()
        if starts_games and typed not in known and os.path.isfile(word):
            return f"--board {word}"
        matches = difflib.get_close_matches(typed, known, n=1, cutoff=_LEAST_SIMILARITY)
        return known[matches[0]] if matches else None
