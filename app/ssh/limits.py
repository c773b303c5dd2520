"""The server's limits. The command line reads them without needing asyncssh."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """What players may take. Each field is also an option of `tui2048 serve`."""

    max_connections: int = 200
    max_per_address: int = 32
    login_seconds: int = 120
    idle_seconds: int = 1800
    max_columns: int = 500
    max_rows: int = 200
    input_rate: int = 1024
    max_games: int = 1000
    max_slides: int = 50


class TokenBucket:
    """A rate limit: so many bytes a second, which can be saved up for a burst."""

    def __init__(self, rate: float, seconds_saved: float) -> None:
        self._rate = rate
        self._most = rate * seconds_saved
        self._left = self._most
        self._checked = time.monotonic()

    def available(self) -> int:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._checked) * self._rate)
        self._checked = now
        return int(self._left)

    def spend(self, amount: int) -> bool:
        """Take some bytes, and return whether there were enough."""
        enough = amount <= self.available()
        self._left -= amount
        return enough
