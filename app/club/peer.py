"""One connection to the hub: reading its requests, and sending it what has changed."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from ..engine import State
from . import wire
from .hub import Window
from .snapshot import Snapshot
from .view import ClubView

if TYPE_CHECKING:
    from .service import ClubService


class Peer(asyncio.Protocol):
    """The hub's end of one connection: a window's, or the host's command's."""

    def __init__(self, service: ClubService) -> None:
        self.window: Window | None = None
        self._service = service
        self._lines = wire.LineBuffer()
        self._sent = ClubView()
        self._paused = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=0)
        self._service.connected(self)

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
