"""The hub in the server's event loop: its socket, its timers and its files.

That loop relays every player's keys, so nothing here waits. The database is used from one thread, and a
window that does not read is sent nothing more until it does.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, cast

from ..engine import Direction, State
from ..storage import StorageError
from . import release_2, wire
from .archive import Archive
from .errors import ClubError, RefusedError
from .folder import SOCKET
from .hub import RESULTS_LISTED, Hub, Window
from .journal import Journals
from .race import Race
from .snapshot import Snapshot
from .view import ClubView

T = TypeVar("T")
log = logging.getLogger("tui2048.serve")

SCORES_SECONDS = 1  # between updates of others' scores, or each of eight racers would redraw for all eight
RETRY_SECONDS = 2  # between attempts to store a result
# The methods of `Hub` that a window calls by name, with arguments that need no decoding.
_PLAIN_REQUESTS = (
    "show_lobby",
    "watch",
    "stop_watching",
    "set_watchable",
    "join_race",
    "follow_race",
    "start_race",
    "give_up",
    "leave_race",
    "rematch",
)


@asynccontextmanager
async def serving(
    folder: Path,
    *,
    max_games: int | None = None,
    hub: Hub | None = None,
) -> AsyncIterator["ClubService"]:
    """Run the club of a server's folder. It raises `ClubError` or `StorageError` if it cannot start."""
    with suppress(OSError), closing(wire.Link(folder, timeout=1)):
        raise ClubError(f"Another server is running in {folder}.")
    async with AsyncExitStack() as stack:
        service = ClubService(folder, hub or Hub(), Archive(folder, max_games))
        stack.push_async_callback(service.close)
        try:
            # The socket comes first, so that a ban that is made while the bans are read waits in its queue.
            listener = stack.enter_context(wire.listen(folder))
            stack.callback((folder / SOCKET).unlink, missing_ok=True)
            await service.restore()
        except OSError as error:
            raise ClubError(f"The club cannot use {folder}: {error.strerror}.") from error
        loop = asyncio.get_running_loop()
        server = await loop.create_unix_server(lambda: Peer(service), sock=listener, backlog=1024)
        stack.callback(server.close)
        yield service


