"""Saving one player's changes as they happen. This is the only place that catches a failed write."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from ..game import Game, daily
from ..language import N_
from . import games, players, practice, unsaved
from .database import Database
from .errors import DamagedGameError, LockedError, StorageError
from .games import Saved
from .interrupts import uninterrupted
from .models import Player, Settings, StoredReview
from .spool import Spool
from .unsaved import SpooledGame, Unsaved, Write

KEY_WAIT_MS = 8  # half a frame: time for another player's move to be committed, and too short to notice
SHORT_WAIT_MS = 100  # for a write that cannot be left until later
LOCK_GRACE = 1.0  # seconds; a shorter lock is only another window writing, and is not worth a word
QUICK_RETRY = 0.25
SLOW_RETRY = 2.0

CallLater = Callable[[float, Callable[[], None]], object]


class _Seen(NamedTuple):
    """How a game stood when it was last loaded, or handed over to be saved."""

    changes: int
    seconds: float | None

    @classmethod
    def of(cls, game: Game) -> "_Seen":
        return cls(game.changes, game.clock.seconds)


class Autosave:
    """Writes each change at once. What the database will not take is kept, spooled and tried again.

    `error` is set for as long as that lasts, and is cleared only once all that was missed has been written.
    """

    def __init__(self, database: Database, player: Player) -> None:
        self.player_id = 0
        self.settings = Settings()
        self.unsaved = Unsaved()
        self.saved: WeakKeyDictionary[Game, Saved] = WeakKeyDictionary()
        self.spooled = False
        """Whether the spool holds the unsaved games and settings as they are now."""
        self._seen: WeakKeyDictionary[Game, _Seen] = WeakKeyDictionary()
        self._overrides: dict[str, Any] = {}
        self._database = database
        self._player = player
        self._spool: Spool | None = None
        self._error: StorageError | None = None
        self._failing_since: float | None = None
        self._announced: str | None = None
        self._retry_is_set = False
        self._call_later: CallLater | None = None
        self._on_change: Callable[[], object] = lambda: None
        if database.path:
            self._start()

    @property
    def error(self) -> StorageError | None:
        return self._database.unusable or self._error

    @property
    def unsaved_moves(self) -> int:
        total = 0
        for game in self.unsaved.games:
            rewritten = game.timeline.rewritten_from
            stored = self.saved[game].position if game in self.saved else 0
            if rewritten is not None:
                stored = min(stored, rewritten)
            total += max(0, game.state.moves - stored)
        return total

    def watch(self, call_later: CallLater, on_change: Callable[[], object]) -> None:
        self._call_later = call_later
        self._on_change = on_change
        self._schedule_retry()

    def note_loaded(self, game: Game, saved: Saved) -> Game:
        """Note a game that was just read. If this window has it open already, return that very object."""
        for known, known_as in self.saved.items():
            if known_as == saved and not self._has_changed(known):
                return known
        self.saved[game] = saved
        self._seen[game] = _Seen.of(game)
        return game

    def knows(self, game: Game) -> bool:
        return game in self._seen

    def save(self, game: Game) -> None:
        """Save whatever has changed in a game, if anything has."""
        if self._has_changed(game):
            self.save_game(game)
        elif game in self._seen and not game.clock.running and self._seen[game] != _Seen.of(game):
            self._save_time(game)

    @uninterrupted()
    def save_game(self, game: Game) -> None:
        """Save a game, and make it the last played."""
        if self._database.read_only:
            return
        rewritten = game.timeline.rewritten_from
        if rewritten == 0 and self._has_changed(game) and daily.is_begun_late(game):
            game.become_late()
        self._seen[game] = _Seen.of(game)
        self.unsaved.add_game(game)
        if rewritten is not None and self.unsaved.reviews and game in self.saved:
            self.unsaved.drop_reviews(self.saved[game].id)
        self.spooled = False
        self.catch_up()

    def save_settings(self, changes: dict[str, Any]) -> None:
        self.settings = replace(self.settings, **changes)
        self.unsaved.settings |= changes
        self.spooled = False
        self.catch_up()

    def override_settings(self, changes: dict[str, Any]) -> None:
        self.settings = replace(self.settings, **changes)
        self._overrides |= changes

    def save_resumed(self, game: Game) -> None:
        if game in self.unsaved.games:
            self.save_game(game)
        elif game in self.saved:
            self.unsaved.resumed = self.saved[game].id
            self.catch_up()

    def save_review(self, review: StoredReview) -> None:
        self.unsaved.reviews[review.game, review.style] = review
        self.catch_up()

    def save_other(self, write: Write) -> None:
        self.unsaved.others.append(write)
        self.catch_up()

    def delete(self, game_id: int) -> bool:
        """Delete a game, and what is unsaved of it. A failure is raised, as this is never done later."""
        self._database.set_wait(0 if self._error else SHORT_WAIT_MS)
        try:
            with self._database.write() as db:
                deleted = games.delete(db, self.player_id, game_id)
        finally:
            self._wait_as_for_a_key()
        for game in list(self.unsaved.games):
            if game in self.saved and self.saved[game].id == game_id:
                self.unsaved.games.remove(game)
        self.unsaved.drop_reviews(game_id)
        self.spooled = False
        self.catch_up()
        return deleted

    @uninterrupted()
    def catch_up(self) -> None:
        """Try to write all that is unsaved."""
        if self._database.read_only or not (self.unsaved or self._failing_since):
            return
        try:
            self._write_all()
        except StorageError as error:
            self._keep(error)
        else:
            self._error = None
            self._failing_since = None
            if self._spool:
                self._spool.clear()
        self._wait_as_for_a_key()
        self._schedule_retry()
        self.announce()

    def last_try(self) -> None:
        """Catch up before the program ends. There is no later, so even a short lock is now an error."""
        self._call_later = None
        self._on_change = lambda: None
        for game in list(self._seen):
            game.clock.pause()
            self.save(game)
        self._database.set_wait(SHORT_WAIT_MS)
        self.catch_up()
        if self._failing_since and not self._error:
            self._error = LockedError()

    def close(self) -> None:
        self.last_try()
        if self._spool:
            self._spool.close()
        if not self._player.ranked and not self._database.read_only:
            self._database.set_wait(SHORT_WAIT_MS)
            with suppress(StorageError), self._database.write() as db:  # or else the server's next start does
                players.forget(db, self.player_id)
        self._database.close()
        self._database.read_only = True

    def announce(self) -> None:
        """Tell the front end if `error` has changed since it was last told."""
        cause = str(self.error) if self.error else None
        if cause != self._announced:
            self._announced = cause
            self._on_change()

    def sign_in(self) -> None:
        """Find the player's row and settings, unless that is done. A new player has none until a write."""
        if self.player_id:
            return
        with self._database.read() as db:
            found = players.find(db, self._player.key)
            if found is None:
                return
            player_id, name = found
            self._load_settings(db, player_id)
        self.player_id = player_id
        if name != self._player.name:
            self.unsaved.others.append(self._rename)

    def _start(self) -> None:
        """Open the database and sign in. Only here may a lock be waited for, as no key is held up."""
        try:
            if not self._database.read_only:
                self._database.open()
        except StorageError as error:
            self._error = error
            self._failing_since = time.monotonic()
            self._database.set_wait(0)
        with suppress(StorageError):  # each read tries again
            self.sign_in()
        if self._player.ranked and not self._database.unusable:
            self._recover()
        if not self.player_id:
            self.unsaved.others.append(self._rename)
        elif not self._database.read_only:
            self._wait_as_for_a_key()
        self.catch_up()

    def _recover(self) -> None:
        """Take on what the player's earlier windows could not save."""
        assert self._database.path is not None
        self._spool = Spool(self._database.path, self._player.key)
        texts = self._spool.collect()
        for text in texts:
            spooled_games, settings = unsaved.decode(text)
            self.unsaved.settings |= settings
            self.settings = replace(self.settings, **settings)
            for spooled in spooled_games:
                self._recover_game(*spooled)
        if self._database.read_only:
            self._spool.close()
        elif texts and not self.unsaved:
            self._spool.clear()

    def _recover_game(self, game: Game, saved: Saved | None) -> None:
        with suppress(StorageError), self._database.read() as db:
            twins = games.with_seed_of(db, self.player_id, game)
            if any(_is_stored_as(db, game_id, game) for game_id in twins):
                return  # its window was killed between saving it and removing the spool
            if saved and saved.id not in twins:  # it was deleted since, or this is another database
                saved = None
        if saved:
            self.saved[game] = saved
        self._seen[game] = _Seen.of(game)
        self.unsaved.add_game(game)

    def _has_changed(self, game: Game) -> bool:
        if game in self._seen:
            return game.changes != self._seen[game].changes
        return bool(game.changes or len(game.timeline))

    def _save_time(self, game: Game) -> None:
        self._seen[game] = _Seen.of(game)
        if game in self.unsaved.games:
            self.spooled = False
            self.catch_up()
        elif game in self.saved:
            self.save_other(partial(games.update_time, saved=self.saved[game], seconds=game.clock.seconds))

    def _write_all(self) -> None:
        """Write all that is unsaved in one transaction. Nothing is forgotten until that is committed."""
        pending = self.unsaved
        with self._database.write() as db:
            player_id = self.player_id or self._enrol(db)
            if pending.settings:
                players.write_settings(db, player_id, pending.settings)
            written = {game: self._write_game(db, player_id, game) for game in pending.games}
            if pending.resumed:
                games.touch(db, player_id, pending.resumed)
            for review in pending.reviews.values():
                practice.save_review(db, player_id, review)
            for write in pending.others:
                write(db, player_id)
        self.player_id = player_id
        self.unsaved = Unsaved()
        for game, saved in written.items():
            if saved:
                self.saved[game] = saved
                game.timeline.rewritten_from = None
            else:
                self.unsaved.add_game(game)
        if self.unsaved:
            self.spooled = False
            raise StorageError(N_("you have too many stored games"))

    def _write_game(self, db: sqlite3.Connection, player_id: int, game: Game) -> Saved | None:
        """Write one game. None if it is new, and the player has no room for it."""
        if game.ending:
            self._database.request_checkpoint()  # so that a copy of the one file has every finished game
        if before := self.saved.get(game):
            if saved := games.update(db, player_id, game, before):
                return saved
            # Another window has moved in it. Both keep their moves, and only the first goes on ranking.
            game.become_copy()
        limit = self._player.max_games
        if limit is not None and games.count(db, player_id) >= limit:
            return None
        return games.insert(db, player_id, game)

    def _enrol(self, db: sqlite3.Connection) -> int:
        player_id = players.enrol(db, self._player)
        self._load_settings(db, player_id)  # an error at the start may have hidden a known player
        return player_id

    def _rename(self, db: sqlite3.Connection, player_id: int) -> None:
        players.enrol(db, self._player)

    def _load_settings(self, db: sqlite3.Connection, player_id: int) -> None:
        stored = players.read_settings(db, player_id)
        self.settings = Settings(**stored | self._overrides | self.unsaved.settings)

    def _keep(self, error: StorageError) -> None:
        """Spool what a write could not save, and note why unless it is only a passing lock."""
        if self._spool and not self.spooled:
            self.spooled = self._write_spool(self._spool)
        now = time.monotonic()
        if self._failing_since is None:
            self._failing_since = now
        passing = isinstance(error, LockedError) and now - self._failing_since < LOCK_GRACE
        if self._error or not passing:
            self._error = error

    def _write_spool(self, spool: Spool) -> bool:
        worth_keeping = [
            SpooledGame(game, self.saved.get(game))
            for game in self.unsaved.games
            if game in self.saved or len(game.timeline)
        ]
        if worth_keeping or self.unsaved.settings:
            return spool.write(unsaved.encode(worth_keeping, self.unsaved.settings))
        spool.clear()
        return True

    def _wait_as_for_a_key(self) -> None:
        self._database.set_wait(0 if self._error else KEY_WAIT_MS)

    def _schedule_retry(self) -> None:
        worth_trying = self._failing_since is not None and not self._database.unusable
        if worth_trying and self._call_later and not self._retry_is_set:
            self._retry_is_set = True
            self._call_later(SLOW_RETRY if self._error else QUICK_RETRY, self._retry)

    def _retry(self) -> None:
        self._retry_is_set = False
        self.catch_up()


def _is_stored_as(db: sqlite3.Connection, game_id: int, game: Game) -> bool:
    """Whether a stored game has the same moves and the same marks as this one, and stands where it does."""
    try:
        stored, _saved = games.read(db, game_id)
    except DamagedGameError:
        return False
    return (stored.record, stored.marks, stored.kept_going) == (game.record, game.marks, game.kept_going)
