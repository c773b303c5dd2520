"""The verbs and options of the command line."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from .. import __version__, language
from ..coach.terms import Style
from ..engine import Mode
from ..engine.rules import parse_seed, parse_size, parse_target, quote
from ..storage import default_path
from ..tui.keys import parse_letters
from ..tui.theme.catalogue import BUILT_IN, own_folder, parse_theme
from . import hosting
from .errors import UsageError
from .parser import Parser, unknown_word

T = TypeVar("T")

NEW_GAME_OPTIONS = ("mode", "size", "win", "board", "seed")

_REMEMBERED_OPTIONS = ("style", "tutor", "language", "theme", "keys", "animation", "slide_speed")
_LANGUAGES = ["auto", *language.LANGUAGES]
_MODES = [mode.value for mode in Mode]
_STYLES = [style.value for style in Style]
_VERBS_WITHOUT_JSON = ("learn", "practice", "replay", "backup", "restore")
_POSITION = "a board file, another program's save, a hex code or its link"
_GAME = "a stored game's number, a record, or a replay of 2048verse or 2048league; - is standard input"


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """The options of a command line. Raises `UsageError` for a mistake."""
    # Most command lines only start a game, and the verbs' parsers take 6 ms to build.
    first_pass = _game_parser()
    first_pass.add_argument("rest", nargs=argparse.REMAINDER)  # a verb, and all that follows it
    options, unknown = first_pass.parse_known_args(arguments)
    if left_over := unknown + options.rest:
        parser = _game_parser()
        _add_help(parser)
        verbs = _add_verbs(parser)
        if left_over[0] not in (*verbs, "-h", "--help", "--version"):
            raise unknown_word(left_over[0], verbs, vars(options).keys() - {"verb", "rest"})
        options, unknown = parser.parse_known_args(arguments)
        if unknown:
            raise UsageError(
                f"{options.verb} does not take {quote(unknown[0])}. Add --help to see what it takes."
            )
    if options.verb == "analyze":
        options.verb = "analyse"
    _check_combinations(options)
    return options


def chosen_settings(options: argparse.Namespace) -> dict[str, Any]:
    """The settings that this command line gives, by their names in `Settings`."""
    settings = {name: getattr(options, name) for name in _REMEMBERED_OPTIONS}
    return {name: value for name, value in settings.items() if value is not None}


def use_text_language(options: argparse.Namespace) -> None:
    """Choose the language of printed text. Programs read it, so it is English unless this command asks."""
    if options.language and not options.json:
        language.use(options.language, sys.stdout.encoding)


def _game_parser() -> Parser:
    parser = Parser(
        prog="tui2048",
        description="2048 in your terminal.\nWith no options, your last game resumes or the menu opens.",
        add_help=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    _add_new_game_options(parser)
    _add_preferences(parser)
    _add_json(parser, "play in JSON Lines, for bots")
    parser.set_defaults(verb=None, plain=False, brief=False, json=False, **dict.fromkeys(_REMEMBERED_OPTIONS))
    return parser


def _add_help(parser: Parser) -> None:
    parser.add_argument("-h", "--help", action="help", help="show this help")
    parser.add_argument("--version", action="version", version=f"tui2048 {__version__}")
    # The Microsoft Store's Python redirects both folders, which only their real paths show.
    games = os.path.realpath(default_path().parent)
    parser.epilog = f"Your games are in  {games}\nYour themes go in  {os.path.realpath(own_folder())}"


def _check_combinations(options: argparse.Namespace) -> None:
    starting = [f"--{name}" for name in NEW_GAME_OPTIONS if getattr(options, name) is not None]
    if options.daily:
        if starting:
            raise UsageError(f"--daily is the same game for everyone, so it cannot go with {starting[0]}.")
        starting.append("--daily")
    if options.verb == "analyse" and "--mode" in starting:
        starting.remove("--mode")
    if options.verb and starting:
        raise UsageError(f"{starting[0]} starts a game, so it cannot go with {options.verb}.")
    if options.json and options.brief:
        raise UsageError("--json cannot go with --brief.")
    if options.json and options.verb in _VERBS_WITHOUT_JSON:
        raise UsageError(f"--json cannot go with {options.verb}.")


def _add_new_game_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("a new game")
    group.add_argument(
        "-m",
        "--mode",
        type=str.lower,
        choices=_MODES,
        help="twos (the default): 5x5, new tiles are 2s; corner: 4x4, 2s, from the bottom right; "
        "classic: 4x4, one new tile in ten is a 4",
    )
    group.add_argument(
        "-n",
        "--n",
        "--size",
        dest="size",
        type=_argument_type(parse_size),
        help="2 to 20, or rows by columns: 3x4",
    )
    group.add_argument(
        "-w",
        "--w",
        "--win",
        dest="win",
        type=_argument_type(parse_target),
        help="the winning number (default 2048)",
    )
    group.add_argument(
        "-b",
        "--board",
        metavar="POSITION",
        help=f"start from {_POSITION} (default: 2048.txt, if it is here)",
    )
    group.add_argument(
        "--seed",
        metavar="N",
        type=_argument_type(parse_seed),
        help="the same seed and moves give the same game",
    )
    group.add_argument(
        "--daily", action="store_true", help="start or resume today's game, the same for everyone"
    )


def _add_verbs(parser: argparse.ArgumentParser) -> list[str]:
    """Add the verbs, and return their names."""
    verbs = parser.add_subparsers(dest="verb", title="instead of playing", metavar="VERB")

    def add_verb(name: str, purpose: str, *aliases: str) -> argparse.ArgumentParser:
        return verbs.add_parser(name, aliases=aliases, help=purpose, description=purpose)

    _add_preferences(add_verb("learn", "play the lessons"))
    _add_preferences(add_verb("practice", "try positions from your own games again"))

    analyse = add_verb("analyse", "compare the four moves of a position", "analyze")
    analyse.add_argument("position", nargs="?", metavar="POSITION", help=f"{_POSITION}; - is standard input")
    analyse.add_argument(
        "-m",
        "--mode",
        type=str.lower,
        choices=_MODES,
        default=argparse.SUPPRESS,
        help="default: classic",
    )
    _add_preferences(analyse)
    _add_json(analyse)

    review = add_verb("review", "find the moves on which a game turned")
    review.add_argument("game", nargs="?", metavar="FILE|GAME", help=_GAME)
    _add_preferences(review)
    _add_json(review)

    replay = add_verb("replay", "watch a game")
    replay.add_argument("game", nargs="?", metavar="FILE|GAME", help=_GAME)
    _add_preferences(replay)

    scores = add_verb("scores", "print the best games and the totals")
    _add_language(scores.add_argument)
    _add_text_options(scores)
    _add_json(scores)

    export = add_verb("export", "print a game's record")
    export.add_argument("game", nargs="?", metavar="GAME", help="a game's number (default: the last played)")

    backup = add_verb("backup", "copy all your games and settings to a new file")
    backup.add_argument("file", metavar="FILE", help="the copy's name, which no file may have yet")

    restore = add_verb("restore", "put a backup in place of your games and settings")
    restore.add_argument("file", metavar="FILE", help="a file that backup made")

    hosting.add_verbs(add_verb)
    return list(verbs.choices)


def _add_preferences(parser: argparse.ArgumentParser) -> None:
    """Add the options that mean the same before a verb as after it.

    They have no defaults here, as a verb's default would overwrite a value given before the verb.
    """
    remembered = parser.add_argument_group("remembered", argument_default=argparse.SUPPRESS)
    remembered.add_argument(
        "--style",
        type=str.lower,
        choices=_STYLES,
        help="the coach's: corner plays as people do, and best for the highest score",
    )
    remembered.add_argument(
        "--tutor",
        action=argparse.BooleanOptionalAction,
        help="whether the coach holds back a blunder once",
    )
    _add_language(remembered.add_argument)
    remembered.add_argument(
        "--theme",
        type=_argument_type(parse_theme),
        help=f"{', '.join(BUILT_IN)}, or the name or path of a theme file",
    )
    remembered.add_argument(
        "--keys",
        type=_argument_type(parse_letters),
        help="letters for up, left, down and right, such as zqsd",
    )
    remembered.add_argument("--animation", action=argparse.BooleanOptionalAction, help="whether tiles slide")
    remembered.add_argument(
        "--slide-speed",
        type=str.lower,
        choices=["slow", "normal", "fast"],
        help="how fast they slide",
    )
    _add_text_options(parser)


def _add_text_options(parser: argparse.ArgumentParser) -> None:
    text = parser.add_argument_group("without the full screen", argument_default=argparse.SUPPRESS)
    text.add_argument("--plain", action="store_true", help="line by line, for screen readers and pipes")
    text.add_argument(
        "--brief", action="store_true", help="plain mode that says what changed in place of the board"
    )


def _add_language(add_argument: Callable[..., object]) -> None:
    add_argument(
        "--language",
        type=str.lower,
        choices=_LANGUAGES,
        default=argparse.SUPPRESS,
        help="auto follows your locale; without the full screen it is English unless this is given",
    )


def _add_json(parser: argparse.ArgumentParser, purpose: str = "print JSON, for scripts") -> None:
    parser.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help=purpose)


def _argument_type(parse_text: Callable[[str], T]) -> Callable[[str], T]:
    """Adapt a parser of ours to argparse, which shows the message of only one type of error."""

    def convert(text: str) -> T:
        try:
            return parse_text(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert
