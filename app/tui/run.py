"""Running the app in a real terminal, and leaving the terminal as it was whatever happens."""

import asyncio
import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.console import Console
from textual.driver import Driver

from ..game import daily, strings
from ..game.files import printable
from ..game.launch import Launch
from ..storage import Store
from . import coach_thread
from .app import GameApp
from .render.palettes import Depth
from .terminal.ascii import ascii_only

_GRACE_SECONDS = 1.5
_DEPTHS = {"truecolor": Depth.TRUE_COLOUR, "256": Depth.COLOURS_256}


def run(store: Store, launch: Launch) -> int:
    """Play until the player quits, and return the exit status."""
    app = GameApp(store, launch, _depth(), ascii_only(), _driver())
    app.error_console = Console(file=(crash := io.StringIO()), width=120)  # in place of a screen of traceback
    if not store.player.permissions.whole_machine:
        coach_thread.give_way()
    sys.setswitchinterval(0.001)  # while the coach thinks, a key waits this long for Python's lock
    with _drawing_on_stdout():
        asyncio.run(_run_until_quit(app))
    if app.return_value:
        raise app.return_value
    if app.return_code or crash.getvalue():
        _report_crash(store, crash.getvalue())
        return 1
    with suppress(OSError):  # the terminal may have gone
        _say_goodbye(app)
    return 0


async def _run_until_quit(app: GameApp) -> None:
    loop = asyncio.get_running_loop()

    def leave(*_: object) -> None:
        # If the terminal has stopped reading, Textual is stuck writing to it. Every move is saved already.
        deadline = threading.Timer(_GRACE_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        if not loop.is_closed():
            loop.call_soon_threadsafe(app.exit)

    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), leave)
    _tune_collector()
    await app.run_async()


def _tune_collector() -> None:
    """Each strip that Textual paints is left in a cycle; at Python's usual pace, 3 MB of them pile up."""
    gc.freeze()  # what is loaded by now lives as long as the process, so no collection need appearance at it
    gc.set_threshold(700, 2, 2)
    gc.enable()


def _depth() -> Depth:
    if os.environ.get("NO_COLOR"):
        return Depth.NO_COLOUR
    os.environ.pop("NO_COLOR", None)  # an empty one means nothing, but Textual would obey it
    return _DEPTHS.get(
        Console(force_terminal=True, legacy_windows=False).color_system or "", Depth.COLOURS_16
    )


def _driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None
    from .terminal.driver import UnixDriver

    return UnixDriver


@contextmanager
def _drawing_on_stdout() -> Iterator[None]:
    """Textual draws on standard error, even when that is redirected to a file."""
    original = os.dup(2)
    os.dup2(1, 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


def _say_goodbye(app: GameApp) -> None:
    """What the player may want to read or copy once the screen has gone."""
    game, store = app.play_screen.game, app.store
    if game.day and game.ending:
        print(daily.result(game), flush=True)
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
