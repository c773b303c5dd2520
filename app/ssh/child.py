"""What runs in a player's process: the same front ends as at home, with nothing of the host's."""

import os
import signal
import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from ..club import Club, ClubError
from ..club.database import GAMES
from ..game.launch import Resume
from ..storage import Player, Store, StoreFullError
from . import plain_mode


@dataclass(frozen=True)
class ChildConfig:
    """All that a player's process is told."""

    folder: Path
    player: Player
    environment: dict[str, str]

    @property
    def plain(self) -> bool:
        return self.environment.get("TERM") == "dumb"


def main(config: ChildConfig, terminal: Connection, notices: Connection | None = None) -> None:
    """Play until the player leaves. `terminal` is a pty or, with `notices` to keep apart, a socket."""
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda *_: sys.exit(0))
    _take_terminal(terminal, notices or terminal)
    os.chdir("/")
    os.environ.clear()
    os.environ.update(config.environment)
    try:
        status = _play(config)
    except (OSError, KeyboardInterrupt):  # the line has dropped
        status = 0
    except Exception as error:
        status = 1
        known = isinstance(error, StoreFullError)
        with suppress(OSError):
            print(error if known else "tui2048 stopped on an unexpected error.", file=sys.stderr, flush=True)
    sys.exit(status)


def _take_terminal(terminal: Connection, notices: Connection) -> None:
    for standard, end in enumerate((terminal, terminal, notices)):
        os.dup2(end.fileno(), standard)
    notices.close()
    terminal.close()
    for standard, (name, mode) in enumerate((("stdin", "r"), ("stdout", "w"), ("stderr", "w"))):
        stream = open(standard, mode, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)  # these are the ones that Textual uses


def _play(config: ChildConfig) -> int:
    with Store(config.folder / GAMES, config.player) as store, ExitStack() as stack:
        club = None
        if store.player_id:
            with suppress(ClubError):  # the game can be played without it
                club = stack.enter_context(Club(config.folder, store))
        if config.plain:
            os.nice(10)  # here the coach thinks in the only thread, and a script can ask it without pause
            plain_mode.play(store, club)
            return 0
        from ..tui.run import run

        return run(store, Resume(), club=club)
