"""The verbs for the host of a server."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.rules import quote
from ..game import format_time
from ..ssh.limits import Limits
from ..storage import StorageError, default_path
from .errors import UsageError

if TYPE_CHECKING:
    from ..club.archive import Member
    from ..club.host import Host
    from ..club.race import Race

_LIMIT_HELP = {
    "max_connections": "connections in all",
    "max_per_address": "connections from one address",
    "login_seconds": "time to log in",
    "idle_seconds": "time without a key, or live play to watch",
    "max_columns": "width of a window",
    "max_rows": "height of a window",
    "input_rate": "bytes typed in a second",
    "max_games": "stored games for each player",
    "max_slides": "moves a second in all, above which tiles stop sliding",
}
# In both tables the name comes last, as its characters may be of any width.
_PLAYER_LINE = "{:>5}  {:<6}  {:>5}  {:<50}  {}"
_PLACE_LINE = "{:>5}  {:>7}  {:>5}  {:>7}  {:<10}  {}"


def add_verbs(verb: Callable[[str, str], argparse.ArgumentParser]) -> None:
    """Add `serve` and `club`. `verb` makes a verb's parser from its name and its purpose."""
    _add_serve_options(verb("serve", "host the game over SSH"))
    _add_club_actions(verb("club", "see and manage the players of your server"))


def _add_serve_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", metavar="H", default="127.0.0.1", help="the address to listen on (default 127.0.0.1)")
    add("--port", metavar="P", type=_between(0, 65535), default=2048, help="the port (default 2048)")
    add("--authorized-keys", metavar="FILE", type=Path, help="admit only these keys, and no guests")
    limits = parser.add_argument_group("limits")
    for name, purpose in _LIMIT_HELP.items():
        limits.add_argument(
            f"--{name.replace('_', '-')}",
            metavar="N",
            type=_between(1, 10**9),
            default=getattr(Limits, name),
            help=f"{purpose} (default %(default)s)",
        )


def _add_club_actions(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, purpose: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, help=purpose, description=purpose)

    action("players", "list the players, with their numbers")
    results = action("results", "list the finished races, the latest first")
    results.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print them as JSON")
    ban = action("ban", "disconnect a player, keep them out and hide them")
    unban = action("unban", "undo a ban")
    for about_a_player in (ban, unban):
        about_a_player.add_argument("player", metavar="N", type=_player_number, help="the 7 of ann#7")
    say = action("say", "send a line to everyone online")
    say.add_argument("text", metavar="TEXT", nargs="+")
    backup = action("backup", "copy the games, the results and the host key, even while people play")
    backup.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty folder")


def run(options: argparse.Namespace) -> int:
    """Run `serve` or `club`."""
    if sys.platform == "win32":
        raise UsageError("A server needs a Unix host, such as Linux or macOS.")
    from ..club import ClubError
    from ..club.host import Host

    folder = default_path().parent / "server"
    try:
        if "action" in options:
            print(_run_action(Host(folder), options))
        else:
            _serve(folder, options)
    except ClubError as error:
        raise UsageError(str(error)) from None
    except StorageError as error:
        raise UsageError(f"{folder}: {error}.") from None
    return 0


COMMANDS: dict[str | None, Callable[[argparse.Namespace], int]] = {"serve": run, "club": run}


def _serve(folder: Path, options: argparse.Namespace) -> None:
    if not find_spec("asyncssh"):
        raise UsageError("serve needs the extra tui2048[ssh]. In the project's folder: pip install '.[ssh]'")
    from ..ssh import server

    limits = Limits(**{name: getattr(options, name) for name in _LIMIT_HELP})
    server.serve(folder, options.host, options.port, limits, options.authorized_keys)


def _run_action(host: Host, options: argparse.Namespace) -> str:
    """Do one of `club`'s actions, and return what to print."""
    match options.action:
        case "players":
            return _players_table(host.members(), host.online())
        case "results":
            banned = {player for player, member in host.members().items() if member.banned}
            if options.json:
                return json.dumps([_result_fields(race, banned) for race in host.results()])
            tables = [_result_table(race, banned) for race in host.results()]
            return "\n\n".join(tables) or "No race has finished here yet."
        case "ban":
            return f"{host.set_banned(options.player, True)} is banned."
        case "unban":
            return f"{host.set_banned(options.player, False)} is not banned."
        case "backup":
            host.back_up(options.folder)
            return f"Backed up to {options.folder}. It holds the host key, so keep it private."
        case _:
            return _who_was_told(host.say(" ".join(options.text)))


def _who_was_told(count: int) -> str:
    if not count:
        return "Nobody is online, so nobody was told."
    return "Sent to 1 player." if count == 1 else f"Sent to {count} players."


def _players_table(members: dict[int, Member], online: set[int]) -> str:
    if not members:
        return "Nobody has played here yet."
    lines = [_PLAYER_LINE.format("N", "NOW", "GAMES", "KEY", "NAME")]
    for player, member in members.items():
        now = "online" if player in online else "-"
        if member.banned:
            now = "banned"
        key = "guest" if member.is_guest else member.key
        lines.append(_PLAYER_LINE.format(player, now, member.games, key, member.name))
    return "\n".join(lines)


def _result_table(race: Race, banned: set[int]) -> str:
    ended = _ended(race).astimezone()
    lines = [
        f"Race {race.number}, series {race.series}: {race.rules}, ended {ended:%Y-%m-%d %H:%M}",
        _PLACE_LINE.format("PLACE", "SCORE", "TILE", "TIME", "STATE", "NAME"),
    ]
    for place, racer in race.places(banned):
        seconds = race.time_to_tile(racer)
        time = "-" if seconds is None else format_time(seconds)
        lines.append(
            _PLACE_LINE.format(place, f"{racer.score:,}", racer.tile, time, racer.status, racer.name)
        )
    return "\n".join(lines)


def _result_fields(race: Race, banned: set[int]) -> dict[str, object]:
    places = []
    for _place, racer in race.places(banned):
        seconds = race.time_to_tile(racer)
        places.append(
            {
                "player": racer.player,
                "name": racer.name,
                "score": racer.score,
                "top_tile": racer.tile,
                "seconds": None if seconds is None else round(seconds, 3),
                "state": racer.status,
            }
        )
    return {
        "number": race.number,
        "series": race.series,
        "rules": asdict(race.rules),
        "ended": _ended(race).isoformat(timespec="seconds"),
        "places": places,
    }


def _ended(race: Race) -> datetime:
    return datetime.fromtimestamp(race.ended or 0, UTC)


def _player_number(text: str) -> int:
    """The number from `7`, `#7` or `ann#7`."""
    return _between(1, 10**9)(text.rpartition("#")[2])


def _between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number from {least} to {most:,}.")
        return int(text)

    return read
