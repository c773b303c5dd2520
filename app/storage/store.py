"""One player's games and settings."""

from __future__ import annotations

import sqlite3
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from ..engine import Rules
from ..game import Game, Origin, Setup, daily
from . import games, players, rankings
from .database import scalar
from .games import Slot
from .players import Player, Settings
from .rankings import Entry, Scores
from .safe_database import SafeDatabase

LOCAL_PLAYER = Player()


class StoreFullError(Exception):
    """The player has all the games that the server will keep. The message is for the player."""


class Store:
    """A game that comes from here saves itself at every change. With no path, nothing is read or kept."""

    def __init__(self, path: Path | None, player: Player = LOCAL_PLAYER) -> None:
        self.path, self.player = path, player
        self._db = SafeDatabase(path)
        self._id = self._db.read(partial(players.find, player=player), None) or self._db.write(
            partial(players.enrol, player=player), 0
        )
        if not self._id:
            self._db.close()
        self.settings = self._db.read(partial(players.read_settings, player=self._id), Settings())
        self._slots: WeakKeyDictionary[Game, Slot] = WeakKeyDictionary()
        self._unsaved: dict[Game, int | None] = {}  # with the position from which each was rewritten
        self._unsaved_settings: dict[str, Any] = {}
        self._full = False

    def __enter__(self) -> Store:
        return self

    def __exit__(self, *_: object) -> None:
        self._flush()
        if not self.player.ranked:
            self._db.write(partial(players.forget, player=self._id), None)
        self._db.close()

    @property
    def name(self) -> str:
        """The player as others see them. At home there are no others."""
        return players.tagged(self.player.name, self._id) if self.player.permissions.club else ""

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

    # Games to play

    def start(self, setup: Setup) -> Game:
        game = self.add(setup.start())
        self.remember(rules=setup.rules)
        return game

    def add(self, game: Game) -> Game:
        if self._db.read(self._is_full, False):
            raise StoreFullError(
                f"This server keeps {self.player.max_games} games a player: delete one first."
            )
        self.follow(game).on_change(0)
        return game

    def follow(self, game: Game) -> Game:
        """Save a game at each change from now on."""
        game.on_change = partial(self._save, game)
        return game

    def daily(self, day: date) -> Game:
        """The attempt in progress at a day's game, the one that ranks before any other, or a new one."""
        going = "player = ? AND day = ? AND NOT finished"
        first = self._find(f"{going} AND origin = ?", self._id, str(day), Origin.DAILY.value)
        game = first or self._find(going, self._id, str(day))
        return self.resume(game) if game else self.add(daily.new_game(day))

    def last_played(self) -> Game | None:
        return self._find("player = ?", self._id)

    def load(self, game_id: int) -> Game | None:
        return self._find("player = ? AND id = ?", self._id, game_id)

    def load_to_watch(self, entry: Entry) -> Game | None:
        """Anyone's game, as a copy that changes nothing. From a ranking, it is the part that ranks."""
        game = self._find("id = ?", entry.id, follow=False)
        return game.before_help() if game and entry.ranked and game.helps else game

    def resume(self, game: Game) -> Game:
        """Make a loaded game the one that the next start opens."""
        self._db.write(partial(games.touch, player=self._id, game_id=self._slots[game].id), None)
        self._flush()
        return game

    def id_of(self, game: Game) -> int | None:
        return self._slots[game].id if game in self._slots else None

    def was_deleted(self, game: Game) -> bool:
        query, game_id = "SELECT count(*) FROM games WHERE id = ?", self.id_of(game)
        return game_id is not None and not self._db.read(lambda db: scalar(db, query, game_id), 1)

    def delete(self, game_id: int) -> bool:
        query = "DELETE FROM games WHERE player = ? AND id = ?"
        deleted = self._db.write(lambda db: db.execute(query, (self._id, game_id)).rowcount > 0, False)
        if deleted:
            self._unsaved = {game: it for game, it in self._unsaved.items() if self.id_of(game) != game_id}
        self._flush()
        return deleted

    # Lists

    def latest(self, skip: int, count: int) -> list[Entry]:
        return self._db.read(lambda db: rankings.latest(db, self._id, skip, count), [])

    def best_scores(self, rules: Rules) -> tuple[int, int]:
        return self._db.read(lambda db: rankings.best_scores(db, self._id, rules), (0, 0))

    def scores(self) -> Scores:
        return self._db.read(lambda db: rankings.scores(db, self._id), Scores())

    def leaderboard(self, day: date) -> dict[str, list[Entry]]:
        return self._db.read(lambda db: rankings.leaderboard(db, day), {})

    def _find(self, condition: str, *values: object, follow: bool = True) -> Game | None:
        def find(db: sqlite3.Connection) -> Game | None:
            query = f"SELECT * FROM games WHERE {condition} ORDER BY played DESC LIMIT 1"
            if not (row := db.execute(query, values).fetchone()):
                return None
            if follow and (ahead := [it for it in self._unsaved if self.id_of(it) == row["id"]]):
                return ahead[0]  # it has moves that a fault has kept from its row
            game = games.read(db, row)
            if follow:
                self._slots[self.follow(game)] = Slot(row["id"], row["revision"])
            return game

        return self._db.read(find, None)

    def _save(self, game: Game, rewritten: int | None) -> None:
        if self._db.is_open:
            positions = [it for it in (rewritten, self._unsaved.get(game)) if it is not None]
            self._unsaved[game] = min(positions, default=None)
            self._flush()

    def _flush(self) -> None:
        """Write what is new, along with whatever an earlier fault left unwritten.

        Every write ends with this, or one that succeeds would clear the fault with moves still unsaved.
        """
        if self._unsaved_settings:
            self._unsaved_settings = self._db.write(self._write_settings, self._unsaved_settings)
        for game, rewritten in list(self._unsaved.items()):
            if slot := self._db.write(partial(self._write, game=game, rewritten=rewritten), None):
                self._slots[game] = slot
                del self._unsaved[game]

    def _write_settings(self, db: sqlite3.Connection) -> dict[str, Any]:
        """Returns those that are still unsaved."""
        players.write_settings(db, self._id, self._unsaved_settings)
        return {}

    def _write(self, db: sqlite3.Connection, game: Game, rewritten: int | None) -> Slot | None:
        if game in self._slots:
            if slot := games.update(db, self._id, game, self._slots[game], rewritten):
                return slot
            # Both lines of play are kept. Only one may rank, or two windows would be a free undo.
            game.origin = Origin.COPY
        self._full = self._is_full(db)
        if self._full:
            return None
        if game.origin is Origin.DAILY:
            claim = db.execute("INSERT OR IGNORE INTO dailies VALUES (?, ?)", (self._id, str(game.day)))
            game.origin = Origin.DAILY if claim.rowcount else Origin.REPEAT
        return games.insert(db, self._id, game)

    def _is_full(self, db: sqlite3.Connection) -> bool:
        limit = self.player.max_games
        return (
            limit is not None and scalar(db, "SELECT count(*) FROM games WHERE player = ?", self._id) >= limit
        )
