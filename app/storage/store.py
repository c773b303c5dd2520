"""One player's games: starting, finding and deleting them."""

import sqlite3
from datetime import date
from functools import partial

from ..engine import Grid
from ..game import Game, Origin, Setup, daily
from . import games
from .database import scalar
from .models import Entry
from .practice import PracticeQueries
from .progress import ProgressQueries
from .rankings import RankingQueries

STORE_FULL = "This server keeps {limit} games a player: delete one first."

_OF_DAY = "id IN (SELECT id FROM games INDEXED BY games_by_day WHERE day = :day AND player = :player)"


class StoreFullError(Exception):
    """The player has all the games that the server will keep. The message is for the player."""


class Store(ProgressQueries, RankingQueries, PracticeQueries):
    """One player's games, scores and settings. A game that comes from here saves itself at every change.

    Each base class adds the queries of one subject to `BaseStore`, which does the saving.
    """

    def start(self, setup: Setup) -> Game:
        game = self.add(setup.start())
        self.remember(rules=setup.rules)
        return game

    def add(self, game: Game) -> Game:
        if self._db.read(self._is_full, False):
            raise StoreFullError(STORE_FULL.format(limit=self.player.max_games))
        self._save(self.follow(game), 0)
        return game

    def daily(self, day: date) -> Game:
        """The attempt in progress at a day's game, the one that ranks before any other, or a new one."""
        going = f"{_OF_DAY} AND NOT finished"
        first = self._find(f"{going} AND origin = :origin", day=str(day), origin=Origin.DAILY.value)
        game = first or self._find(going, day=str(day))
        return self.resume(game) if game else self.add(daily.new_game(day))

    def daily_repeats(self, day: date) -> bool:
        """Whether `daily` would give an attempt that does not rank, as the first is over or deleted."""
        query = f"""SELECT 1 FROM dailies WHERE player = :player AND day = :day
            AND NOT EXISTS (SELECT 1 FROM games WHERE {_OF_DAY} AND origin = :origin AND NOT finished)"""
        return bool(self._select(tuple, query, day=str(day), origin=Origin.DAILY.value))

    def last_played(self) -> Game | None:
        return self._find("player = :player")

    def load(self, game_id: int) -> Game | None:
        return self._find("player = :player AND id = :id", id=game_id)

    def load_to_watch(self, entry: Entry) -> Game | None:
        """Anyone's game but a banned player's, as a copy that is not saved. Of a ranked entry, that part."""
        shown = "id = :id AND NOT (SELECT banned FROM players WHERE players.id = player)"
        if not (found := self._db.read(lambda db: games.read(db, shown, id=entry.id), None)):
            return None
        game, _ = found
        return game.before_help() if entry.ranked and game.helps else game

    def board(self, entry: Entry) -> Grid | None:
        """Where a listed game stands. It replays one stretch at most, however long the game."""
        game = self.load_to_watch(entry)
        return game.state.grid if game else None

    def resume(self, game: Game) -> Game:
        """Make a loaded game the one that the next start opens."""
        if game_id := self.id_of(game):
            self._write(partial(games.touch, player=self.player_id, game_id=game_id), None)
        return game

    def was_deleted(self, game: Game) -> bool:
        query, game_id = "SELECT count(*) FROM games WHERE id = ?", self.id_of(game)
        return game_id is not None and not self._db.read(lambda db: scalar(db, query, game_id), 1)

    def delete(self, game_id: int) -> bool:
        query, values = "DELETE FROM games WHERE player = ? AND id = ?", (self.player_id, game_id)
        deleted = self._db.write(lambda db: db.execute(query, values).rowcount > 0, False)
        if deleted:
            self._unsaved = {game: it for game, it in self._unsaved.items() if self.id_of(game) != game_id}
        self._flush()
        return deleted

    def _find(self, condition: str, **values: object) -> Game | None:
        def read(db: sqlite3.Connection) -> tuple[Game, games.Saved] | None:
            return games.read(db, condition, player=self.player_id, **values)

        if not (found := self._db.read(read, None)):
            return None
        game, saved = found
        for ahead in self._unsaved:
            if self.id_of(ahead) == saved.id:
                return ahead  # it has moves that a fault has kept from its row
        self._saved[game] = saved
        return self.follow(game)
