"""What the host of a server can do, whether or not it is running."""

import os
import shutil
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from ..storage import StorageError
from ..storage.backup import backup
from . import release_2, wire
from .archive import Archive, Member
from .errors import ClubError
from .folder import GAMES, HOST_KEY, RACES, write_private_file
from .journal import Journals
from .race import Race

MAX_MESSAGE = 200
_ANSWER_SECONDS = 10


class Host:
    """The host's commands on a server's folder. Each raises `ClubError` or `StorageError` if it fails."""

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

    def members(self) -> dict[int, Member]:
        with closing(Archive(self._folder, read_only=True)) as archive:
            return archive.members()

    def online(self) -> set[int]:
        return set(self._ask("online") or ())

    def results(self) -> list[Race]:
        """The races that are over, the latest first."""
        unsaved = [race for race in Journals(self._folder).read() if race.is_over]
        with closing(Archive(self._folder, read_only=True)) as archive:
            races = {race.number: race for race in (*unsaved, *archive.results())}
        return sorted(races.values(), key=lambda race: race.ended or 0, reverse=True)

    def set_banned(self, player: int, banned: bool) -> str:
        """Ban a player or lift the ban, and return their name."""
        member = self.members().get(player)
        if not member:
            raise ClubError(f"There is no player {player}; tui2048 club players lists them.")
        with closing(Archive(self._folder)) as archive:
            if not archive.is_current():  # writing would migrate it, and an older server could then not save
                raise ClubError("Restart the server first: it was last started with an older tui2048.")
            archive.set_banned(player, banned)
        self._ask("ban", player, member.key, banned)
        return member.name

    def say(self, text: str) -> int:
        """Send a line to everyone online, and return how many they are."""
        one_line = " ".join(text.split())
        line = "".join(character for character in one_line if character.isprintable()).strip()
        if not 0 < len(line) <= MAX_MESSAGE:
            raise ClubError(f"A message has 1 to {MAX_MESSAGE} characters, and this has {len(line):,}.")
        return int(self._ask("say", line) or 0)

    def back_up(self, target: Path) -> None:
        """Make a folder that can stand in for the server's. It must be new or empty."""
        try:
            if target.exists() and (not target.is_dir() or any(target.iterdir())):
                raise ClubError(f"{target} exists already. Name a new or an empty folder.")
            target.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._copy_to(target)
        except (OSError, StorageError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise ClubError(f"Cannot back up to {target}: {cause}.") from None

    def _copy_to(self, target: Path) -> None:
        """Races go first, so that one that ends meanwhile is in the copy twice, and never missing."""
        try:
            for file in (*Journals(self._folder).paths(), self._folder / HOST_KEY):
                with suppress(FileNotFoundError):
                    write_private_file(target / file.relative_to(self._folder), file.read_bytes())
            for name in (release_2.DATABASE, GAMES):
                if (self._folder / name).exists():
                    backup(self._folder / name, target / name)
        except (OSError, StorageError):
            _empty(target)  # so that nobody takes it for a whole backup
            raise

    def _ask(self, *request: object) -> Any:
        """The hub's answer, or None if no server is running."""
        try:
            with closing(wire.Link(self._folder, _ANSWER_SECONDS)) as link:
                link.send(*request)
                while not (replies := link.receive()):
                    pass
                return replies[0]["answer"]
        except (FileNotFoundError, ConnectionError):
            return None
        except OSError as error:
            raise ClubError(f"The server does not answer: {error.strerror or error}.") from None


def _empty(folder: Path) -> None:
    shutil.rmtree(folder / RACES, ignore_errors=True)
    for file in folder.iterdir():
        file.unlink()
