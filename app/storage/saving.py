"""Saving one player's changes as they happen, and catching up after a fault."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar
from weakref import WeakKeyDictionary

from ..game import Game
from . import games, players
from .games import Saved
from .models import Player, Settings, tagged
from .safe_database import SafeDatabase

T = TypeVar("T")
LOCAL_PLAYER = Player()


class BaseStore:
    """One player's connection to the database, their settings, and whatever is still to be saved.

    With no path, nothing is read or kept. With `read_only`, nothing is written, not even a migration.
    """

    def __init__(self, path: Path | None, player: Player = LOCAL_PLAYER, *, read_only: bool = False) -> None:
        self.path, self.player = path, player
        self.player_id = 0
        """The number that others see after the player's name. It is 0 until the database has been reached."""
        self.settings = Settings()
        self._db = SafeDatabase(path, read_only=read_only)
        self._saved: WeakKeyDictionary[Game, Saved] = WeakKeyDictionary()
        self._unsaved: dict[Game, int | None] = {}  # with the position from which each was rewritten
        self._unsaved_settings: dict[str, Any] = {}
        self._full = False
        self._sign_in()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.catch_up()
        for game in list(self._saved):
            game.clock.pause()
        if not self.player.ranked:
            self._db.write(partial(players.forget, player=self.player_id), None)
        self._db.close()

    @property
    def name(self) -> str:
        """The player as others see them. At home there are no others."""
        return tagged(self.player.name, self.player_id) if self.player.permissions.club else ""

    @property
    def fault(self) -> str | None:
        """Why games are not being saved, if they are not."""
        return self._db.fault or ("you have too many stored games" if self._full else None)

    @property
    def keeps_games(self) -> bool:
        return self.player.ranked and not self.fault

    def remember(self, **changes: Any) -> None:
        """Change some of the settings."""
        if changes := {name: it for name, it in changes.items() if it != getattr(self.settings, name)}:
            self.settings = replace(self.settings, **changes)
            self._unsaved_settings |= changes
            self._flush()

    def follow(self, game: Game) -> Game:
        """Save a game at each change from now on."""
        game.report_to(partial(self._save, game), partial(self._save_time, game))
        return game

    def id_of(self, game: Game | None) -> int | None:
        return self._saved[game].id if game is not None and game in self._saved else None

    def catch_up(self) -> None:
        """Try once more to save what a fault held back. Call it before a last word about `fault`."""
        if self.fault:
            self._write(lambda db: None, None)

    def _select(self, decode: Callable[[sqlite3.Row], T], query: str, **values: object) -> list[T]:
        """A query's rows, decoded; none after a fault. The query may use `:player`."""
        values["player"] = self.player_id
        return self._db.read(lambda db: list(map(decode, db.execute(query, values))), [])

    def _write(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """Run a transaction, and then save the rest: its success clears the fault that held them back."""
        result = self._db.write(work, otherwise) if self._sign_in() else otherwise
        if not self._db.fault:
            self._flush()
        return result

    def _sign_in(self) -> bool:
        """Find or add the player's row, unless that is done. A fault at the start may have prevented it."""
        if self.player_id:
            return True
        find, enrol = partial(players.find, player=self.player), partial(players.enrol, player=self.player)
        self.player_id = self._db.read(find, 0) or self._db.write(enrol, 0)
        if self.player_id:
            stored: dict[str, Any] = self._db.read(partial(players.read_settings, player=self.player_id), {})
            self.settings = Settings(**stored | self._unsaved_settings)
        return bool(self.player_id)

    def _save(self, game: Game, rewritten: int | None) -> None:
        if self._db.can_save:
            positions = [it for it in (rewritten, self._unsaved.pop(game, None)) if it is not None]
            self._unsaved[game] = min(positions, default=None)  # last, so that it is the last played
            self._flush()

    def _save_time(self, game: Game) -> None:
        if not self.fault and (saved := self._saved.get(game)):  # after a fault, the next save has the time
            self._db.write(partial(games.update_time, game=game, saved=saved), None)

    def _flush(self) -> None:
        """Write what is new, along with whatever an earlier fault left unwritten."""
        if not self._sign_in():
            return
        if self._unsaved_settings:
            self._db.write(
                partial(players.write_settings, player=self.player_id, changes=self._unsaved_settings), None
            )
            if self._db.fault:
                return
            self._unsaved_settings = {}
        for game, rewritten in list(self._unsaved.items()):
            if saved := self._db.write(partial(self._write_game, game=game, rewritten=rewritten), None):
                self._saved[game] = saved
                del self._unsaved[game]
            if self._db.fault:
                return

    def _write_game(self, db: sqlite3.Connection, game: Game, rewritten: int | None) -> Saved | None:
        if before := self._saved.get(game):
            if saved := games.update(db, self.player_id, game, before, rewritten):
                return saved
            game.become_copy()  # so both windows' moves are kept
        self._full = self._is_full(db)
        return None if self._full else games.insert(db, self.player_id, game)

    def _is_full(self, db: sqlite3.Connection) -> bool:
        limit = self.player.max_games
        return limit is not None and games.count(db, self.player_id) >= limit
