"""One player's games, scores and settings, as front ends see them."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, Self, TypeVar

from ..coach.terms import Kind, Mistake
from ..engine import Rules
from ..game import Game, Help, Origin, Setup, SetupError, daily, strings
from ..game.bests import PersonalBests
from ..game.daily import Dailies
from ..game.files import printable
from ..language import _
from . import finding, games, players, practice, progress, rankings
from .autosave import SHORT_WAIT_MS, Autosave
from .errors import StorageError, StoreFullError
from .interrupts import uninterrupted
from .models import DamagedEntry, Entry, PracticePosition, tagged
from .progress import Progress
from .rankings import Leaderboard, Scores

T = TypeVar("T")


class Store(Autosave):
    """One player's games, scores and settings. Call `save` after every change to a game.

    Nothing on the way to a move raises `StorageError` or waits for a lock: `save_error` says what is wrong.
    What a screen or a verb exists to show does raise it, so that "no games" is never said in its place.

    With no path, nothing is read or kept. With `read_only`, nothing is written, not even a migration.
    """

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._last_try()
        if self._spool:
            self._spool.close()
        if not self.player.ranked and not self._database.read_only:
            self._database.set_wait(SHORT_WAIT_MS)
            with suppress(StorageError), self._database.write() as db:  # or else the server's next start does
                players.forget(db, self.player_id)
        self._database.close()
        self._database.read_only = True

    # The player

    @property
    def name(self) -> str:
        """The player as others see them. At home there are no others."""
        if not self.player.permissions.club:
            return ""
        return tagged(self.player.name, self.player_id)

    def offers_lessons(self) -> bool:
        """Whether the player is new, and has yet to be told of the lessons."""
        if self.path is None or self.settings.lessons_offered or self.settings.lessons_done:
            return False
        return self._read_or(None, games.count) == 0

    # Quitting

    @property
    def keeps_games(self) -> bool:
        """Whether every move so far will be there at the next start."""
        if self.path is None or not self.player.ranked:
            return False
        return self._spooled or not self._unsaved.games

    def moves_at_risk(self) -> int:
        """How many moves quitting would lose. A guest has been told that nothing is kept."""
        self.catch_up()
        if self.keeps_games or not self.player.ranked:
            return 0
        return self._unsaved_moves()

    def exit_warning(self, told: str | None = None) -> str | None:
        """Try a last time to save. If that fails, return what to tell the player as the program ends.

        `told` is a `save_error` that is still on the screen, and so is not said again.
        """
        self._last_try()
        cause = self.save_error
        if cause is None:
            return None
        lines = []
        if cause != told:
            if self.player.permissions.files:
                cause = f"{cause} ({printable(str(self.path))})"
            lines.append(strings.saving_off(cause))
        if moves := self._unsaved_moves():
            lines.append(strings.moves_kept(moves) if self.keeps_games else strings.moves_lost(moves))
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
        return self.resume(game)

    def daily(self, day: date) -> Game:
        """The attempt in progress at a day's game, or a new one."""
        game = self._daily(day)
        return self.resume(game) if self.owns(game) else self.add(game)

    def daily_notice(self, day: date) -> str:
        """Why the attempt that `daily` would give does not count. Empty if it does."""
        return "" if self._daily(day).origin is Origin.DAILY else _(strings.DAILY_REPEAT)

    # Reading during play. If the database cannot be read, these know of no game.

    def owns(self, game: Game) -> bool:
        """Whether the game is one of the player's own, and not a record or a copy for watching."""
        return game in self._seen

    def was_deleted(self, game: Game) -> bool:
        return game in self._saved and not self._read_or(True, finding.exists, self.id_of(game))

    def game_count(self) -> int:
        """How many games `latest` has."""
        return self._read_or(0, games.count)

    def personal_bests(self, game: Game) -> PersonalBests:
        """What a game has to beat, from the player's other games."""
        return self._read_or(PersonalBests(), rankings.personal_bests, game.rules, self.id_of(game))

    def dailies(self, today: date) -> Dailies:
        return self._read_or(Dailies({}, today), progress.dailies, today)

    def first_attempt(self, day: date) -> Game | None:
        """The attempt at a day's game that ranks, if it has been begun and not deleted."""
        return next((game for game in self._attempts(day) if game.origin is Origin.DAILY), None)

    def leader(self, day: date) -> Entry | None:
        """The best game so far in a day's daily."""
        return self._read_or(None, lambda db, _player: next(iter(rankings.daily_leaders(db, day, 1)), None))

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
        """One of the player's own games, or None. If this window has it open, it is that very object."""
        self.catch_up()
        for game in self._unsaved.games:
            if self.id_of(game) == game_id:
                return game  # it is ahead of its row
        found = self._read(_read_own_game, game_id)
        if found is None:
            return None
        game, saved = found
        for known, known_as in self._saved.items():
            if known_as == saved and not self._has_changed(known):
                return known
        self._saved[game] = saved
        self._seen[game] = game.changes
        return game

    def last_played(self, *, with_a_move: bool = False) -> Game | None:
        """The game last played. With `with_a_move`, the last that has a move, if any has."""
        self.catch_up()
        if self._unsaved.games:
            game: Game | None = self._unsaved.games[-1]
        else:
            game = self.load(self._read(finding.last_played, finding.RESUMABLE))
        if with_a_move and not (game and game.state.moves):
            return self.load(self._read(finding.last_played, finding.WITH_A_MOVE)) or game
        return game

    def load_to_watch(self, entry: Entry) -> Game | None:
        """Anyone's game but a banned player's, as a copy that is not saved. Of a ranked entry, that part."""
        game = self._read(_read_shown_game, entry.id)
        if game is None:
            return None
        if entry.ranked and game.helps:
            game = game.before_help()
        self._watched.add(game)
        return game

    def latest(self, skip: int, count: int) -> list[Entry | DamagedEntry]:
        return self._read(rankings.latest, skip, count)

    def scores(self) -> Scores:
        return self._read(rankings.scores)

    def leaderboard(self, day: date) -> Leaderboard:
        return self._read(lambda db, _player: rankings.leaderboard(db, day))

    def played_rules(self) -> list[Rules]:
        return self._read(progress.played_rules)

    def progress(self, rules: Rules) -> Progress:
        return self._read(progress.under, rules)

    # Reviews and practice. `unreviewed_games` and `practice_positions` raise `StorageError`.

    def save_review(
        self, game_id: int, style: str, mistakes: Sequence[Mistake], *, cause: Kind | None = None
    ) -> None:
        """Keep a review's mistakes, the worst first, if the game is the player's own and finished."""
        self._write(practice.save_review, game_id, style, mistakes, cause)

    def answer_position(self, position: PracticePosition, correct: bool) -> None:
        self._write(practice.save_answer, position, correct)

    def unreviewed_games(
        self, style: str, count: int, rules: Rules | None = None, *, among: int = -1
    ) -> list[int]:
        """The ids of the player's own finished games that have no review, the last played first.

        With `among`, it looks no further back than so many games.
        """
        return self._read(practice.unreviewed, style, rules, among)[:count]

    def practice_positions(
        self, style: str, count: int, kind: Kind | None = None, rules: Rules | None = None
    ) -> list[PracticePosition]:
        return self._read(practice.positions, style, count, kind, rules)

    def due_count(self, style: str) -> int:
        """How many positions have never been answered, or were last answered wrongly."""
        return self._read_or(0, practice.due_count, style)

    def review_causes(self, style: str, count: int, rules: Rules | None = None) -> list[Kind | None]:
        """The main cause in each of the last reviewed games, the last played first."""
        return self._read_or([], practice.causes, style, count, rules)

    def _read(self, query: Callable[..., T], *arguments: Any) -> T:
        """Run `query(db, player_id, *arguments)` in a transaction that sees all that can be saved."""
        self.catch_up()
        try:
            with uninterrupted():
                self._sign_in()
                with self._database.read() as db:
                    return query(db, self.player_id, *arguments)
        finally:
            self._announce()  # a read may find that the database is damaged, or newer

    def _read_or(self, default: T, query: Callable[..., T], *arguments: Any) -> T:
        try:
            return self._read(query, *arguments)
        except StorageError:
            return default

    def _attempts(self, day: date) -> Iterator[Game]:
        """The attempts at a day's game: first the unsaved ones, and then those that can be read."""
        game_ids: list[int] = self._read_or([], finding.attempts, day)
        yield from [game for game in reversed(self._unsaved.games) if game.day == day]
        for game_id in game_ids:
            with suppress(StorageError):
                if game := self.load(game_id):
                    yield game

    def _daily(self, day: date) -> Game:
        """The unfinished attempt at a day's game, the one that ranks before any other, or else a new one."""
        attempts = list(self._attempts(day))
        if unfinished := [game for game in attempts if not game.ending]:
            return max(unfinished, key=lambda game: game.origin is Origin.DAILY)
        game = daily.new_game(day)
        attempted = self._read_or(False, finding.has_attempted, day)  # or else saving it will find out
        if attempts or attempted:
            game.become_repeat()
        return game

    def _unsaved_moves(self) -> int:
        total = 0
        for game in self._unsaved.games:
            stored = self._saved[game].position if game in self._saved else 0
            if game.timeline.rewritten_from is not None:
                stored = min(stored, game.timeline.rewritten_from)
            total += max(0, game.state.moves - stored)
        return total


def _read_own_game(db: sqlite3.Connection, player: int, game_id: int) -> tuple[Game, games.Saved] | None:
    return games.read(db, game_id) if finding.exists(db, player, game_id) else None


def _read_shown_game(db: sqlite3.Connection, player: int, game_id: int) -> Game | None:
    return games.read(db, game_id)[0] if finding.may_be_shown(db, game_id) else None
