"""The verbs that play: a game, the lessons and practice. Each chooses its front end."""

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
        return _play_json(options)
    use_text_language(options)
    if is_terminal(sys.stdin):
        return _play_stored(options, _launch(options), asks=True)
    return _play_piped(options)


def learn(options: Namespace) -> int:
    return _study(options, Lessons())


def practice(options: Namespace) -> int:
    return _study(options, Practice())


def _study(options: Namespace, launch: Lessons | Practice) -> int:
    if full_screen.is_wanted(options):
        return full_screen.run(options, lambda store: launch)
    use_text_language(options)
    return _play_stored(options, launch, asks=False)


def _launch(options: Namespace) -> Launch:
    if options.daily:
        return Daily(tutor=bool(options.tutor))
    if all(getattr(options, name) is None for name in NEW_GAME_OPTIONS):
        return Resume()
    return _setup(options)


def _setup(options: Namespace) -> Setup:
    mode = Mode(options.mode) if options.mode else None
    return Setup.from_options(mode, options.size, options.win, options.board, options.seed)


def _daily_setup() -> Setup:
    """Today's tiles, for a game that is not stored."""
    game = daily.new_game(daily.today())
    return Setup(game.rules, game.seed)


def _play_stored(options: Namespace, launch: Launch, *, asks: bool) -> int:
    """Play in plain mode, with the player's own games and settings."""
    with Store(default_path()) as store:
        if is_terminal(sys.stdin):
            store.remember(**chosen_settings(options))
        else:  # a pipe writes no settings, so they hold for this run alone
            store.override(**chosen_settings(options))
        return _run_plain(options, store, launch, asks=asks)


def _play_piped(options: Namespace) -> int:
    """Play with no stored games or settings, so that a script gets the same answers on every machine."""
    launch = _launch(options) if options.daily else _setup(options)
    with Store(None) as store:
        store.override(style=Style.BEST.value)
        store.override(**chosen_settings(options))
        return _run_plain(options, store, launch, asks=False)


def _run_plain(options: Namespace, store: Store, launch: Launch, *, asks: bool) -> int:
    from .. import plain

    plain.play(store, launch, asks=asks, brief=options.brief)
    return 0


def _play_json(options: Namespace) -> int:
    from ..plain import json_lines
    from ..plain.console import notify

    setup = _daily_setup() if options.daily else _setup(options)
    notify(*setup.notices)
    json_lines.play(setup, Style(options.style or Style.BEST), tutor=bool(options.tutor))
    return 0
