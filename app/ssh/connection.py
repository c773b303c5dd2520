"""One connection: whether there is room for it, and who it is."""

from __future__ import annotations

import asyncio
import unicodedata
import uuid
from typing import ClassVar

import asyncssh

from ..storage import Player
from .keys import authorized_keys
from .limits import ServeError, TokenBucket
from .session import Session
from .state import ServerState, log

MAX_NAME = 16
MAX_KEYS = 100  # that a client may offer: an agent offers all that it holds
_BAD_NAME = "That user name is too long, or is not UTF-8. Choose another, as in: ssh ann@HOST"
_PRIVATE = (
    "This is a private tui2048 server: only its members' keys are admitted.\n"
    "To offer just one key: ssh -o IdentitiesOnly=yes -i FILE\n"
)
_REFUSAL_SECONDS = 3  # time for a refused client to get far enough to be told why
_MOST_REFUSING = 32
_TRAFFIC = 64  # raw bytes allowed for each byte typed: a key alone in its packet is about that


def display_name(user_name: str) -> str:
    """A short, printable name. It has no `#`, as lists add one with the player's number."""
    name = unicodedata.normalize("NFKC", user_name)
    return "".join(it for it in name if it.isprintable() and it != "#").strip()[:MAX_NAME] or "player"


def accept_any_name() -> None:
    """Replace asyncssh's check of user names, which refuses emoji and much else in words of its own.

    It has no option for this. A name here is only for display, and signatures cover the bytes as sent.
    """
    vars(asyncssh.connection).update(
        saslprep=display_name, IllegalUserName=lambda _: asyncssh.IllegalUserName(_BAD_NAME)
    )


class Connection(asyncssh.SSHServer):
    """Admits and identifies one client. asyncssh refuses what is not overridden here, such as forwarding."""

    _refusing: ClassVar[set[Connection]] = set()

    def __init__(self, server: ServerState) -> None:
        self._server = server
        self._key: asyncssh.SSHKey | None = None
        self._has_key = False
        self._player: Player | None = None
        self._session: Session | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address: str = conn.get_extra_info("peername")[0]
        self._no_room = self._server.arrive(self._address)
        seconds = self._server.limits.login_seconds
        if self._no_room:
            # It takes no place, or those being turned away would keep out those who could come in.
            self._server.depart(self._address)
            self._refusing.add(self)
            seconds = _REFUSAL_SECONDS if len(self._refusing) <= _MOST_REFUSING else 0
        late = self._no_room or f"Too slow to log in (the limit is {seconds} seconds)."
        self._deadline = asyncio.get_running_loop().call_later(seconds, self._refuse, late)
        self._limit_traffic()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._refusing.discard(self)
        if not self._no_room:
            self._server.depart(self._address)

    def begin_auth(self, username: str) -> bool:
        if self._no_room:
            self._refuse(self._no_room)
        elif self._server.authorized_keys:
            self._connection.send_auth_banner(_PRIVATE)
        return True

    def public_key_auth_supported(self) -> bool:
        return not self._no_room

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Whether a key may log in. asyncssh checks its signature next, so the last to pass is the one."""
        self._has_key = True
        admitted = self._admits(key)
        self._key = key if admitted else None
        return admitted

    def validate_ca_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._has_key = True
        return False  # the client goes on to offer the certificate's own key

    def kbdint_auth_supported(self) -> bool:
        """Whether a guest may log in, with no question asked. Clients try this after all their keys."""
        return not (self._no_room or self._has_key or self._server.authorized_keys)

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return self.kbdint_auth_supported()

    def auth_completed(self) -> None:
        most = self._server.limits.max_games
        if self._key:
            name = display_name(self._connection.get_extra_info("username"))
            self._player = Player(self._key.get_fingerprint(), name, max_games=most)
        else:
            self._player = Player(uuid.uuid4().hex, "guest", ranked=False, max_games=most)

    def session_requested(self) -> Session | bool:
        if self._session or not self._player:
            return False  # one game to a connection, so that the limits on connections are limits on games
        self._session = Session(self._server, self._player, self._address, on_start=self._deadline.cancel)
        return self._session

    def _admits(self, key: asyncssh.SSHKey) -> bool:
        if not self._server.authorized_keys:
            return True
        try:  # read at every login, so that a member is added or removed with no restart
            members = authorized_keys(self._server.authorized_keys)
        except ServeError as error:
            log.error("%s", error)
            return False
        return any(it.validate(key, self._address, self._address) is not None for it in members)

    def _refuse(self, reason: str) -> None:
        if not self._connection.is_closed():
            log.info("refused %s: %s", self._address, reason)
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _limit_traffic(self) -> None:
        """Limit the bytes received, and stop sending while the socket is full.

        asyncssh has no hook for either, but its connection is an asyncio protocol, whose methods can be
        wrapped.
        """
        bucket = TokenBucket(self._server.limits.input_rate * _TRAFFIC, seconds_saved=8)
        receive, flooded = self._connection.data_received, False

        def data_received(data: bytes) -> None:
            nonlocal flooded
            flooded = flooded or not bucket.spend(len(data))  # once any is dropped, the rest is noise
            if not flooded:
                receive(data)
            elif self._session:
                self._session.flooded()
            else:
                self._refuse("Too much input.")

        def pause_writing() -> None:
            if self._session:
                self._session.pause_writing()

        def resume_writing() -> None:
            if self._session:
                self._session.resume_writing()

        vars(self._connection).update(
            {it.__name__: it for it in (data_received, pause_writing, resume_writing)}
        )
