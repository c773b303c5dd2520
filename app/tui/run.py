"""The full-screen game, from its start to what it prints once the screen has gone."""

import io
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from rich.console import Console

from ..game.files import printable
from ..game.launch import Launch
from ..language import _
from ..storage import Store
from . import worker
from .app import GameApp
from .terminal.driver import driver_class
from .terminal.environment import detect
from .terminal.process import run_in_terminal

if TYPE_CHECKING:
    from ..club import Club


def run(store: Store, launch: Launch, club: "Club | None" = None) -> int:
    """Play until the player quits, and return the exit status."""
    appearance = detect()
    app = GameApp(store, launch, appearance, driver_class(store.settings.keys), club)
    crash = io.StringIO()
    app.error_console = Console(file=crash, width=120)  # in place of a screen of traceback
    if not store.player.permissions.is_local:
        worker.give_way()
    run_in_terminal(app)
    if app.return_code or crash.getvalue():
        _report_crash(store, crash.getvalue())
        return 1
    with suppress(OSError):  # the terminal may have gone
        _say_goodbye(app)
    return 0


def _say_goodbye(app: GameApp) -> None:
    """Print what the player may want to read or copy once the screen has gone."""
    exit_warning = app.store.exit_warning()
    for result in app.printed_at_exit.values():
        print(result, flush=True)
    if exit_warning:
        print(f"tui2048: {exit_warning}", file=sys.stderr, flush=True)


def _report_crash(store: Store, details: str) -> None:
    lines = [_("tui2048 stopped on an unexpected error.")]
    if exit_warning := store.exit_warning():
        lines.append(exit_warning)
    elif store.keeps_games:
        lines.append(_("Your game is saved."))
    if store.path:
        log = store.path.with_name("crash.log")
        with suppress(OSError):
            log.write_text(details, encoding="utf-8")
            if store.player.permissions.files:
                lines.append(_("The details are in {path}").format(path=printable(str(log))))
    with suppress(OSError):
        print(*lines, sep="\n", file=sys.stderr, flush=True)
