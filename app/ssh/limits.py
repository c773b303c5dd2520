"""The server's limits. The command line reads them without needing asyncssh."""

import time
from dataclasses import dataclass, field, fields


class ServeError(Exception):
    """The server cannot start. The message is for the host."""


@dataclass(frozen=True)
class Limits:
    """What players may take. Each field is also an option of `tui2048 serve`."""

    max_connections: int = field(default=200, metadata={"help": "connections in all"})
    max_per_address: int = field(default=32, metadata={"help": "connections from one address"})
    login_seconds: int = field(default=120, metadata={"help": "time to log in"})
    idle_seconds: int = field(default=1800, metadata={"help": "time without a key"})
    max_columns: int = field(default=500, metadata={"help": "width of a window"})
    max_rows: int = field(default=200, metadata={"help": "height of a window"})
    input_rate: int = field(default=1024, metadata={"help": "bytes typed in a second"})
    max_games: int = field(default=1000, metadata={"help": "stored games for each player"})
    max_slides: int = field(default=50, metadata={"help": "moves a second in all, above which none slides"})

    @classmethod
    def purposes(cls) -> dict[str, str]:
        """Each limit's line of help."""
        return {limit.name: f"{limit.metadata['help']} (default {limit.default})" for limit in fields(cls)}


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
