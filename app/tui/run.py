"""The full-screen game, from its start to what it prints once the screen has gone."""

import io
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from rich.console import Console

from ..game import strings
from ..game.files import printable
from ..game.launch import Launch
from ..storage import Store
from . import coach_thread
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
    app.error_console = Console(file=(crash := io.StringIO()), width=120)  # in place of a screen of traceback
    if not store.player.permissions.whole_machine:
        coach_thread.give_way()
    run_in_terminal(app)
    if app.return_value:
        raise app.return_value
    if app.return_code or crash.getvalue():
        _report_crash(store, crash.getvalue())
        return 1
    store.catch_up()
    with suppress(OSError):  # the terminal may have gone
        _say_goodbye(app)
    return 0


def _say_goodbye(app: GameApp) -> None:
    """What the player may want to read or copy once the screen has gone."""
    for line in app.parting_words():
        print(line, flush=True)
    store = app.store
    if store.fault:
        where = "" if not store.player.permissions.files else f" ({printable(str(store.path))})"
        print(f"tui2048: {strings.saving_off(store.fault + where)}", file=sys.stderr, flush=True)


def _report_crash(store: Store, details: str) -> None:
    message = "tui2048 stopped on an unexpected error." + " Your game is saved." * store.keeps_games
    with suppress(OSError):
        if store.path:
            log = store.path.with_name("crash.log")
            log.write_text(details, encoding="utf-8")
            message += (
                "" if not store.player.permissions.files else f"\nThe details are in {printable(str(log))}"
            )
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)
