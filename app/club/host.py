"""What the host of a server can do, whether or not it is running."""

import os
import shutil
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..storage import StorageError
from ..storage.backup import backup
from . import older, standings, wire
from .archive import Archive, Member
from .errors import ClubError
from .folder import GAMES, HOST_KEY, RACES
from .journal import Journals
from .race import Race

MAX_MESSAGE = 200
_ANSWER_SECONDS = 10
_RESTART = "Restart the server first: it was last started with an older tui2048."


class Host:
    """The host's commands on a server's folder. Each raises `ClubError` if it cannot be done."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            (folder / GAMES).stat()
            allowed = os.access(folder, os.W_OK)
        except PermissionError:
            allowed = False
        except OSError:
            raise ClubError(f"No server has run in {folder}. Use the server's own XDG_DATA_HOME.") from None
        if not allowed:
            raise ClubError(f"Only someone who can write {folder} can do this.")

    def members(self) -> list[Member]:
        with closing(Archive(self._folder, read_only=True)) as archive:
            return archive.members()

    def online(self) -> set[int]:
        if older.is_running(self._folder):
            return set(older.online(self._folder))
        return set(self._ask("online") or ())

    def results(self) -> list[Race]:
        """The races that are over, the latest first. Each has its racers by place, and none who is banned."""
        waiting = [race for race in Journals(self._folder).read() if race.is_over]
        with closing(Archive(self._folder, read_only=True)) as archive:
            races = {race.number: race for race in (*waiting, *archive.results())}
            banned = archive.bans()
        latest_first = sorted(races.values(), key=lambda race: race.ended or 0, reverse=True)
        return [replace(race, racers=standings.places(race, banned)) for race in latest_first]

    def set_banned(self, player: int, banned: bool) -> str:
        """Ban a player or lift the ban, and return their name."""
        with closing(Archive(self._folder)) as archive:
            # Writing migrates the database, which would stop an older server from saving. One of
            # release 1 leaves no sign of whether it is running.
            may_be_running = older.is_running(self._folder) or not (self._folder / older.DATABASE).exists()
            if may_be_running and not archive.is_current():
                raise ClubError(_RESTART)
            member = archive.set_banned(player, banned)
        if not member:
            raise ClubError(f"There is no player {player}; tui2048 club players lists them.")
        self._ask("ban", player, member.key, banned)
        return member.name

    def say(self, text: str) -> int:
        """Send a line to everyone online, and return how many they are."""
        one_line = " ".join(text.split())
        line = "".join(character for character in one_line if character.isprintable()).strip()
        if not 0 < len(line) <= MAX_MESSAGE:
            raise ClubError(f"A message has 1 to {MAX_MESSAGE} characters, and this has {len(line):,}.")
        if older.is_running(self._folder):
            raise ClubError(_RESTART)
        return int(self._ask("say", line) or 0)

    def back_up(self, target: Path) -> None:
        """Make a folder that can stand in for the server's. It must be new or empty."""
        try:
            was_there = target.exists()
            if was_there and (not target.is_dir() or any(target.iterdir())):
                raise ClubError(f"{target} exists already. Name a new or an empty folder.")
            target.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise ClubError(f"Cannot back up to {target}: {error.strerror}.") from None
        try:
            self._copy_to(target)
        except (OSError, StorageError) as error:
            _clear(target, keep_folder=was_there)
            cause = error.strerror if isinstance(error, OSError) else error
            raise ClubError(f"Cannot back up to {target}: {cause}.") from None

    def _copy_to(self, target: Path) -> None:
        """Races go first, so that one that ends meanwhile is in the copy twice, and never missing."""
        for journal in Journals(self._folder).paths():
            (target / RACES).mkdir(mode=0o700, exist_ok=True)
            with suppress(FileNotFoundError):
                shutil.copy(journal, target / RACES)
        if (self._folder / older.DATABASE).exists():
            backup(self._folder / older.DATABASE, target / older.DATABASE)
        backup(self._folder / GAMES, target / GAMES)
        if (self._folder / HOST_KEY).exists():
            (target / HOST_KEY).touch(0o600)
            shutil.copyfile(self._folder / HOST_KEY, target / HOST_KEY)

    def _ask(self, *request: object) -> Any:
        """The hub's answer, or None if no server is running."""
        try:
            with closing(wire.Link(self._folder, _ANSWER_SECONDS)) as link:
                link.send(*request)
                return link.receive(wait=True)[0]["answer"]
        except (FileNotFoundError, ConnectionError):
            return None
        except OSError as error:
            raise ClubError(f"The server does not answer: {error.strerror or error}.") from None


def _clear(folder: Path, *, keep_folder: bool) -> None:
    """Remove a backup that failed, so that nobody takes it for a whole one."""
    shutil.rmtree(folder / RACES, ignore_errors=True)
    with suppress(OSError):
        for file in folder.iterdir():
            file.unlink()
        if not keep_folder:
            folder.rmdir()
