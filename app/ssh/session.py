"""One player's channel, relayed to and from their process, with back-pressure both ways."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Callable, Mapping

import asyncssh

from ..storage import Player
from .child import ChildConfig
from .limits import TokenBucket
from .player_process import PlayerProcess
from .state import ServerState, log

ACCEPTED_VARIABLES = ("COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE")
_VALUE = re.compile(r"[\w.@+-]{1,64}", re.ASCII)
_BANNED = "The host has banned you from this server."
_BURST_SECONDS = 8  # of input that is passed on at once
_BACKLOG_SECONDS = 64  # of input that may wait its turn
_RESIZE_COST = 32  # a resize repaints everything, so it counts as this many bytes typed
_PARTING_SECONDS = 2  # for a client to read why it is being disconnected
_DRAINING_SECONDS = 30  # for a client to read the end of its game's output


class Session(asyncssh.SSHServerSession[bytes]):
    """Starts a player's process, relays its bytes, and ends it at a limit or a ban."""

    def __init__(
        self, server: ServerState, player: Player, address: str, on_start: Callable[[], None]
    ) -> None:
        self._server, self._player, self._on_start = server, player, on_start
        self._who = f"{player.name!r} ({player.key if player.ranked else 'no key'}) from {address}"
        self._loop = asyncio.get_running_loop()
        self._process: PlayerProcess | None = None
        self._bucket = TokenBucket(server.limits.input_rate, _BURST_SECONDS)
        self._backlog = bytearray()
        self._input_ended = False
        self._pauses = 0  # the channel's window and the socket can each be full
        self._retry: asyncio.TimerHandle | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._last_key = time.monotonic()
        self._refusal: str | None = None
        self._count_output = server.load.counter()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._connection = chan, chan.get_connection()

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accept the request but run nothing, so that the client stays to read the refusal."""
        self._refusal = "This server runs no commands. Connect without one to play."
        return True

    def session_started(self) -> None:
        self._on_start()
        log.info("arrived %s", self._who)
        terminal = self._channel.get_terminal_type()
        size = None if terminal is None else self._channel.get_terminal_size()[:2]
        if size:
            self._check_size(*size)
        if self._player.key in self._server.club.banned:
            self._refusal = _BANNED
        if self._refusal or self._server.closing:
            self._finish(1)
            return
        sent = {
            name.decode("latin-1"): it.decode("latin-1")
            for name, it in self._channel.get_environment_bytes().items()
        }
        config = ChildConfig(self._server.folder, self._player, _usable(sent | {"TERM": terminal or "dumb"}))
        try:
            self._process = PlayerProcess(config, size, self._output, self._exited, self._server.processes)
        except OSError as error:
            log.error("cannot start a game: %s", error.strerror)
            self._end("The server cannot start another game just now. Try again later.")
        else:
            self._server.ban_checks.add(self._end_if_banned)
            self._check_idle()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._bucket.spend(_RESIZE_COST)
        if self._check_size(width, height) and self._process:
            self._process.resize(width, height)
        elif self._refusal and self._process:
            self._process.end()

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if len(self._backlog) + len(data) > self._server.limits.input_rate * _BACKLOG_SECONDS:
            self.flooded()
        elif not self._refusal:
            self._backlog += data
            if not self._retry:
                self._feed()

    def eof_received(self) -> bool:
        self._input_ended = True
        if not self._retry:
            self._feed()
        return True  # the last answers have yet to be sent

    def pause_writing(self) -> None:
        self._pauses += 1
        if self._process:
            self._process.set_reading(False)

    def resume_writing(self) -> None:
        self._pauses = max(0, self._pauses - 1)
        if self._process and not self._pauses:
            self._process.set_reading(True)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.ban_checks.discard(self._end_if_banned)
        for timer in (self._retry, self._idle):
            if timer:
                timer.cancel()
        if self._process:
            self._process.hang_up()
        if self._process or self._refusal:
            log.info("left %s%s", self._who, f": {self._refusal}" if self._refusal else "")
        self._loop.call_later(_PARTING_SECONDS, self._connection.abort)

    def _end_if_banned(self) -> None:
        if self._player.key in self._server.club.banned:
            self._end(_BANNED)

    def flooded(self) -> None:
        self._end(f"Too much input (the limit is {self._server.limits.input_rate:,} bytes a second).")

    def _feed(self) -> None:
        """Pass keys on. They wait while the client is not reading, as each would add to its output."""
        self._retry = None
        if not self._process:
            return
        if self._backlog and not self._pauses and (allowed := self._bucket.available()) > 0:
            taken = self._process.type(bytes(self._backlog[:allowed]))
            self._bucket.spend(taken)
            del self._backlog[:taken]
            self._last_key = time.monotonic()
        if self._backlog:
            self._retry = self._loop.call_later(0.05, self._feed)
        elif self._input_ended:
            self._input_ended = False
            self._process.end_input()

    def _output(self, data: bytes, datatype: asyncssh.DataType = None) -> None:
        if not self._channel.is_closing():
            self._channel.write(data, datatype)
            self._count_output()

    def _check_size(self, columns: int, rows: int) -> bool:
        limits = self._server.limits
        if columns > limits.max_columns or rows > limits.max_rows:
            self._refusal = f"Your window is too large (the limit is {limits.max_columns}x{limits.max_rows})."
        return not self._refusal

    def _check_idle(self) -> None:
        seconds = self._server.limits.idle_seconds
        if (left := self._last_key + seconds - time.monotonic()) > 0:
            self._idle = self._loop.call_later(left, self._check_idle)
        else:
            self._end(f"No key for {seconds:,} seconds, so your place is freed.")

    def _end(self, refusal: str) -> None:
        """End the game and then say why: words sent before it restores the terminal would vanish."""
        if not self._refusal:
            self._refusal = refusal
            self._backlog.clear()
            if self._process:
                self._process.end()
            else:
                self._finish(1)

    def _exited(self, status: int) -> None:
        self._finish(status)
        self._server.club.remove_dead_windows()

    def _finish(self, status: int) -> None:
        closing = "The server is shutting down." if self._server.closing else None
        if parting := self._refusal or closing:
            line_end = "\n" if self._channel.get_terminal_type() is None else "\r\n"
            self._output(f"{parting}{line_end}".encode(), asyncssh.EXTENDED_DATA_STDERR)
        self._channel.exit(1 if self._refusal else status)
        # A client that has stopped reading would never let the channel close.
        patience = _PARTING_SECONDS if parting else _DRAINING_SECONDS
        self._loop.call_later(patience, self._connection.abort)


def _usable(variables: Mapping[str, str]) -> dict[str, str]:
    names = ("TERM", *ACCEPTED_VARIABLES)
    return {name: value for name, value in variables.items() if name in names and _VALUE.fullmatch(value)}
