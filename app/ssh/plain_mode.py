"""Plain mode in the club: a greeting, and the host's messages while the game waits for a line."""

import asyncio
import io
import os
import sys
from typing import TYPE_CHECKING

from .. import plain
from ..club import Club, ClubView
from ..game.launch import Resume
from ..storage import Store

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


def play(store: Store, club: Club | None) -> None:
    if not club:
        plain.play(store, Resume(), asks=False)
        return
    print(*club.greeting(), club.view.who_is_online, file=sys.stderr, flush=True)
    with _ListeningInput(club) as raw:
        sys.stdin = io.TextIOWrapper(io.BufferedReader(raw), "utf-8", "replace")
        plain.play(store, Resume(), asks=False, on_show=club.show)


class _ListeningInput(io.RawIOBase):
    """Standard input that runs the club's event loop while it waits, as plain mode has no loop of its own."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._messages_told = 0
        self._loop = asyncio.new_event_loop()
        self._loop.add_reader(0, self._loop.stop)
        self._loop.call_soon(club.listen, self._tell)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        self._loop.run_forever()
        return os.readv(0, [buffer])

    def close(self) -> None:
        self._club.stop_listening()
        self._loop.close()
        super().close()

    def _tell(self, view: ClubView) -> None:
        for message in view.messages[self._messages_told :]:
            print(message, file=sys.stderr, flush=True)
        self._messages_told = len(view.messages)
