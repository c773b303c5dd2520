"""The verbs and options of the command line."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn, TypeVar

from .. import __version__
from ..coach.terms import Style
from ..engine import Mode
from ..engine.rules import MAX_DIGITS, parse_size, parse_target, quote
from ..tui.keys import parse_letters
from ..tui.render.palettes import THEMES
from . import hosting
from .errors import UsageError

T = TypeVar("T")
NEW_GAME_OPTIONS = ("mode", "size", "win", "board", "seed")
REMEMBERED_OPTIONS = ("style", "theme", "keys", "animation", "slide_speed")
_ANALYSE = ("analyse", "analyze")
_MODES = [mode.value for mode in Mode]
_POSITION = "a board file, another program's save, a hex code or its link"


class _Parser(argparse.ArgumentParser):
    """A parser that raises its errors, so that the command reports them all alike."""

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
    if options.verb in _ANALYSE and "--mode" in chosen:
        chosen.remove("--mode")
    if options.verb and (chosen or options.daily):
        raise UsageError(f"{(*chosen, '--daily')[0]} starts a game, so it cannot go with {options.verb}.")
    if options.json and (options.brief or options.verb in ("learn", "practice", "replay")):
        raise UsageError(f"--json cannot go with {'--brief' if options.brief else options.verb}.")
    return options


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="tui2048",
        description="2048 in your terminal. With no options, your last game resumes or setup opens.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tui2048 {__version__}")
    add = parser.add_argument_group("a new game").add_argument
    add("-m", "--mode", type=str.lower, choices=_MODES,
        help="twos (the default): 5x5, new tiles are 2s; corner: 4x4, 2s, from the bottom right; "
        "classic: 4x4, one new tile in ten is a 4")  # fmt: skip
    add("-n", "--n", "--size", dest="size", type=_read(parse_size), help="2 to 20, or rows by columns: 3x4")
    add("-w", "--w", "--win", dest="win", type=_read(parse_target), help="the winning number (default 2048)")
    add(
        "-b", "--board", metavar="POSITION", help=f"start from {_POSITION} (default: 2048.txt, if it is here)"
    )
    add("--seed", metavar="N", type=_read(_parse_seed), help="the same seed and moves give the same game")
    add("--daily", action="store_true", help="start or resume today's game, the same for everyone")
    _add_preferences(parser)
    _add_json(parser, "play in JSON Lines, for bots")
    parser.set_defaults(plain=False, brief=False, json=False, **dict.fromkeys(REMEMBERED_OPTIONS))
    return parser


def _with_verbs(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    verbs = parser.add_subparsers(dest="verb", title="instead of playing", metavar="VERB")

    def verb(name: str, purpose: str, *aliases: str) -> argparse.ArgumentParser:
        return verbs.add_parser(name, aliases=aliases, help=purpose, description=purpose, allow_abbrev=False)

    learn = verb("learn", "play the lessons")
    practice = verb("practice", "try positions from your own games again")
    analyse = verb("analyse", "compare the four moves of a position", "analyze")
    add = analyse.add_argument
    add("position", nargs="?", metavar="POSITION", help=f"{_POSITION}; - is standard input")
    add("-m", "--mode", type=str.lower, choices=_MODES, default=argparse.SUPPRESS, help="default: classic")
    review, replay = verb("review", "find the moves on which a game turned"), verb("replay", "watch a game")
    for viewer in (review, replay):
        purpose = (
            "a stored game's number, a record, or a replay of 2048verse or 2048league; - is standard input"
        )
        viewer.add_argument("game", nargs="?", metavar="FILE|GAME", help=purpose)
    scores = verb("scores", "print the best games and the totals")
    export = verb("export", "print a game's record")
    export.add_argument("game", nargs="?", metavar="GAME", help="a game's number (default: the last played)")
    for shown in (learn, practice, analyse, review, replay):
        _add_preferences(shown)
    for report in (analyse, review, scores):
        _add_json(report, "print JSON, for scripts")
    hosting.add_verbs(verb)
    return parser


def _add_preferences(parser: argparse.ArgumentParser) -> None:
    # With no default here, an option means the same before a verb as after it.
    add = parser.add_argument_group("remembered", argument_default=argparse.SUPPRESS).add_argument
    add("--style", type=str.lower, choices=[style.value for style in Style],
        help="the coach's: corner plays as people do, and best for the highest score")  # fmt: skip
    add("--theme", type=str.lower, choices=list(THEMES), help="the colours")
    add("--keys", type=_read(parse_letters), help="letters for up, left, down and right, such as zqsd")
    add("--animation", action=argparse.BooleanOptionalAction, help="whether tiles slide")
    add("--slide-speed", type=str.lower, choices=["slow", "normal", "fast"], help="how fast they slide")
    add = parser.add_argument_group(
        "without the full screen", argument_default=argparse.SUPPRESS
    ).add_argument
    add("--plain", action="store_true", help="line by line, for screen readers and pipes")
    add("--brief", action="store_true", help="plain mode that says what changed in place of the board")


def _add_json(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help=purpose)


def _parse_seed(text: str) -> int:
    if len(text) > MAX_DIGITS or not text.strip().removeprefix("-").isdecimal():
        raise ValueError(f"{quote(text)} is not a seed: use a whole number.")
    return int(text)


def _read(parse_text: Callable[[str], T]) -> Callable[[str], T]:
    """Wrap a parser's error in the one kind whose message argparse shows."""

    def read(text: str) -> T:
        try:
            return parse_text(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read
