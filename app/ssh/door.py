"""One connection: whether there is room for it, and who it is."""

from __future__ import annotations

import asyncio
import unicodedata
import uuid
from typing import ClassVar

import asyncssh

from ..storage import Player
from .club import Club, log
from .keys import authorized_keys
from .limits import Allowance, ServeError
from .visit import Visit

MAX_NAME = 16
_REFUSAL_SECONDS = 3  # time for a refused client to get far enough to be told why
_MOST_REFUSING = 32
_TRAFFIC = 64  # raw bytes allowed for each byte typed: a key alone in its packet is about that


def display_name(user_name: str) -> str:
    """Short and printable. Lists add `#` and the player's number, so a name may not have a `#` of its own."""
    name = unicodedata.normalize("NFKC", user_name)
    return "".join(it for it in name if it.isprintable() and it != "#").strip()[:MAX_NAME] or "player"


class Door(asyncssh.SSHServer):
    """Whatever is not overridden here, asyncssh refuses: that is every kind of forwarding."""

    _refusing: ClassVar[set[Door]] = set()

    def __init__(self, club: Club) -> None:
        self._club = club
        self._key: asyncssh.SSHKey | None = None
        self._has_key = False
        self._player: Player | None = None
        self._visit: Visit | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address: str = conn.get_extra_info("peername")[0]
        self._no_room = self._club.arrive(self._address)
        seconds = self._club.limits.login_seconds
        if self._no_room:
            # It takes no place, or those being turned away would keep out those who could come in.
            self._club.depart(self._address)
            self._refusing.add(self)
            seconds = _REFUSAL_SECONDS if len(self._refusing) <= _MOST_REFUSING else 0
        late = self._no_room or f"Too slow to log in (the limit is {seconds} seconds)."
        self._deadline = asyncio.get_running_loop().call_later(seconds, self._refuse, late)
        self._watch_the_wire()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._refusing.discard(self)
        if not self._no_room:
            self._club.depart(self._address)

    def begin_auth(self, username: str) -> bool:
        if self._no_room:
            self._refuse(self._no_room)
        elif self._club.authorized_keys:
            self._connection.send_auth_banner(
                "This is a private tui2048 server: only its members' keys are admitted.\n"
            )
        return True

    def public_key_auth_supported(self) -> bool:
        return not self._no_room

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """asyncssh checks the signature next, so the last key to pass here is the one that logs in."""
        self._has_key = True
        admitted = self._admits(key)
        self._key = key if admitted else None
        return admitted

    def validate_ca_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._has_key = True
        return False  # the client goes on to offer the certificate's own key

    def kbdint_auth_supported(self) -> bool:
        """Guests come in this way, with no question asked. Clients try it only after all their keys."""
        return not (self._no_room or self._has_key or self._club.authorized_keys)

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return self.kbdint_auth_supported()

    def auth_completed(self) -> None:
        most = self._club.limits.max_games
        if self._key:
            name = display_name(self._connection.get_extra_info("username"))
            self._player = Player(self._key.get_fingerprint(), name, max_games=most)
        else:
            self._player = Player(uuid.uuid4().hex, "guest", ranked=False, max_games=most)

    def session_requested(self) -> Visit | bool:
        if self._visit or not self._player:
            return False  # one game to a connection, so that the limits on connections are limits on games
        self._visit = Visit(self._club, self._player, self._address, on_start=self._deadline.cancel)
        return self._visit

    def _admits(self, key: asyncssh.SSHKey) -> bool:
        if not self._club.authorized_keys:
            return True
        try:  # read at every login, so that a member is added or removed with no restart
            members = authorized_keys(self._club.authorized_keys)
        except ServeError as error:
            log.error("%s", error)
            return False
        return members.validate(key, self._address, self._address) is not None

    def _refuse(self, reason: str) -> None:
        if not self._connection.is_closed():
            log.info("refused %s: %s", self._address, reason)
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _watch_the_wire(self) -> None:
        """asyncssh takes any amount of traffic, and buffers without limit for a client whose socket is full.

        It has no hook for either, but its connection is an asyncio protocol, whose methods can be wrapped.
        """
        allowance = Allowance(self._club.limits.input_rate * _TRAFFIC, seconds_saved=8)
        receive, flooded = self._connection.data_received, False

        def data_received(data: bytes) -> None:
            nonlocal flooded
            flooded = flooded or not allowance.spend(len(data))  # once any is dropped, the rest is noise
            if not flooded:
                receive(data)
            elif self._visit:
                self._visit.flooded()
            else:
                self._refuse("Too much input.")

        def pause_writing() -> None:
            if self._visit:
                self._visit.pause_writing()

        def resume_writing() -> None:
            if self._visit:
                self._visit.resume_writing()

        vars(self._connection).update(
            {it.__name__: it for it in (data_received, pause_writing, resume_writing)}
        )
