"""Playing a game, the lessons or practice, in the front end that suits the options and the terminal."""

import sys
from argparse import Namespace

from ..coach.terms import Style
from ..engine import Mode
from ..game import Setup, daily
from ..game.launch import Daily, Launch, Lessons, Practice, Resume
from ..storage import Store, default_path
from . import full_screen
from .options import NEW_GAME_OPTIONS, chosen_settings, use_text_language
from .streams import is_terminal


def play(options: Namespace) -> int:
    if full_screen.is_wanted(options):
        return full_screen.run(options, lambda store: _launch(options))
    if options.json:
        _play_json(options)
    else:
        _play_plain(options)
    return 0


def _launch(options: Namespace, *, may_resume: bool = True) -> Launch:
    if options.verb:
        return Lessons() if options.verb == "learn" else Practice()
    if options.daily:
        return Daily(tutor=bool(options.tutor))
    if may_resume and all(getattr(options, name) is None for name in NEW_GAME_OPTIONS):
        return Resume()
    return _setup(options)


def _setup(options: Namespace) -> Setup:
    mode = Mode(options.mode) if options.mode else None
    return Setup.from_options(mode, options.size, options.win, options.board, options.seed)


def _play_plain(options: Namespace) -> None:
    """A piped game uses no stored games or settings, so that a script gets the same answers everywhere."""
    from .. import plain

    use_text_language(options)
    is_typed = is_terminal(sys.stdin)
    launch = _launch(options, may_resume=is_typed)
    with Store(default_path() if is_typed or options.verb else None) as store:
        if store.path is None:
            store.override(style=Style.BEST.value)
        if is_typed:
            store.remember(**chosen_settings(options))
        else:  # a pipe writes no settings, so they hold for this run alone
            store.override(**chosen_settings(options))
        plain.play(store, launch, asks=is_typed, brief=options.brief)


def _play_json(options: Namespace) -> None:
    from ..plain import json_lines
    from ..plain.console import notify

    setup = Setup(daily.RULES, daily.seed_of(daily.today())) if options.daily else _setup(options)
    notify(*setup.notices)
    json_lines.play(setup, Style(options.style or Style.BEST), tutor=bool(options.tutor))
