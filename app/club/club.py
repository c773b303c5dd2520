"""The club as one player's front end uses it."""

import asyncio
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..engine import Direction, Rules, State
from ..game import Game, Origin, Record, daily
from ..language import _, format_count
from ..storage import Store
from . import wire
from .errors import UNAVAILABLE, RefusedError
from .view import ClubView

UNWATCHED_SECONDS = 3  # between reports of a board that nobody watches


class Club:
    """One window's part in the club: the player is online until it is closed.

    A method that the player asks for raises `ClubError` if it is refused, and otherwise `view` shows its
    result by the time it returns. Methods that only stop or show something never raise it.
    """

    def __init__(self, folder: Path, store: Store) -> None:
        self.player_id = store.player_id
        self._store = store
        self.view = ClubView()
        self.listeners: set[Callable[[ClubView], object]] = set()
        """Each is called with `view` whenever that changes."""
        self._loop: asyncio.AbstractEventLoop | None = None
        self._state: State | None = None
        self._report: asyncio.TimerHandle | None = None
        try:
            self._link = wire.Link(folder)
        except OSError as error:
            raise RefusedError(UNAVAILABLE) from error
        self._ask("arrive", store.player_id, store.name, store.settings.watchable, os.getpid())

    def close(self) -> None:
        self.stop_listening()
        self._link.close()

    def listen(self, listener: Callable[[ClubView], object]) -> None:
        """Keep `view` fresh in the running event loop, and add the first listener."""
        self.listeners.add(listener)
        self._loop = asyncio.get_running_loop()
        if self.view.connected:
            self._loop.add_reader(self._link, self._read)

    def stop_listening(self) -> None:
        if self._report:
            self._report.cancel()
        if self._loop and self.view.connected and not self._loop.is_closed():
            self._loop.remove_reader(self._link)
        self.listeners.clear()
        self._loop = None
        self._report = None

    @property
    def welcome(self) -> str:
        return _("Welcome to the tui2048 club, {name}.").format(name=self._store.name)

    def greeting(self) -> list[str]:
        """The welcome and, if anyone has scored in today's daily, who leads it."""
        best = self._store.leader(daily.today())
        if not best:
            return [self.welcome]
        leader = _("{name} leads today's daily game with {score}.")
        return [self.welcome, leader.format(name=best.player, score=format_count(best.score))]

    def show(self, state: State) -> None:
        """Say which board the player has on screen. Call it at every change: it never waits."""
        if state is self._state:
            return
        is_first = self._state is None
        self._state = state
        if not self._report:
            self._report_in(0 if is_first or self.view.watchers else UNWATCHED_SECONDS)

    # The lobby, and watching

    def show_lobby(self, shown: bool) -> None:
        """Whether `view.lobby` is wanted, as keeping it fresh takes time."""
        self._tell("show_lobby", shown)

    def watch(self, player_id: int) -> None:
        """Watch a player's game or, if they are racing, follow their race."""
        self._ask("watch", player_id)

    def stop_watching(self) -> None:
        self._tell("stop_watching")

    def set_watchable(self, watchable: bool) -> None:
        """Let others watch or not, in all the player's windows and on later visits."""
        self._store.remember(watchable=watchable)
        self._tell("set_watchable", watchable)

    # Races

    def open_race(self, rules: Rules) -> None:
        """Open and join a race to the tile `rules.target`."""
        self._ask("open_race", rules)

    def join_race(self, race_id: int) -> None:
        self._ask("join_race", race_id)

    def follow_race(self, race_id: int) -> None:
        """Show a race's standings, or its result, without taking part."""
        self._ask("follow_race", race_id)

    def start_race(self) -> None:
        self._ask("start_race")

    def move(self, direction: Direction) -> bool:
        """A move in the race. False if nothing moves that way, or the race is not running."""
        return bool(self._ask("move", direction))

    def give_up(self) -> None:
        """Stop racing, and go on following the race."""
        self._tell("give_up")

    def leave_race(self) -> None:
        """Stop showing the race, as if the line had dropped: once it has started, a racer can rejoin."""
        self._tell("leave_race")

    def rematch(self) -> None:
        """Join the next race of the series."""
        self._ask("rematch")

    def race_game(self, player_id: int) -> Game:
        """A racer's game in `view.race`, as a copy that is not saved. It is refused until the end."""
        rules, seed, moves = self._ask("record", player_id)
        return Game.from_record(Record(wire.decode_rules(rules), seed, None, moves), origin=Origin.RACE)

    # Talking to the hub

    def _ask(self, *request: object) -> Any:
        """Send a request and wait for its answer, which is quick: the hub's loop never waits."""
        messages: list[dict[str, Any]] = []
        replies: list[dict[str, Any]] = []
        try:
            self._link.send(*request)
            while not replies:
                messages += self._link.receive()
                replies = [message for message in messages if "answer" in message or "refused" in message]
        except OSError as error:
            self._disconnect()
            raise RefusedError(UNAVAILABLE) from error
        self._update(messages)
        if refusal := replies[0].get("refused"):
            raise RefusedError(refusal["template"], **refusal["fields"])
        return replies[0]["answer"]

    def _tell(self, *request: object) -> None:
        with suppress(RefusedError):
            self._ask(*request)

    def _read(self) -> None:
        try:
            messages = self._link.receive(socket.MSG_DONTWAIT)
        except BlockingIOError:
            pass  # `_ask` has read it meanwhile
        except OSError:
            self._disconnect()
        else:
            self._update(messages)

    def _update(self, messages: list[dict[str, Any]]) -> None:
        """Take the last value of each field, so that a window that has fallen behind skips to the latest."""
        changes: dict[str, Any] = {}
        for message in messages:
            changes |= message.get("view", {})
        if changes:
            self._set_view(replace(self.view, **wire.decode_fields(ClubView, changes)))

    def _set_view(self, view: ClubView) -> None:
        has_new_watcher = view.watchers > self.view.watchers
        self.view = view
        if self._report and has_new_watcher:
            self._report_in(0)
        for listener in list(self.listeners):
            listener(self.view)

    def _disconnect(self) -> None:
        """The hub has gone. The player's own game goes on without it."""
        if self._loop and self.view.connected:
            self._loop.remove_reader(self._link)
        self._link.close()
        self._set_view(ClubView(connected=False, notices=self.view.notices))

    def _report_in(self, seconds: float) -> None:
        if self._report:
            self._report.cancel()
        if self._loop:
            self._report = self._loop.call_later(seconds, self._report_state)
        else:
            self._report_state()

    def _report_state(self) -> None:
        self._report = None
        with suppress(OSError):  # the next read finds that the hub has gone
            self._link.send("show", self._state)
