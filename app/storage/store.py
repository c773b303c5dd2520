"""One player's games, scores and settings, as front ends see them."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Self
from weakref import WeakSet

from ..coach.terms import Kind, Mistake
from ..engine import Rules
from ..game import Game, Help, Origin, Setup, SetupError, daily, strings
from ..game.bests import PersonalBests
from ..game.daily import Dailies
from ..game.files import printable
from ..language import _
from . import games, practice, progress, rankings
from .autosave import Autosave, CallLater
from .database import Database
from .errors import StorageError, StoreFullError
from .interrupts import uninterrupted
from .models import DamagedEntry, Entry, Player, PracticePosition, Settings, StoredReview, tagged
from .progress import Progress
from .rankings import Leaderboard, Scores

LOCAL_PLAYER = Player()


class Store:
    """One player's games, scores and settings. Call `save` after every change to a game.

    Nothing on the way to a move raises `StorageError` or waits for a lock: `save_error` says what is wrong.
    What a screen or a verb exists to show does raise it, so that "no games" is never said in its place.

    With no path, nothing is read or kept. With `read_only`, nothing is written, not even a migration.
    """

    def __init__(self, path: Path | None, player: Player = LOCAL_PLAYER, *, read_only: bool = False) -> None:
        self.path = path
        self.player = player
        self._database = Database(path, read_only=read_only)
        self._autosave = Autosave(self._database, player)
        self._watched: WeakSet[Game] = WeakSet()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._autosave.close()

    # The player

    @property
    def player_id(self) -> int:
        """The number that others see after the player's name. It is 0 until the database has been reached."""
        return self._autosave.player_id

    @property
    def name(self) -> str:
        """The player as others see them. At home there are no others."""
        if not self.player.permissions.club:
            return ""
        return tagged(self.player.name, self.player_id)

    @property
    def settings(self) -> Settings:
        return self._autosave.settings

    def remember(self, **settings: Any) -> None:
        """Change some of the settings."""
        changes = {name: value for name, value in settings.items() if value != getattr(self.settings, name)}
        if changes:
            self._autosave.save_settings(changes)

    def override(self, **settings: Any) -> None:
        """Change some of the settings for this run alone."""
        self._autosave.override_settings(settings)

    def offers_lessons(self) -> bool:
        """Whether the player is new, and has yet to be told of the lessons."""
        if self.path is None or self.settings.lessons_offered or self.settings.lessons_done:
            return False
        with suppress(StorageError), self._read() as db:
            return games.count(db, self.player_id) == 0
        return False

    # Saving

    def save(self, game: Game) -> None:
        """Save whatever has changed in a game. One that is new to the store is added, once it is touched."""
        if game not in self._watched:
            self._autosave.save(game)

    @property
    def save_error(self) -> str | None:
        """Why changes are not reaching the database, if they are not."""
        error = self._autosave.error
        return str(error) if error else None

    @property
    def keeps_games(self) -> bool:
        """Whether every move so far will be there at the next start."""
        if self.path is None or not self.player.ranked:
            return False
        return self._autosave.spooled or not self._autosave.unsaved.games

    def watch(self, call_later: CallLater, on_change: Callable[[], object]) -> None:
        """Retry by `call_later(seconds, callback)`, and call `on_change` when `save_error` changes."""
        self._autosave.watch(call_later, on_change)

    def catch_up(self) -> None:
        """Try now to save what is unsaved."""
        self._autosave.catch_up()

    def moves_at_risk(self) -> int:
        """How many moves quitting would lose. A guest has been told that nothing is kept."""
        self.catch_up()
        if self.keeps_games or not self.player.ranked:
            return 0
        return self._autosave.unsaved_moves

    def exit_warning(self, told: str | None = None) -> str | None:
        """Try a last time to save. If that fails, return what to tell the player as the program ends.

        `told` is a `save_error` that is still on the screen, and so is not said again.
        """
        self._autosave.last_try()
        cause = self.save_error
        if cause is None:
            return None
        lines = []
        if cause != told:
            if self.player.permissions.files:
                cause = f"{cause} ({printable(str(self.path))})"
            lines.append(strings.saving_off(cause))
        moves = self._autosave.unsaved_moves
        if moves and self.keeps_games:
            lines.append(strings.moves_kept(moves))
        elif moves:
            lines.append(strings.moves_lost(moves))
        return "\n".join(lines) or None

    # Starting a game. These raise `StoreFullError` if a server has no room for it.

    def start(self, setup: Setup) -> Game:
        """Begin a game. A server raises `SetupError` for today's daily's seed, as that would rehearse it."""
        if self.player.permissions.club and daily.is_todays_seed(setup.seed):
            raise SetupError(_("That is the seed of today's daily. Play the daily, or choose another seed."))
        game = self.add(setup.start())
        self.remember(rules=setup.rules)
        return game

    def add(self, game: Game) -> Game:
        """Store a new game."""
        limit = self.player.max_games
        if limit is not None and self.game_count() >= limit:
            raise StoreFullError(limit)
        self._autosave.save_game(game)
        return game

    def daily(self, day: date) -> Game:
        """The attempt in progress at a day's game, or a new one."""
        if game := self._daily_in_progress(day):
            return self.resume(game)
        return self.add(self._new_daily(day))

    def daily_notice(self, day: date) -> str:
        """Why the attempt that `daily` would give does not rank. Empty if it does."""
        game = self._daily_in_progress(day) or self._new_daily(day)
        if game.origin is Origin.DAILY:
            return ""
        if day < daily.today():
            return _(strings.DAILY_LATE)
        return _(strings.DAILY_REPEAT)

    def resume(self, game: Game) -> Game:
        """Make a loaded game the one that the next start opens."""
        self._autosave.save_resumed(game)
        return game

    # Reading during play. If the database cannot be read, these know of no game.

    def owns(self, game: Game) -> bool:
        """Whether the game is one of the player's own, and not a record or a copy for watching."""
        return self._autosave.knows(game)

    def id_of(self, game: Game | None) -> int | None:
        if game is None or game not in self._autosave.saved:
            return None
        return self._autosave.saved[game].id

    def was_deleted(self, game: Game) -> bool:
        if game_id := self.id_of(game):
            with suppress(StorageError), self._read() as db:
                return games.owner(db, game_id) is None
        return False

    def game_count(self) -> int:
        """How many games `latest` has."""
        with suppress(StorageError), self._read() as db:
            return games.count(db, self.player_id)
        return 0

    def personal_bests(self, game: Game) -> PersonalBests:
        """What a game has to beat, from the player's other games."""
        with suppress(StorageError), self._read() as db:
            return rankings.personal_bests(db, self.player_id, game.rules, without=self.id_of(game))
        return PersonalBests()

    def dailies(self, today: date) -> Dailies:
        with suppress(StorageError), self._read() as db:
            return progress.dailies(db, self.player_id, today)
        return Dailies({}, today)

    def first_attempt(self, day: date) -> Game | None:
        """The attempt at a day's game that ranks, if it has been begun and not deleted."""
        candidates = self._games(partial(games.first_attempt, day=day))
        return next((game for game in candidates if game.day == day and game.origin is Origin.DAILY), None)

    def leader(self, day: date) -> Entry | None:
        """The best game so far in a day's daily."""
        with suppress(StorageError), self._read() as db:
            return next(iter(rankings.daily_leaders(db, day, 1)), None)
        return None

    # Help and ranking

    def asks_before_help(self, game: Game) -> bool:
        """Whether help would end the ranking of a game whose result others see."""
        on_a_leaderboard = self.player.permissions.club and self.player.ranked
        return game.still_ranks and (game.origin is Origin.DAILY or on_a_leaderboard)

    def is_tutored(self, game: Game) -> bool:
        """Whether the tutor watches a game. It watches a daily only if it was asked to in that game."""
        return self.settings.tutor and (game.day is None or Help.TUTOR in game.helps)

    def may_take_over(self, game: Game) -> bool:
        """Whether the player may play on from a game, which shows the tiles that are still to come in it."""
        return not game.has_secret_seed or self.player.permissions.coming_tiles

    def take_over(self, game: Game, position: int, origin: Origin = Origin.TAKEOVER) -> Game:
        """A game to `add`, which plays on from a position. That shows coming tiles, so `game` is marked."""
        if game.still_ranks and self.owns(game):
            game.note_help(Help.PREVIEW)
            self.save(game)
        return game.take_over(position, origin)

    def hand_to_coach(self, game: Game) -> Game:
        """The game for autoplay to move in. Raises `StoreFullError`.

        The coach gets a copy of a game that counts as played, so its points are never the player's.
        """
        coached = game
        if game.origin.counts_as_played:
            coached = self.add(game.take_over(game.state.moves, Origin.AUTOPLAY))
        for helped in (game, coached):
            helped.consult_coach()
            self.save(helped)
        return coached

    # History. These raise `StorageError`.

    def load(self, game_id: int) -> Game | None:
        """One of the player's own games. None if they have no such game."""
        with self._read() as db:
            for game in self._autosave.unsaved.games:
                if self.id_of(game) == game_id:
                    return game  # it is ahead of its row
            if games.owner(db, game_id) != self.player_id:
                return None
            return self._autosave.note_loaded(*games.read(db, game_id))

    def last_played(self, *, with_a_move: bool = False) -> Game | None:
        """The game last played. With `with_a_move`, the last that has a move, if any has."""
        self.catch_up()
        unsaved = self._autosave.unsaved
        if unsaved.resumed:
            game = self.load(unsaved.resumed)
        elif unsaved.games:
            game = unsaved.games[-1]
        else:
            game = self._load_found(games.last_played)
        if with_a_move and not (game and game.state.moves):
            return self._load_found(games.last_with_a_move) or game
        return game

    def load_to_watch(self, entry: Entry) -> Game | None:
        """Anyone's game but a banned player's, as a copy that is not saved. Of a ranked entry, that part."""
        with self._read() as db:
            if not games.may_be_shown(db, entry.id):
                return None
            game, _saved = games.read(db, entry.id)
        if entry.ranked and game.helps:
            game = game.before_help()
        self._watched.add(game)
        return game

    def latest(self, skip: int, count: int) -> list[Entry | DamagedEntry]:
        with self._read() as db:
            return rankings.latest(db, self.player_id, skip, count)

    def scores(self) -> Scores:
        with self._read() as db:
            return rankings.scores(db, self.player_id)

    def leaderboard(self, day: date) -> Leaderboard:
        with self._read() as db:
            return rankings.leaderboard(db, day)

    def played_rules(self) -> list[Rules]:
        with self._read() as db:
            return progress.played_rules(db, self.player_id)

    def progress(self, rules: Rules) -> Progress:
        with self._read() as db:
            return progress.under(db, self.player_id, rules)

    def delete(self, game_id: int) -> bool:
        """Delete one of the player's games, even a damaged one. False if they have no such game."""
        if self._database.read_only:
            return False
        return self._autosave.delete(game_id)

    # Reviews and practice. `unreviewed_games` and `practice_positions` raise `StorageError`.

    def save_review(
        self, game_id: int, style: str, mistakes: Iterable[Mistake], *, cause: Kind | None = None
    ) -> None:
        """Keep a review's mistakes, the gravest first, if the game is the player's own and finished."""
        self._autosave.save_review(StoredReview(game_id, style, cause, tuple(mistakes)))

    def answer_position(self, position: PracticePosition, correct: bool) -> None:
        self._autosave.save_other(partial(practice.save_answer, position=position, correct=correct))

    def unreviewed_games(
        self, style: str, count: int, rules: Rules | None = None, *, among: int = -1
    ) -> list[int]:
        """The ids of the player's own finished games that have no review, the last played first.

        With `among`, it looks no further back than so many games.
        """
        with self._read() as db:
            found = practice.unreviewed(db, self.player_id, style, rules, among)
        unsaved = self._autosave.unsaved.reviews
        return [game_id for game_id in found if (game_id, style) not in unsaved][:count]

    def practice_positions(
        self, style: str, count: int, kind: Kind | None = None, rules: Rules | None = None
    ) -> list[PracticePosition]:
        """Positions to try. Those of a review that is still unsaved come first."""
        with self._read() as db:
            unsaved = self._unsaved_positions(db, style)
            stored = practice.positions(db, self.player_id, style, count, kind, rules)
        reviewed_anew = {position.game for position in unsaved}
        found = [new for new in unsaved if kind in (None, new.kind) and rules in (None, new.rules)]
        found += [position for position in stored if position.game not in reviewed_anew]
        return found[:count]

    def due_count(self, style: str) -> int:
        """How many positions have never been answered, or were last answered wrongly."""
        with suppress(StorageError), self._read() as db:
            return practice.due_count(db, self.player_id, style) + len(self._unsaved_positions(db, style))
        return 0

    def review_causes(self, style: str, count: int, rules: Rules | None = None) -> list[Kind | None]:
        """The main cause in each of the last reviewed games, the last played first."""
        with suppress(StorageError), self._read() as db:
            return practice.causes(db, self.player_id, style, count, rules)
        return []

    @contextmanager
    def _read(self) -> Iterator[sqlite3.Connection]:
        """A transaction that sees all that can be saved."""
        self.catch_up()
        try:
            with uninterrupted():
                self._autosave.sign_in()
                with self._database.read() as db:
                    yield db
        finally:
            self._autosave.announce()  # a read may find that the database is damaged, or newer

    def _load_found(self, find: Callable[[sqlite3.Connection, int], int | None]) -> Game | None:
        with self._read() as db:
            game_id = find(db, self.player_id)
        return self.load(game_id) if game_id else None

    def _games(self, find: Callable[[sqlite3.Connection, int], list[int]]) -> Iterator[Game]:
        """The unsaved games, and then the undamaged ones of those that a query finds."""
        game_ids = []
        with suppress(StorageError), self._read() as db:
            game_ids = find(db, self.player_id)
        yield from self._autosave.unsaved.games[::-1]
        for game_id in game_ids:
            try:
                game = self.load(game_id)
            except StorageError:
                continue
            if game:
                yield game

    def _daily_in_progress(self, day: date) -> Game | None:
        """The unfinished attempt at a day's game: the one that ranks, before any other."""
        candidates = self._games(partial(games.unfinished_dailies, day=day))
        attempts = [game for game in candidates if game.day == day and not game.ending]
        if day < daily.today():  # one that was only opened on the day must not mend a streak now
            attempts = [game for game in attempts if len(game.timeline) or game.origin is not Origin.DAILY]
        ranking = [game for game in attempts if game.origin is Origin.DAILY]
        return next(iter(ranking or attempts), None)

    def _new_daily(self, day: date) -> Game:
        game = daily.new_game(day)
        attempted = any(unsaved.day == day for unsaved in self._autosave.unsaved.games)
        with suppress(StorageError), self._read() as db:  # or else saving it will find out
            attempted = attempted or games.has_attempted(db, self.player_id, day)
        if attempted and game.origin is Origin.DAILY:
            game.become_repeat()
        return game

    def _unsaved_positions(self, db: sqlite3.Connection, style: str) -> list[PracticePosition]:
        positions = []
        for review in self._autosave.unsaved.reviews.values():
            if review.style == style:
                positions += practice.positions_of(db, self.player_id, review)
        return positions
