"""The verbs and options of the command line."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn, TypeVar

from .. import __version__
from ..engine import Mode
from ..engine.rules import MAX_DIGITS, parse_size, parse_target, quote
from ..tui.keys import parse_letters
from ..tui.render.palettes import THEMES
from . import hosting
from .errors import UsageError

T = TypeVar("T")
NEW_GAME_OPTIONS = ("mode", "size", "win", "board", "seed")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message.removeprefix("argument "))  # one line, in place of the whole usage


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    try:
        options = _with_verbs(_parser()).parse_args(arguments)
    except UsageError as error:
        if not str(error).startswith("VERB"):
            raise
        stray = _parser().parse_known_args(arguments)[1][0]  # in `--siz 4`, argparse blames the 4
        raise UsageError(f"{quote(stray)} is not an option or a verb; tui2048 --help lists them.") from None
    chosen = [f"--{name}" for name in NEW_GAME_OPTIONS if getattr(options, name) is not None]
    if options.daily and chosen:
        raise UsageError(f"--daily is the same game for everyone, so it cannot go with {chosen[0]}.")
    if options.verb and (chosen or options.daily):
        raise UsageError(f"{(*chosen, '--daily')[0]} starts a game, so it cannot go with {options.verb}.")
    return options


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="tui2048",
        description="2048 in your terminal. With no options, your last game resumes or setup opens.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tui2048 {__version__}")
    add = parser.add_argument_group("a new game").add_argument
    add("-m", "--mode", type=str.lower, choices=[mode.value for mode in Mode],
        help="twos (the default): 5x5, new tiles are 2s; corner: 4x4, 2s, from the bottom right; "
        "classic: 4x4, one new tile in ten is a 4")  # fmt: skip
    add("-n", "--n", "--size", dest="size", type=_read(parse_size), help="2 to 20, or rows by columns: 3x4")
    add("-w", "--w", "--win", dest="win", type=_read(parse_target), help="the winning number (default 2048)")
    add("-b", "--board", metavar="FILE", help="start from a board file (default: 2048.txt, if it is here)")
    add("--seed", metavar="N", type=_read(_parse_seed), help="the same seed and moves give the same game")
    add("--daily", action="store_true", help="start or resume today's game, the same for everyone")
    _add_appearance(parser)
    parser.set_defaults(plain=False, theme=None, keys=None, animation=None)
    return parser


def _with_verbs(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    verbs = parser.add_subparsers(dest="verb", title="instead of playing", metavar="VERB")

    def verb(name: str, purpose: str) -> argparse.ArgumentParser:
        return verbs.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)

    scores = verb("scores", "print the best games and the totals")
    export = verb("export", "print a game's record")
    export.add_argument("game", nargs="?", metavar="GAME", help="a game's number (default: the last played)")
    replay, review = verb("replay", "watch a game"), verb("review", "find a game's costliest moves")
    for viewer in (replay, review):
        viewer.add_argument(
            "game", nargs="?", metavar="FILE|GAME", help="a record, or a stored game's number"
        )
        _add_appearance(viewer)
    for report in (scores, review):
        report.add_argument("--json", action="store_true", help="print JSON, for scripts")
    hosting.add_verbs(verb)
    return parser


def _add_appearance(parser: argparse.ArgumentParser) -> None:
    # With no default here, an option means the same before a verb as after it.
    add = parser.add_argument_group("appearance", argument_default=argparse.SUPPRESS).add_argument
    add("--plain", action="store_true", help="line by line, for screen readers, pipes and bots")
    add("--theme", type=str.lower, choices=list(THEMES), help="the colours")
    add("--keys", type=_read(parse_letters), help="letters for up, left, down and right, such as zqsd")
    add("--animation", action=argparse.BooleanOptionalAction, help="whether tiles slide")


def _parse_seed(text: str) -> int:
    if len(text) > MAX_DIGITS or not text.strip().removeprefix("-").isdecimal():
        raise ValueError(f"{quote(text)} is not a seed: use a whole number.")
    return int(text)


def _read(parse_text: Callable[[str], T]) -> Callable[[str], T]:
    """argparse shows the words of no error but its own."""

    def read(text: str) -> T:
        try:
            return parse_text(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read
