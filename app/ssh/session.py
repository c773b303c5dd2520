"""One player's channel, relayed to and from their process, with back-pressure both ways."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable

import asyncssh

from ..storage import Player
from .child import ChildConfig
from .client_terminal import PtyRequest, usable_variables
from .limits import TokenBucket
from .load import SessionMeter
from .log import log
from .player_process import Outcome, PlayerProcess
from .state import ServerState

_BANNED = "The host has banned you from this server."
_CANNOT_START = "The server cannot start another game just now. Try again later."
_STOPPED = "Your game stopped unexpectedly. Connect again to go on."
# What a killed game had no time to send: no mouse, focus or paste reports, ordinary keys, the main screen,
# plain colours, line wrap and the cursor.
_RESTORE_TERMINAL = (
    b"\x1b[?1000l\x1b[?1002l\x1b[?1006l\x1b[?1004l\x1b[?2004l\x1b[<u\x1b[?1049l\x1b[0m\x1b[?7h\x1b[?25h"
)
_BURST_SECONDS = 8  # of input that is passed on at once
_BACKLOG_SECONDS = 64  # of input that may wait its turn
_RESIZE_COST = 32  # a resize repaints everything, so it counts as this many bytes typed
_RETRY_SECONDS = 0.05
_GOODBYE_SECONDS = 2  # for a client to read why it is being disconnected
_DRAINING_SECONDS = 30  # for a client to read the end of its game's output


class Session(asyncssh.SSHServerSession[bytes]):
    """Starts a player's process, relays its bytes, and ends it at a limit or a ban."""

    def __init__(
        self, server: ServerState, player: Player, address: str, on_start: Callable[[], None]
    ) -> None:
        self._server = server
        self._player = player
        self._on_start = on_start
        key = player.key if player.ranked else "no key"
        self._who = f"{player.name!r} ({key}) from {address}"
        self._loop = asyncio.get_running_loop()
        self._process: PlayerProcess | None = None
        self._full_screen = False
        self._bucket = TokenBucket(server.limits.input_rate, _BURST_SECONDS)
        self._backlog = bytearray()
        self._input_ended = False
        self._pauses = 0  # the channel's window and the socket can each be full
        self._retry: asyncio.TimerHandle | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._last_key = time.monotonic()
        self._end_reason: str | None = None
        self._meter = SessionMeter(server.load)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._connection = chan.get_connection()

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accept the request but run nothing, so that the client stays to read the refusal."""
        self._end_reason = "This server runs no commands. Connect without one to play."
        return True

    def session_started(self) -> None:
        self._on_start()
        log.info("arrived %s", self._who)
        pty = self._pty_request()
        if pty:
            self._check_size(pty.columns, pty.rows)
        self._end_if_banned()
        if self._end_reason or self._server.closing:
            self._finish(1)
        else:
            self._start_process(pty)

    def _pty_request(self) -> PtyRequest | None:
        if self._channel.get_terminal_type() is None:
            return None
        columns, rows, *_pixels = self._channel.get_terminal_size()
        return PtyRequest(columns, rows, self._channel.get_terminal_modes())

    def _start_process(self, pty: PtyRequest | None) -> None:
        variables = usable_variables(self._channel.get_environment_bytes(), self._channel.get_terminal_type())
        config = ChildConfig(self._server.folder, self._player, variables)
        try:
            self._process = PlayerProcess(self._server.forks, config, pty, self._relay, self._exited)
        except OSError as error:
            self._exited(Outcome(error=error.strerror or str(error)))
            return
        self._full_screen = not config.plain
        self._server.games[self._process] = self._end_if_banned
        self._check_idle()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._bucket.spend(_RESIZE_COST)
        self._check_size(width, height)
        if self._process and not self._end_reason:
            self._process.resize(width, height)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if len(self._backlog) + len(data) > self._server.limits.input_rate * _BACKLOG_SECONDS:
            self.flooded()
        elif not self._end_reason:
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
        for timer in (self._retry, self._idle):
            if timer:
                timer.cancel()
        if self._process:
            self._process.hang_up()
        if self._process or self._end_reason:
            reason = f": {self._end_reason}" if self._end_reason else ""
            log.info("left %s%s", self._who, reason)
        self._loop.call_later(_GOODBYE_SECONDS, self._connection.abort)

    def _end_if_banned(self) -> None:
        if self._player.key in self._server.club.banned_keys:
            self._end(_BANNED)

    def flooded(self) -> None:
        if self._end_reason:
            return
        self._end(f"Too much input (the limit is {self._server.limits.input_rate:,} bytes a second).")
        if not self._process:
            self._finish(1)

    def _feed(self) -> None:
        """Pass keys on. They wait while the client is not reading, as each would add to its output."""
        self._retry = None
        if not self._process:
            return
        allowed = self._bucket.available()
        if self._backlog and not self._pauses and allowed > 0:
            taken = self._process.type(bytes(self._backlog[:allowed]))
            self._bucket.spend(taken)
            del self._backlog[:taken]
            self._last_key = time.monotonic()
            if self._full_screen:
                self._meter.key_sent()
        if self._backlog:
            self._retry = self._loop.call_later(_RETRY_SECONDS, self._feed)
        elif self._input_ended:
            self._input_ended = False
            self._process.end_input()

    def _relay(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._meter.output_received()
        self._send(data, datatype)

    def _send(self, data: bytes, datatype: asyncssh.DataType = None) -> None:
        if not self._channel.is_closing():
            self._channel.write(data, datatype)

    def _check_size(self, columns: int, rows: int) -> None:
        limits = self._server.limits
        if columns > limits.max_columns or rows > limits.max_rows:
            self._end(f"Your window is too large (the limit is {limits.max_columns}x{limits.max_rows}).")

    def _check_idle(self) -> None:
        seconds = self._server.limits.idle_seconds
        assert self._process
        last_active = max(self._last_key, self._server.club.last_live_update(self._process.outcome.pid))
        left = last_active + seconds - time.monotonic()
        if left > 0:
            self._idle = self._loop.call_later(left, self._check_idle)
        else:
            self._end(f"No key for {seconds:,} seconds, so your place is freed.")

    def _end(self, reason: str) -> None:
        """End the game. Its reason is sent afterwards, as it would vanish with the game's screen."""
        if not self._end_reason:
            self._end_reason = reason
            self._backlog.clear()
            if self._process:
                self._process.end()

    def _exited(self, outcome: Outcome) -> None:
        if self._process:
            del self._server.games[self._process]
        killed = outcome.pid is not None and outcome.status is None
        if killed and self._full_screen:
            self._send(_RESTORE_TERMINAL)
        expected = self._end_reason or self._server.closing or self._channel.is_closing()
        if outcome.pid is None and not expected:
            log.error("cannot start a game: %s", outcome.error or "the fork server has ended")
            self._end_reason = _CANNOT_START
        elif (killed or outcome.error) and not expected:
            log.error("the game of %s has stopped: %s", self._who, outcome.error or "it was killed")
            self._end_reason = _STOPPED
        elif outcome.status:
            log.error("the game of %s has ended with status %d", self._who, outcome.status)
        self._finish(outcome.status or 0)

    def _finish(self, status: int) -> None:
        reason = self._end_reason
        if self._server.closing and not reason:
            reason = "The server is shutting down."
        if reason:
            line_end = "\n" if self._channel.get_terminal_type() is None else "\r\n"
            self._send(f"{reason}{line_end}".encode(), asyncssh.EXTENDED_DATA_STDERR)
        self._channel.exit(1 if self._end_reason else status)
        # A client that has stopped reading would never let the channel close.
        seconds = _GOODBYE_SECONDS if reason else _DRAINING_SECONDS
        self._loop.call_later(seconds, self._connection.abort)
