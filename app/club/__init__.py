"""What the players of one server share: who is online, watching, races and the host's messages.

window  one connection's process; a player may have several
lobby   the list of players online and of races
racer   a player in a race

A front end gets one `Club`, shows its `ClubView` and calls its methods. All that is shared is in `club.db`,
and whoever changes it wakes the windows concerned through their named pipes.
"""

from .club import Club
from .errors import ClubError
from .view import (
    ClubView,
    Greeting,
    LiveBoard,
    Lobby,
    OnlinePlayer,
    Phase,
    Race,
    Racer,
    RacerStatus,
    Watching,
)

__all__ = [
    "Club",
    "ClubError",
    "ClubView",
    "Greeting",
    "LiveBoard",
    "Lobby",
    "OnlinePlayer",
    "Phase",
    "Race",
    "Racer",
    "RacerStatus",
    "Watching",
]
