"""One connection: whether there is room for it, and who it is."""

from __future__ import annotations

import asyncio
import unicodedata
import uuid
from typing import ClassVar, cast

import asyncssh

from ..club import ClubError
from ..storage import Player
from .keys import FINGERPRINT_OPTION, authorized_keys
from .limits import TokenBucket
from .log import log
from .session import Session
from .state import ServerState

MAX_NAME = 16
MAX_KEYS = 100  # that a client may offer: an agent offers all that it holds
_BAD_NAME = "That user name is too long, or is not UTF-8. Choose another, as in: ssh ann@HOST"
_PRIVATE = (
    "This is a private tui2048 server: only its members' keys are admitted.\n"
    "To offer just one key: ssh -o IdentitiesOnly=yes -i FILE\n"
)
_REFUSAL_SECONDS = 3  # time for a refused client to get far enough to be told why
_MOST_REFUSING = 32
_BYTES_A_KEY = 64  # a key alone in its packet takes about this many
_LONGEST_CAUSE = 200
# What asyncssh raises when it is the one to end a connection.
_REFUSALS = (
    asyncssh.KeyExchangeFailed,
    asyncssh.IllegalUserName,
    asyncssh.PermissionDenied,
    asyncssh.ProtocolError,
    asyncssh.ProtocolNotSupported,
    asyncssh.ServiceNotAvailable,
)


def display_name(user_name: str) -> str:
    """A short, printable name. It has no `#`, as lists add one with the player's number."""
    name = _printable(unicodedata.normalize("NFKC", user_name)).replace("#", "")
    return name.strip()[:MAX_NAME] or "player"


def _printable(text: str) -> str:
    return "".join(character for character in text if character.isprintable())


def accept_any_name() -> None:
    """Replace asyncssh's check of user names, which refuses emoji and much else in words of its own.

    It has no option for this. A name here is only for display, and signatures cover the bytes as sent.
    """
    vars(asyncssh.connection).update(
        saslprep=display_name,
        IllegalUserName=lambda _reason: asyncssh.IllegalUserName(_BAD_NAME),
    )


class Connection(asyncssh.SSHServer):
    """Admits and identifies one client. asyncssh refuses what is not overridden here, such as forwarding."""

    _refusing: ClassVar[set[Connection]] = set()

    def __init__(self, server: ServerState) -> None:
        self._server = server
        self._traffic = TokenBucket(server.limits.input_rate * _BYTES_A_KEY, seconds_saved=8)
        self._flooded = False
        self._tried_to_log_in = False
        self._offered_a_key = False
        self._fingerprint: str | None = None
        self._player: Player | None = None
        self._session: Session | None = None
        self._logged = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address: str = conn.get_extra_info("peername")[0]
        self._no_room = self._server.arrive(self._address)
        if self._no_room:
            # It takes no place, or those being turned away would keep out those who could come in.
            self._server.depart(self._address)
            self._refusing.add(self)
            seconds = _REFUSAL_SECONDS if len(self._refusing) <= _MOST_REFUSING else 0
            reason = self._no_room
        else:
            seconds = self._server.limits.login_seconds
            reason = f"Too slow to log in (the limit is {seconds} seconds)."
        self._deadline = asyncio.get_running_loop().call_later(seconds, self._refuse, reason)
        self._wrap_protocol()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._refusing.discard(self)
        if not self._no_room:
            self._server.depart(self._address)
        if isinstance(exc, _REFUSALS):
            self._log_refusal(exc.reason)
        elif self._player:
            self._log_refusal("It asked for something other than a game.")
        elif self._tried_to_log_in:
            self._log_refusal("It did not sign with a key that is admitted.")

    # Logging in

    def begin_auth(self, username: str) -> bool:
        self._tried_to_log_in = True
        if self._no_room:
            self._refuse(self._no_room)
        elif self._server.authorized_keys:
            self._connection.send_auth_banner(_PRIVATE)
            try:  # read at every login, so that a member is added or removed with no restart
                self._connection.set_authorized_keys(authorized_keys(self._server.authorized_keys))
            except ClubError as error:
                log.error("%s", error)
        return True

    def public_key_auth_supported(self) -> bool:
        return not self._no_room

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Whether a key that is not a member's may log in.

        asyncssh checks its signature next, so the last key to be asked about is the one that logs in.
        """
        self._offered_a_key = True
        self._fingerprint = key.get_fingerprint()
        return not self._server.authorized_keys

    def validate_ca_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._offered_a_key = True
        return False  # the client goes on to offer the certificate's own key

    def kbdint_auth_supported(self) -> bool:
        """Whether a guest may log in, with no question asked. Clients try this after all their keys."""
        return not (self._no_room or self._offered_a_key or self._server.authorized_keys)

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return self.kbdint_auth_supported()

    def auth_completed(self) -> None:
        if self._server.authorized_keys:
            [self._fingerprint] = cast(list[str], self._connection.get_key_option(FINGERPRINT_OPTION))
        max_games = self._server.limits.max_games
        if self._fingerprint:
            name = display_name(self._connection.get_extra_info("username"))
            self._player = Player(self._fingerprint, name, max_games=max_games)
        else:
            self._player = Player(uuid.uuid4().hex, "guest", ranked=False, max_games=max_games)

    def session_requested(self) -> Session | bool:
        if self._session or not self._player:
            return False  # one game to a connection, so that the limits on connections are limits on games
        self._session = Session(self._server, self._player, self._address, self._session_started)
        return self._session

    def _session_started(self) -> None:
        self._deadline.cancel()
        self._logged = True  # by the session, from here on

    # Refusing

    def _refuse(self, reason: str) -> None:
        if not self._connection.is_closed():
            self._log_refusal(reason)
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _log_refusal(self, cause: str) -> None:
        """Write one line for a connection that gets no game. The cause may quote the client."""
        if not self._logged:
            self._logged = True
            log.info("refused %s: %s", self._address, _printable(cause)[:_LONGEST_CAUSE])

    # The socket

    def _wrap_protocol(self) -> None:
        """Limit the bytes received, and stop sending while the socket is full.

        asyncssh has no hook for either, but its connection is an asyncio protocol, whose methods can be
        replaced.
        """
        self._receive = self._connection.data_received
        vars(self._connection).update(
            data_received=self._data_received,
            pause_writing=self._pause_writing,
            resume_writing=self._resume_writing,
        )

    def _data_received(self, data: bytes) -> None:
        if not self._traffic.spend(len(data)):
            self._flooded = True  # for good: once any is dropped, the rest cannot be decrypted
        if not self._flooded:
            self._receive(data)
        elif self._session:
            self._session.flooded()
        else:
            self._refuse("Too much input.")

    def _pause_writing(self) -> None:
        if self._session:
            self._session.pause_writing()

    def _resume_writing(self) -> None:
        if self._session:
            self._session.resume_writing()