class Peer(asyncio.Protocol):
    """The hub's end of one connection: a window's, or the host's command's."""

    def __init__(self, service: "ClubService") -> None:
        self.window: Window | None = None
        self.pid: int | None = None
        self.last_live_update = 0.0
        """When the game or the race that its window follows last changed, by `time.monotonic`."""
        self._service = service
        self._lines = wire.LineBuffer()
        self._sent = ClubView()
        self._paused = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=0)
        self._service.peers.add(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._service.disconnected(self)

    def data_received(self, data: bytes) -> None:
        for request in self._lines.feed(data):
            self._service.handle(self, request)

    def pause_writing(self) -> None:
        self._paused = True

    def resume_writing(self) -> None:
        self._paused = False
        self.update(Snapshot(self._service.hub))

    def close(self) -> None:
        self._transport.abort()

    def update(self, snapshot: Snapshot) -> None:
        """Send what has changed in the window's view, unless it has yet to read what it was last sent."""
        if not self._paused:
            self._send(self._changes(snapshot))

    def reply(self, snapshot: Snapshot, reply: dict[str, object]) -> None:
        self._send(self._changes(snapshot) + wire.encode(reply))

    def reply_with_board(self, state: State | None) -> None:
        """Send the board alone, as the standings take longer to send and to draw."""
        self._sent = replace(self._sent, race_state=state)
        self._send(wire.encode({"view": {"race_state": state}, "answer": True}))

    def _changes(self, snapshot: Snapshot) -> bytes:
        if not self.window:
            return b""
        sent = vars(self._sent)
        self._sent = snapshot.view(self.window)
        changes = {name: value for name, value in vars(self._sent).items() if value != sent[name]}
        if "watching" in changes or "race" in changes:
            self.last_live_update = time.monotonic()
        lobby = b""
        if changes.get("lobby"):
            del changes["lobby"]
            lobby = snapshot.lobby_message
        if not changes:
            return lobby
        return wire.encode({"view": changes}) + lobby

    def _send(self, messages: bytes) -> None:
        if messages and not self._transport.is_closing():
            self._transport.write(messages)


class ClubService:
    """Carries requests to the hub, and its changes to the windows, the journals and the database."""

    def __init__(self, folder: Path, hub: Hub, archive: Archive) -> None:
        self.hub = hub
        self.peers: set[Peer] = set()
        self.banned_keys: set[str] = set()
        self.on_ban: Callable[[], object] = lambda: None
        self._folder = folder
        self._archive = archive
        self._journals = Journals(folder)
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="club")
        self._arrivals: set[int] = set()
        self._storing: asyncio.Task[None] | None = None
        self._next_change: asyncio.TimerHandle | None = None
        self._next_scores: asyncio.TimerHandle | None = None
        self._journals_fail = False
        self._closed = False

    async def restore(self) -> None:
        """Take up the bans, the results and the races that an earlier server left."""
        await self._in_thread(self._archive.forget_guests)
        release_2.migrate(self._folder, self._journals)
        journaled = self._journals.read()
        bans = await self._in_thread(self._archive.bans)
        results = await self._in_thread(self._archive.results, RESULTS_LISTED)
        numbers = await self._in_thread(self._archive.numbers)
        for race in journaled:
            if race.number in numbers:
                self._journals.remove(race)
        self.banned_keys = set(bans.values())
        self.hub.banned = set(bans)
        self.hub.last_number = max(numbers, default=0)
        self.hub.restore(results, [race for race in journaled if race.number not in numbers])
        self._publish()

    async def close(self) -> None:
        """Stop. A result that is not yet stored stays in its journal for the next server."""
        self._closed = True
        for pending in (self._storing, self._next_change, self._next_scores):
            if pending:
                pending.cancel()
        for peer in list(self.peers):
            peer.close()
        await self._in_thread(self._archive.close)
        self._thread.shutdown()

    def set_load(self, level: int) -> None:
        """Tell every window how hard the server is working."""
        self.hub.load = level
        self._publish()

    def last_live_update(self, pid: int | None) -> float:
        """When a player's process was last sent live play to show. Watching that is not being idle."""
        return max((peer.last_live_update for peer in self.peers if peer.pid == pid), default=0)

    # Requests

    def disconnected(self, peer: Peer) -> None:
        """However a player's process ends, its socket closes."""
        self.peers.discard(peer)
        if peer.window:
            self.hub.depart(peer.window)
            self._publish()

    def handle(self, peer: Peer, request: list[Any]) -> None:
        """Answer a request. Boards and moves take a quicker path, as they come at every key."""
        if self.hub.advance():
            self._publish()
        match request:
            case ["show", state] if peer.window:
                self._show(peer.window, state)
            case ["move", direction] if peer.window:
                self._move(peer, peer.window, Direction(direction))
            case _:
                try:
                    reply = {"answer": self._answer(peer, request)}
                except RefusedError as error:
                    reply = {"refused": error.sentence}
                self._publish(peer, reply)

    def _show(self, window: Window, fields: list[Any]) -> None:
        is_first = window.state is None
        self.hub.show(window, wire.decode_state(fields))
        if is_first:
            self._publish()  # those who were watching before the player reconnected can see again
            return
        snapshot = Snapshot(self.hub)
        for peer in self.peers:
            if peer.window and peer.window.watched and peer.window.watched.player == window.player:
                peer.update(snapshot)
        self._scores_changed()

    def _move(self, peer: Peer, window: Window, direction: Direction) -> None:
        race = window.race
        if not race or not self.hub.move(window, direction):
            peer.reply(Snapshot(self.hub), {"answer": False})
        elif race.is_playing(window.player):
            self._write_journal(race)
            peer.reply_with_board(Snapshot(self.hub).race_state(window))
            self._scores_changed()
        else:
            self._publish(peer, {"answer": True})

    def _answer(self, peer: Peer, request: list[Any]) -> object:
        match request:
            case ["online"]:
                return [player for player in self.hub.windows if player not in self.hub.banned]
            case ["say", str(text)]:
                self.hub.say(text)
                return len(self.hub.windows)
            case ["ban", int(player), str(key), bool(banned)]:
                self._set_banned(player, key, banned)
            case ["arrive", int(player), str(name), bool(watchable), int(pid)] if not peer.window:
                peer.window = self.hub.arrive(player, name, watchable)
                peer.pid = pid
                self._arrivals.add(player)
            case ["open_race", rules] if peer.window:
                self.hub.open_race(peer.window, wire.decode_rules(rules))
            case ["record", int(player)] if peer.window:
                record = self.hub.record(peer.window, player)
                return [record.rules, record.seed, record.moves]
            case [str(method), *arguments] if peer.window and method in _PLAIN_REQUESTS:
                getattr(self.hub, method)(peer.window, *arguments)
            case _:
                raise ValueError(f"Unknown request: {request!r}")
        return None

    def _set_banned(self, player: int, key: str, banned: bool) -> None:
        self.hub.set_banned(player, banned)
        if banned:
            self.banned_keys.add(key)
        else:
            self.banned_keys.discard(key)
        self.on_ban()

    # After a change

    def _publish(self, asker: Peer | None = None, reply: dict[str, object] | None = None) -> None:
        """Pass the hub's changes on to the journals, the windows and the database."""
        if self._closed:
            return
        self.hub.advance()
        for race in (*self.hub.races.values(), *self.hub.unsaved):
            self._write_journal(race)
        snapshot = Snapshot(self.hub)
        if asker and reply:
            asker.reply(snapshot, reply)
        for peer in self.peers:
            if peer is not asker:
                peer.update(snapshot)
        self._plan_next_change()
        if not self._storing and (self.hub.unsaved or self._arrivals):
            self._storing = self._loop.create_task(self._keep_storing())

    def _plan_next_change(self) -> None:
        if self._next_change:
            self._next_change.cancel()
        now = self.hub.clock()
        if times := [race.next_change(now) for race in self.hub.races.values()]:
            self._next_change = self._loop.call_later(min(times) - now, self._publish)

    def _scores_changed(self) -> None:
        if not self._next_scores:
            # A list of a hundred players costs as much to redraw as four moves.
            seconds = SCORES_SECONDS * (1 + self.hub.load)
            self._next_scores = self._loop.call_later(seconds, self._send_scores)

    def _send_scores(self) -> None:
        self._next_scores = None
        snapshot = Snapshot(self.hub)
        for peer in self.peers:
            if peer.window and (peer.window.in_lobby or peer.window.race in self.hub.races.values()):
                peer.update(snapshot)

    def _write_journal(self, race: Race) -> None:
        """On a full disk the race goes on, and the journal catches up when it can."""
        if race.started is None:
            return
        try:
            self._journals.write(race)
        except OSError as error:
            if not self._journals_fail:
                log.error("races cannot be kept for a restart: %s", error.strerror)
            self._journals_fail = True
        else:
            self._journals_fail = False

    # The database

    async def _keep_storing(self) -> None:
        """Try until all is stored. The same error is logged only once."""
        last_error = None
        try:
            while self.hub.unsaved or self._arrivals:
                try:
                    await self._store_next()
                except StorageError as error:
                    if str(error) != last_error:
                        log.error("results wait to be stored: %s", error)
                    last_error = str(error)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._storing = None

    async def _store_next(self) -> None:
        """Store a result or, when none is left, hand a player who has arrived what was waiting for them."""
        if self.hub.unsaved:
            race = self.hub.unsaved[0]
            await self._in_thread(self._archive.save, race)
            self.hub.unsaved.remove(race)
            with suppress(OSError):  # the next server would find it stored, and remove it
                self._journals.remove(race)
            return
        player = next(iter(self._arrivals))
        if player in self.hub.windows:
            missed = await self._in_thread(self._archive.collect, player)
            for race in missed:
                self.hub.tell_result(race, player)
            if missed:
                self._publish()
        self._arrivals.discard(player)

    async def _in_thread(self, work: Callable[..., T], *arguments: object) -> T:
        return await self._loop.run_in_executor(self._thread, work, *arguments)
