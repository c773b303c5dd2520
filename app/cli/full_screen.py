"""Whether the full screen can be used, and starting it."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable

from .. import language
from ..game.launch import Launch
from ..storage import Store, default_path
from .arguments import STANDARD_INPUT
from .errors import UsageError
from .options import chosen_settings
from .streams import is_terminal, reopen_terminal


def is_wanted(options: Namespace, argument: str | None = None) -> bool:
    """Whether to use the full screen. If `argument` reads a pipe, keys can still come from the terminal."""
    if options.plain or options.brief or options.json or os.environ.get("TERM") == "dumb":
        return False
    return is_terminal(sys.stdout) and (argument == STANDARD_INPUT or is_terminal(sys.stdin))


def run(options: Namespace, read_launch: Callable[[Store], Launch]) -> int:
    """Remember the options, play until the player quits, and return the exit status.

    `read_launch` is called once the player's language is in use, as reading a file can give notices.
    """
    from ..tui.run import run as run_app
    from ..tui.terminal.environment import detect

    with Store(default_path()) as store:
        # Not the stream's encoding: in the C locale Python writes UTF-8, which the screen does not rely on.
        language.use(options.language or store.settings.language, detect().encoding)
        launch = read_launch(store)
        if not is_terminal(sys.stdin) and not reopen_terminal():
            raise UsageError("The terminal cannot be opened for keys; give a file's name in place of -.")
        store.remember(**chosen_settings(options))
        return run_app(store, launch)
