"""What a player may do, which depends on whose machine the game runs on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Permissions:
    """What this player may do. Front ends ask this, and never where the player is."""

    files: bool = True
    """Open the machine's files, and be told their paths."""
    suspend: bool = True
    """Stop the game with Ctrl+Z, which needs a shell to come back from."""
    secret_tiles: bool = True
    """Take over a game that is still played for rank, which shows its next tiles."""
    whole_machine: bool = True
    """Use all the processor time that there is, as nobody else is waiting for it."""
    club: bool = False
    """See other players and their scores."""


AT_HOME = Permissions()
ON_A_SERVER = Permissions(files=False, suspend=False, secret_tiles=False, whole_machine=False, club=True)
