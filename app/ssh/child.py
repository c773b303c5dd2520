"""What runs in a player's process: the same front ends as at home, with nothing of the host's.

It reads its `ChildConfig` from the control socket, and reports there in lines: `pid N` when it has started,
`error TEXT` for the log, and `exit N` last of all.
"""

import os
import pickle
import signal
import socket
import sys
import threading
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from ..club import Club, ClubError
from ..club.folder import GAMES
from ..game.launch import Resume
from ..storage import Player, Store, StoreFullError
from . import plain_mode

# Players have a lower priority than the server, which relays for them all. Plain mode's is lower still, as
# there the coach thinks in the only thread, and a script can ask it without pause.
_NICENESS = 5
_PLAIN_NICENESS = 15


@dataclass(frozen=True)
class ChildConfig:
    """All that a player's process is told."""

    folder: Path
    player: Player
    environment: dict[str, str]

    @property
    def plain(self) -> bool:
        return self.environment.get("TERM") == "dumb"


def main(control_descriptor: int, terminal: int, notices: int) -> NoReturn:
    """Play until the player leaves. `terminal` is a pty or a socket, and `notices` is standard error."""
    control = socket.socket(fileno=control_descriptor)
    status = 0
    try:
        _handle_signals()
        with control.makefile("rb") as from_server:
            config: ChildConfig = pickle.load(from_server)
        if not config.plain:
            _check_room_for_threads()
        _report(control, f"pid {os.getpid()}")
        _take_terminal(terminal, notices)
        _isolate_from_host(config)
        status = _play(config)
    except (OSError, KeyboardInterrupt, SystemExit):
        pass  # the line has dropped, or the server has ended the game
    except StoreFullError as error:
        status = 1
        with suppress(OSError):
            print(error, file=sys.stderr)
    except Exception as error:
        status = 1
        _report(control, f"error {error!r}")
    finally:
        _exit(control, status)


def _exit(control: socket.socket, status: int) -> NoReturn:
    """Leave at once, with no return to the fork server's loop and no wait for the coach's thread."""
    try:
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
        _report(control, f"exit {status}")
    finally:
        os._exit(status)


def _report(control: socket.socket, line: str) -> None:
    with suppress(OSError):
        control.sendall(f"{line}\n".encode(errors="replace"))


def _handle_signals() -> None:
    """Whatever the server ignores, as it may under `nohup`, these must work here."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)


def _check_room_for_threads() -> None:
    """Raise `RuntimeError` now if Textual could not start its two. A limit on processes counts them."""
    started = threading.Event()
    first = threading.Thread(target=started.wait, daemon=True)
    first.start()
    second = threading.Thread(target=started.set)
    second.start()
    first.join()
    second.join()


def _take_terminal(terminal: int, notices: int) -> None:
    os.dup2(terminal, 0)
    os.dup2(terminal, 1)
    os.dup2(notices, 2)
    os.close(terminal)
    os.close(notices)


def _isolate_from_host(config: ChildConfig) -> None:
    os.chdir("/")
    os.environ.clear()
    os.environ["HOME"] = "/nonexistent"  # with none, Python would look up the host's
    os.environ.update(config.environment)
    os.nice(_PLAIN_NICENESS if config.plain else _NICENESS)


def _play(config: ChildConfig) -> int:
    with Store(config.folder / GAMES, config.player) as store, ExitStack() as stack:
        club = None
        if store.player_id:
            with suppress(ClubError):  # the game can be played without it
                club = stack.enter_context(closing(Club(config.folder, store)))
        if config.plain:
            plain_mode.play(store, club)
            return 0
        from ..tui.run import run  # here, so that the relay does not load Textual

        return run(store, Resume(), club=club)
