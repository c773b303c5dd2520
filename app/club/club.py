"""The club as one player's front end uses it."""

from __future__ import annotations

import asyncio
import sqlite3
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..engine import Direction, Rules, State
from ..game import Game, daily
from ..storage import Store
from . import online, race_views, races, strings, upkeep
from .database import ClubDatabase, reporting_faults
from .errors import ClubError, UnavailableError
from .pipes import WakePipe
from .view import ClubView, Greeting, Lobby, Phase, Watching

UNWATCHED_SECONDS = 2  # between writes of a board that nobody watches
POLL_SECONDS = 1  # between looks at others' scores, in the lobby or a race
_RETRY_SECONDS = 0.1


class Club:
    """One window's part in the club: the player is online until it is closed.

    A method that the player asks for raises `ClubError` if it is refused; otherwise `view` shows its result
    by the time it returns. The others never raise it.
    """

    def __init__(self, folder: Path, store: Store) -> None:
        self.player_id = store.player_id
        self.view = ClubView()
        self._store = store
        self._window = races.Window(uuid.uuid4().hex, store.player_id, store.name)
        self._on_change: Callable[[ClubView], object] = lambda view: None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._poll: asyncio.TimerHandle | None = None
        self._publishing: asyncio.TimerHandle | None = None
        self._state: State | None = None
        self._in_lobby = False
        self._watched: tuple[int, Watching] | None = None
        self._race_games: dict[int, Game] = {}
        with ExitStack() as opened, reporting_faults():
            self._database = ClubDatabase(folder)
            opened.callback(self._database.close)
            self._pipe = WakePipe(self._database.pipes / self._window.id)
            opened.callback(self._pipe.close)
            with self._database.change(self.player_id) as db:
                online.arrive(db, self._window.id, self.player_id, store.name, store.settings.watchable)
                self._heard: int = db.execute("SELECT coalesce(max(id), 0) FROM messages").fetchone()[0]
            self._opened = opened.pop_all()
        self.refresh()

    def __enter__(self) -> Club:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop_listening()
        with self._opened, suppress(UnavailableError):
            upkeep.remove_window(self._database, self._window.id, self.player_id)

    def listen(self, on_change: Callable[[ClubView], object]) -> None:
        """Keep `view` fresh in the running event loop, and call back with it whenever it changes."""
        self._on_change, self._loop = on_change, asyncio.get_running_loop()
        self._loop.add_reader(self._pipe, self.refresh)
        self.refresh()

    def stop_listening(self) -> None:
        for timer in (self._poll, self._publishing):
            if timer:
                timer.cancel()
        if self._loop and not self._loop.is_closed():
            self._loop.remove_reader(self._pipe)
        self._on_change, self._loop, self._poll, self._publishing = lambda view: None, None, None, None

    def greeting(self) -> Greeting:
        count = 1
        with suppress(UnavailableError), self._database.read() as db:
            count = len(online.player_ids(db))
        best = self._store.leader(daily.today())
        leader, score = (best.player, best.score) if best else (None, 0)
        return Greeting(self._window.name, count, leader, score)

    def show(self, state: State) -> None:
        """Say which board the player has on screen. Call it at every change: it writes nothing itself."""
        if state is not self._state:
            first, self._state = self._state is None, state
            if not self._publishing:
                self._publish_in(0 if first or self.view.watchers else UNWATCHED_SECONDS)

    # The lobby, and watching

    def show_lobby(self, shown: bool) -> None:
        """Whether `view.lobby` is wanted, as keeping it fresh takes time."""
        self._in_lobby = shown
        self.refresh()

    def watch(self, player_id: int) -> None:
        if player_id == self.player_id:
            raise ClubError(strings.WATCHING_YOURSELF)
        with self._changing() as db:
            if not (name := online.name_of(db, player_id)):
                raise ClubError(strings.NOT_ONLINE)
            first = online.watching(db, player_id, Watching(name, None))
            if not first.board:
                raise ClubError(first.reason)
            online.set_watching(db, self._window.id, player_id)
            self._watched = player_id, first

    def stop_watching(self) -> None:
        self._watched = None
        with suppress(UnavailableError), self._changing() as db:
            online.set_watching(db, self._window.id, None)

    def set_watchable(self, watchable: bool) -> None:
        """Let others watch or not, in all the player's windows and on later visits."""
        with self._changing() as db:
            online.set_watchable(db, self.player_id, watchable)
        self._store.remember(watchable=watchable)

    # Races

    def open_race(self, rules: Rules) -> None:
        """Open and join a race to the tile `rules.target`."""
        with self._changing() as db:
            races.open_race(db, self._window, rules)

    def join_race(self, race_id: int) -> None:
        with self._changing() as db:
            races.join(db, self._window, race_id)

    def start_race(self) -> None:
        with self._changing() as db:
            races.start(db, self._window)

    def move(self, direction: Direction) -> bool:
        """A move in the race. False if nothing moves that way, or the race is not running."""
        with self._database.write() as db:
            moved = races.move(db, self._window, direction)
            own = races.of_window(db, self._window.id)
        # Only the end wakes the rivals. They poll for scores, or each of eight would redraw for all eight.
        if moved and own and own["over"]:
            self._database.wake_concerned(self.player_id)
        self.refresh()
        return moved

    def leave_race(self) -> None:
        with self._changing() as db:
            races.leave(db, self._window)

    def step_out_of_race(self) -> None:
        """Stop showing the race, as if the line had dropped: once it has started, the player can rejoin."""
        if self.view.race:
            with suppress(UnavailableError), self._changing() as db:
                races.drop(db, self._window.id)

    def rematch(self) -> None:
        with self._changing() as db:
            races.rematch(db, self._window)

    @property
    def race_game(self) -> Game | None:
        """The player's game in `view.race`, to replay or review. There is none until the race is over."""
        return self._race_games.get(self.view.race.id) if self.view.race else None

    # Keeping the view fresh

    def refresh(self) -> None:
        """Bring `view` up to date. After `listen` this happens by itself."""
        self._pipe.drain()
        before = self.view
        with suppress(UnavailableError):
            upkeep.end_abandoned_races(self._database)
            with self._database.read() as db:
                self.view = self._read_view(db)
            upkeep.store_race_games(self._database, self._window, self._store, self._race_games)
        if self._publishing and self.view.watchers > before.watchers:
            self._publish_in(0)
        self._plan_poll()
        if self.view != before:
            self._on_change(self.view)

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        upkeep.end_abandoned_races(self._database)
        with self._database.change(self.player_id) as db:
            yield db
        self.refresh()

    def _read_view(self, db: sqlite3.Connection) -> ClubView:
        if self._watched:
            self._watched = self._watched[0], online.watching(db, *self._watched)
        own, unfinished = races.of_window(db, self._window.id), races.unfinished(db, self.player_id)
        said = db.execute("SELECT id, text FROM messages WHERE id > ? ORDER BY id", (self._heard,)).fetchall()
        self._heard = said[-1]["id"] if said else self._heard
        missed = [it for it in races.unstored(db, self._window) if it["race"] not in self._race_games]
        news = [strings.FROM_THE_HOST.format(text=it["text"]) for it in said]
        news += [race_views.result(db, it) for it in missed if not it["window"]]
        return ClubView(
            busy=bool(db.execute("SELECT busy FROM server").fetchone()[0]),
            watchable=online.is_watchable(db, self.player_id),
            watchers=len(set(online.watchers(db, self.player_id).values())),
            messages=(*self.view.messages, *news),
            lobby=Lobby(online.players(db), race_views.in_lobby(db)) if self._in_lobby else None,
            watching=self._watched[1] if self._watched else None,
            race=race_views.with_board(db, own, self.view.race) if own else None,
            rejoin=unfinished["race"] if unfinished and unfinished["window"] != self._window.id else None,
        )

    def _plan_poll(self) -> None:
        if self._poll:
            self._poll.cancel()
            self._poll = None
        race = self.view.race
        if self._loop and (self._in_lobby or self.view.rejoin or (race and race.phase is not Phase.OVER)):
            # A list of a hundred players costs as much to redraw as four moves.
            seconds = POLL_SECONDS * (2 if self._in_lobby and self.view.busy else 1)
            delay = 1 - time.time() % 1 if race and race.countdown else seconds
            self._poll = self._loop.call_later(delay, self.refresh)

    def _publish_in(self, seconds: float) -> None:
        if self._publishing:
            self._publishing.cancel()
        if self._loop:
            self._publishing = self._loop.call_later(seconds, self._publish)
        else:
            self._publish()

    def _publish(self) -> None:
        assert self._state
        self._publishing = None
        try:
            with self._database.write(wait=False) as db:
                online.publish(db, self._window.id, self._state)
                watchers = online.watchers(db, self.player_id)
        except UnavailableError:
            if self._loop:
                self._publish_in(_RETRY_SECONDS if self.view.watchers else UNWATCHED_SECONDS)
        else:
            self._database.wake(watchers)
