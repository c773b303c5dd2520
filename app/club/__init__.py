"""What the players of one server share: who is online, watching, races, results and the host's messages.

hub     the club's state, in the server's process
window  one connection's process; a player may have several
lobby   the list of players online, of races and of results
racer   a player in a race
series  the races that rematches join together

A front end gets one `Club`, shows its `ClubView` and calls its methods. They reach the hub over a socket.
"""

from .club import Club
from .errors import ClubError
from .race import RacePhase, Status
from .view import (
    ClubView,
    Lobby,
    OnlinePlayer,
    RacerView,
    RaceView,
    Series,
    SeriesRow,
    Watching,
)

__all__ = [
    "Club",
    "ClubError",
    "ClubView",
    "Lobby",
    "OnlinePlayer",
    "RacePhase",
    "RaceView",
    "RacerView",
    "Series",
    "SeriesRow",
    "Status",
    "Watching",
]
