"""The verbs for the host of a server."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.rules import quote
from ..ssh.limits import Limits, ServeError
from ..storage import default_path
from .errors import UsageError

if TYPE_CHECKING:
    from ..club.host import Member

_HEADINGS = ("N", "NOW", "GAMES", "KEY", "NAME")
_SAID = {0: "Nobody is online, so nobody was told.", 1: "Sent to 1 player."}


def add_verbs(verb: Callable[[str, str], argparse.ArgumentParser]) -> None:
    """Add `serve` and `club`. `verb` makes a verb's parser from its name and its purpose."""
    parser = verb("serve", "host the game over SSH")
    add = parser.add_argument
    add("--host", metavar="H", default="127.0.0.1", help="the address to listen on (default 127.0.0.1)")
    add("--port", metavar="P", type=_between(0, 65535), default=2048, help="the port (default 2048)")
    add("--authorized-keys", metavar="FILE", type=Path, help="admit only these keys, and no guests")
    add = parser.add_argument_group("limits").add_argument
    for name, purpose in Limits.purposes().items():
        option, default = f"--{name.replace('_', '-')}", getattr(Limits, name)
        add(option, metavar="N", type=_between(1, 10**9), default=default, help=purpose)

    actions = verb("club", "see and manage the players of your server").add_subparsers(
        dest="action", metavar="ACTION", required=True
    )
    actions.add_parser("players", help="list the players, with their numbers")
    for name, purpose in (
        ("ban", "disconnect a player, keep them out and hide them"),
        ("unban", "undo a ban"),
    ):
        action = actions.add_parser(name, help=purpose, description=purpose)
        action.add_argument("player", metavar="N", type=_player_number, help="the 7 of ann#7")
    say = actions.add_parser("say", help="send a line to everyone online")
    say.add_argument("text", metavar="TEXT", nargs="+")


def serve(options: argparse.Namespace) -> int:
    _require_unix("serve")
    if not find_spec("asyncssh"):
        raise UsageError("serve needs the extra tui2048[ssh]. In the project's folder: pip install '.[ssh]'")
    from ..ssh import server

    limits = Limits(**{name: getattr(options, name) for name in Limits.purposes()})
    try:
        server.serve(_folder(), options.host, options.port, limits, options.authorized_keys)
    except ServeError as error:
        raise UsageError(str(error)) from None
    return 0


def club(options: argparse.Namespace) -> int:
    _require_unix("club")
    from ..club import ClubError
    from ..club.host import Host

    try:
        host = Host(_folder())
        match options.action:
            case "players":
                print(_table(host.players()))
            case "ban":
                print(f"{host.set_banned(options.player, True)} is banned.")
            case "unban":
                print(f"{host.set_banned(options.player, False)} is not banned.")
            case "say":
                count = host.say(" ".join(options.text))
                print(_SAID.get(count, "Sent to {count} players.").format(count=count))
    except ClubError as error:
        raise UsageError(str(error)) from None
    return 0


COMMANDS: dict[str | None, Callable[[argparse.Namespace], int]] = {"serve": serve, "club": club}


def _folder() -> Path:
    return default_path().parent / "server"


def _require_unix(verb: str) -> None:
    if sys.platform == "win32":
        raise UsageError(f"{verb} needs a Unix host, such as Linux or macOS.")


def _table(members: list[Member]) -> str:
    if not members:
        return "Nobody has played here yet."
    rows = [
        (
            it.id,
            "banned" if it.banned else "online" if it.online else "-",
            it.games,
            it.key or "guest",
            it.name,
        )
        for it in members
    ]
    # The name comes last, as its characters may be of any width.
    return "\n".join("{:>5}  {:<6}  {:>5}  {:<50}  {}".format(*it) for it in [_HEADINGS, *rows])


def _player_number(text: str) -> int:
    """The number from `7`, `#7` or `ann#7`."""
    return _between(1, 10**9)(text.rpartition("#")[2])


def _between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number from {least} to {most:,}.")
        return int(text)

    return read
