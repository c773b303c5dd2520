"""One player's games, scores and settings, as front ends see them."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Self

from ..coach.terms import Kind, Mistake
from ..engine import Grid, Rules
from ..engine.grid import symmetries
from ..game import Game, Help, Origin, Setup, daily, strings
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
    """One player's games, scores and settings. A game that comes from here saves itself at every change.

    Nothing on the way to a move raises `StorageError` or waits for a lock: `save_error` says what is wrong.
    What a screen or a verb exists to show does raise it, so that "no games" is never said in its place.

    With no path, nothing is read or kept. With `read_only`, nothing is written, not even a migration.
    """

    def __init__(self, path: Path | None, player: Player = LOCAL_PLAYER, *, read_only: bool = False) -> None:
        self.path = path
        self.player = player
        self._database = Database(path, read_only=read_only)
        self._autosave = Autosave(self._database, player)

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

    def last_word(self, told: str | None = None) -> str | None:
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
        game = self.add(setup.start())
        self.remember(rules=setup.rules)
        return game

    def add(self, game: Game) -> Game:
        """Store a new game. If it plays on from a game that still ranks, that one is marked."""
        limit = self.player.max_games
        if limit is not None and self.game_count() >= limit:
            raise StoreFullError(limit)
        if game.origin in (Origin.TAKEOVER, Origin.PRACTICE) and (revealed := self.game_revealed_by(game)):
            revealed.note_help(Help.PREVIEW)
        self._autosave.save_game(self.follow(game), 0)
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

    def follow(self, game: Game) -> Game:
        """Save a game from its next change on."""
        self._autosave.follow(game)
        return game

    def resume(self, game: Game) -> Game:
        """Make a loaded game the one that the next start opens."""
        self._autosave.save_resumed(game)
        return game

    # Reading during play. If the database cannot be read, these know of no game.

    def id_of(self, game: Game | None) -> int | None:
        if game is None or game not in self._autosave.saved:
            return None
        return self._autosave.saved[game].id

    def last_played(self) -> Game | None:
        """The game to open at the start."""
        try:
            game = self.load_last()
        except StorageError:
            return None
        self._autosave.current = game
        return game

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

    # Fair play

    def may_take_over(self, game: Game) -> bool:
        """Whether the player may play on from a game, which shows the tiles that are still to come in it."""
        return not game.has_secret_seed or self.player.permissions.coming_tiles

    def game_revealed_by(self, game: Game) -> Game | None:
        """The player's game that still ranks, and whose coming tiles playing on from this one would show."""
        candidates = self._games(partial(games.with_seed_of, game=game, unhelped=True))
        return next((own for own in candidates if own.seed == game.seed and own.still_ranks), None)

    def ranked_game_at(self, grid: Grid) -> Game | None:
        """The player's game that still ranks and stands at a grid, however that is turned or mirrored.

        Advice on that grid is help in the game.
        """
        alike = symmetries(grid)
        candidates = self._games(partial(games.unhelped_with_top_tile_of, grid=grid))
        return next((own for own in candidates if own.state.grid in alike and own.still_ranks), None)

    def consult_coach(self, game: Game) -> None:
        """Mark a game as helped. If it could never rank, also mark a ranked game at the same grid."""
        ranked = None if game.origin.ranks else self.ranked_game_at(game.state.grid)
        if ranked and ranked.state.moves:  # games often begin alike
            ranked.consult_coach()
            self.resume(game)  # saving the mark made the other game the last played
        game.consult_coach()

    # History. These raise `StorageError`.

    def load(self, game_id: int) -> Game | None:
        """One of the player's own games, which saves itself. None if they have no such game."""
        with self._read() as db:
            for game in self._autosave.unsaved.games:
                if self.id_of(game) == game_id:
                    return game  # it is ahead of its row
            if games.owner(db, game_id) != self.player_id:
                return None
            game, saved = games.read(db, game_id)
        self._autosave.saved[game] = saved
        return self.follow(game)

    def load_to_play(self, game_id: int) -> Game | None:
        """Like `load`, but the game on the board is given as that very object, so a mark shows there."""
        stored = self.load(game_id)
        current = self._autosave.current
        saved = self._autosave.saved
        if stored and current and saved.get(current) == saved[stored]:
            return current
        return stored

    def load_last(self) -> Game | None:
        """The game last played. None if there is none."""
        self.catch_up()
        unsaved = self._autosave.unsaved
        if unsaved.resumed:
            return self.load(unsaved.resumed)
        if unsaved.games:
            return list(unsaved.games)[-1]
        with self._read() as db:
            game_id = games.last_played(db, self.player_id)
        return self.load(game_id) if game_id else None

    def load_last_to_study(self) -> Game | None:
        """The game last played or, if that has no move yet, the last that has."""
        game = self.load_last()
        if game and game.state.moves:
            return game
        with self._read() as db:
            game_id = games.last_with_a_move(db, self.player_id)
        return self.load(game_id) if game_id else game

    def load_to_watch(self, entry: Entry) -> Game | None:
        """Anyone's game but a banned player's, as a copy that is not saved. Of a ranked entry, that part."""
        with self._read() as db:
            if not games.may_be_shown(db, entry.id):
                return None
            game, _saved = games.read(db, entry.id)
        if entry.ranked and game.helps:
            return game.before_help()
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

    def _games(self, find: Callable[[sqlite3.Connection, int], list[int]]) -> Iterator[Game]:
        """The unsaved games, and then the undamaged ones of those that a query finds."""
        game_ids = []
        with suppress(StorageError), self._read() as db:
            game_ids = find(db, self.player_id)
        yield from reversed(list(self._autosave.unsaved.games))
        for game_id in game_ids:
            try:
                game = self.load_to_play(game_id)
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
