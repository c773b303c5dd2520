"""What all the connections share."""

import ipaddress
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from ..club.service import ClubService
from .fork_server import ForkServer
from .limits import Limits
from .load import LoadMeter
from .player_process import PlayerProcess


@dataclass
class ServerState:
    """The server's settings, and who is connected to it."""

    folder: Path
    limits: Limits
    club: ClubService
    forks: ForkServer
    load: LoadMeter
    authorized_keys: Path | None = None
    games: dict[PlayerProcess, Callable[[], None]] = field(default_factory=dict)
    """Every player's process that has not yet ended, and a function that ends it if the player is banned."""
    closing: bool = False
    _networks: Counter[str] = field(default_factory=Counter)

    def enforce_bans(self) -> None:
        for end_if_banned in self.games.values():
            end_if_banned()

    def arrive(self, address: str) -> str | None:
        """Count a connection, and say why there is no room for it if there is none."""
        network = _network(address)
        self._networks[network] += 1
        if self._networks[network] > self.limits.max_per_address:
            return f"Too many connections from your address (the limit is {self.limits.max_per_address})."
        if self._networks.total() > self.limits.max_connections:
            return f"The server is full ({self.limits.max_connections} connections). Try again later."
        return None

    def depart(self, address: str) -> None:
        self._networks -= Counter([_network(address)])


def _network(address: str) -> str:
    """What counts as one address. An IPv6 subscriber has a whole /64 to choose addresses from."""
    parsed = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))
    return str(parsed)
