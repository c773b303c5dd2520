"""Saving one player's changes as they happen. This is the only place that catches a failed write."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from ..game import Game, daily
from ..language import N_
from . import games, players, recovery
from .database import Database
from .errors import LockedError, StorageError
from .games import Saved
from .interrupts import uninterrupted
from .models import Player, Settings
from .spool import Spool

KEY_WAIT_MS = 8  # half a frame: time for another player's move to be committed, and too short to notice
SHORT_WAIT_MS = 100  # for a write that cannot be left until later
LOCK_GRACE = 1.0  # seconds; a shorter lock is only another window writing, and is not worth a word
QUICK_RETRY = 0.25
SLOW_RETRY = 2.0
LOCAL_PLAYER = Player()

CallLater = Callable[[float, Callable[[], None]], object]


@dataclass
class _Unsaved:
    """What the next transaction has to write."""

    games: list[Game] = field(default_factory=list)  # the last played is last
    settings: dict[str, Any] = field(default_factory=dict)
    player: bool = False  # whether the player's row is missing, or has an old name
    others: list[Callable[[sqlite3.Connection, int], object]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.games or self.settings or self.player or self.others)


class Autosave:
    """The half of `Store` that writes. What the database will not take is kept, spooled and tried again.

    `save_error` is set for as long as that lasts, until all that was missed has been written.
    """

    def __init__(self, path: Path | None, player: Player = LOCAL_PLAYER, *, read_only: bool = False) -> None:
        self.path = path
        self.player = player
        self.player_id = 0
        """The number that others see after the player's name. It is 0 until the database has been reached."""
        self.settings = Settings()
        self._overrides: dict[str, Any] = {}
        self._database = Database(path, read_only=read_only)
        self._unsaved = _Unsaved()
        self._saved: WeakKeyDictionary[Game, Saved] = WeakKeyDictionary()
        self._seen: WeakKeyDictionary[Game, int] = WeakKeyDictionary()  # `changes`, when last handed over
        self._watched: WeakSet[Game] = WeakSet()  # copies, which may be of other players' games
        self._spool: Spool | None = None
        self._spooled = False  # whether the spool holds the unsaved games and settings as they are now
        self._error: StorageError | None = None
        self._failing_since: float | None = None
        self._announced: str | None = None
        self._retry_is_set = False
        self._call_later: CallLater | None = None
        self._on_change: Callable[[], object] = lambda: None
        if self._database.path:
            self._start(self._database.path)

    def save(self, game: Game) -> None:
        """Save whatever has changed in a game. One that is new to the store is added, once it is touched."""
        if self._has_changed(game):
            if game.timeline.rewritten_from == 0 and daily.is_begun_late(game):
                game.become_late()
            self.resume(game)
        elif game.clock.has_unsaved_pause:
            game.clock.has_unsaved_pause = False
            if game in self._unsaved.games:
                self._spooled = False
                self.catch_up()
            elif saved := self._saved.get(game):
                self._write(games.update_time, saved, game.clock.seconds)

    @uninterrupted()
    def resume(self, game: Game) -> Game:
        """Save a game as the last played, which the next start opens."""
        if self._database.read_only or game in self._watched:
            return game
        self._seen[game] = game.changes
        game.clock.has_unsaved_pause = False
        self._unsaved.games = [*(other for other in self._unsaved.games if other is not game), game]
        self._spooled = False
        self.catch_up()
        return game

    def id_of(self, game: Game | None) -> int | None:
        saved = game and self._saved.get(game)
        return saved.id if saved else None

    def remember(self, **settings: Any) -> None:
        """Change some of the settings."""
        changes = {name: value for name, value in settings.items() if value != getattr(self.settings, name)}
        if changes:
            self.settings = replace(self.settings, **changes)
            self._unsaved.settings |= changes
            self._spooled = False
            self.catch_up()

    def override(self, **settings: Any) -> None:
        """Change some of the settings for this run alone."""
        self.settings = replace(self.settings, **settings)
        self._overrides |= settings

    def delete(self, game_id: int) -> bool:
        """Delete one of the player's games, if they have it. A failure is raised, and never done later."""
        if self._database.read_only:
            return False
        self._database.set_wait(0 if self._error else SHORT_WAIT_MS)
        try:
            with self._database.write() as db:
                deleted = games.delete(db, self.player_id, game_id)
        finally:
            self._wait_as_for_a_key()
        self._unsaved.games = [game for game in self._unsaved.games if self.id_of(game) != game_id]
        self._spooled = False
        self.catch_up()
        return deleted

    @property
    def save_error(self) -> str | None:
        """Why changes are not reaching the database, if they are not."""
        error = self._database.unusable or self._error
        return str(error) if error else None

    def watch(self, on_change: Callable[[], object], call_later: CallLater | None = None) -> None:
        """Call `on_change` when `save_error` changes. Without `call_later`, only the next change retries."""
        self._call_later = call_later
        self._on_change = on_change
        self._schedule_retry()

    @uninterrupted()
    def catch_up(self) -> None:
        """Try now to write all that is unsaved."""
        if self._database.read_only or not (self._unsaved or self._failing_since):
            return
        try:
            self._write_all()
        except StorageError as error:
            self._keep(error)
        else:
            if self._spool and self._spool.files:
                self._spool.clear()
            self._error = None
            self._failing_since = None
        self._wait_as_for_a_key()
        self._schedule_retry()
        self._announce()

    def _last_try(self) -> None:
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

    def _start(self, path: Path) -> None:
        """Open the database and sign in. Only here may a lock be waited for, as no key is held up."""
        try:
            if not self._database.read_only:
                self._database.open()
        except StorageError as error:
            self._error = error
            self._failing_since = time.monotonic()
            self._database.set_wait(0)
        with suppress(StorageError):  # each read tries again
            self._sign_in()
        if self.player.ranked and not self._database.unusable:
            self._recover(Spool(path, self.player.key))
        if not self.player_id:
            self._unsaved.player = True
        elif not self._database.read_only:
            self._wait_as_for_a_key()
        self.catch_up()

    def _sign_in(self) -> None:
        """Find the player's row and settings, unless that is done. A new player has none until a write."""
        if self.player_id:
            return
        with self._database.read() as db:
            if found := players.find(db, self.player.key):
                player_id, name = found
                self._load_settings(db, player_id)
                self.player_id = player_id
                self._unsaved.player = name != self.player.name

    def _recover(self, spool: Spool) -> None:
        """Take on what the player's earlier windows could not save."""
        self._spool = spool
        for text in spool.collect():
            spooled, settings = recovery.decode(text)
            self._unsaved.settings |= settings
            self.settings = replace(self.settings, **settings)
            for game, saved in recovery.still_unsaved(self._database, self.player_id, spooled):
                if saved:
                    self._saved[game] = saved
                self._seen[game] = game.changes
                self._unsaved.games.append(game)
        if self._database.read_only:
            spool.close()
        elif not self._unsaved:
            spool.clear()

    def _has_changed(self, game: Game) -> bool:
        if game in self._seen:
            return game.changes != self._seen[game]
        return bool(game.changes or len(game.timeline))

    def _write(self, change: Callable[..., None], *arguments: Any) -> None:
        """Run `change(db, player_id, *arguments)`, now or as soon as the database will take it."""
        self._unsaved.others.append(lambda db, player_id: change(db, player_id, *arguments))
        self.catch_up()

    def _write_all(self) -> None:
        """Write all that is unsaved in one transaction. Nothing is forgotten until that is committed."""
        unsaved = self._unsaved
        with self._database.write() as db:
            player_id = players.enrol(db, self.player) if unsaved.player else self.player_id
            if not self.player_id:
                self._load_settings(db, player_id)  # an error at the start may have hidden a known player
            if unsaved.settings:
                players.write_settings(db, player_id, unsaved.settings)
            written = {game: self._write_game(db, player_id, game) for game in unsaved.games}
            for write in unsaved.others:
                write(db, player_id)
        self.player_id = player_id
        self._unsaved = _Unsaved()
        for game, saved in written.items():
            if saved:
                self._saved[game] = saved
                game.timeline.rewritten_from = None
            else:
                self._unsaved.games.append(game)
        if self._unsaved:
            self._spooled = False
            raise StorageError(N_("you have too many stored games"))

    def _write_game(self, db: sqlite3.Connection, player_id: int, game: Game) -> Saved | None:
        """Write one game. None if it is new, and the player has no room for it."""
        if game.ending:
            self._database.checkpoint_wanted = True  # so that a copy of the one file has every finished game
        if before := self._saved.get(game):
            if saved := games.update(db, player_id, game, before):
                return saved
            game.become_copy()  # another window has moved in it, and both keep their moves
        limit = self.player.max_games
        if limit is not None and games.count(db, player_id) >= limit:
            return None
        return games.insert(db, player_id, game)

    def _load_settings(self, db: sqlite3.Connection, player_id: int) -> None:
        stored = players.read_settings(db, player_id)
        self.settings = Settings(**stored | self._overrides | self._unsaved.settings)

    def _keep(self, error: StorageError) -> None:
        """Spool what a write could not save, and note why unless it is only a passing lock."""
        if self._spool and not self._spooled:
            spooled = [(game, self._saved.get(game)) for game in self._unsaved.games]
            self._spooled = recovery.hold(self._spool, spooled, self._unsaved.settings)
        now = time.monotonic()
        if self._failing_since is None:
            self._failing_since = now
        passing = isinstance(error, LockedError) and now - self._failing_since < LOCK_GRACE
        if self._error or not passing:
            self._error = error

    def _announce(self) -> None:
        if self.save_error != self._announced:
            self._announced = self.save_error
            self._on_change()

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
