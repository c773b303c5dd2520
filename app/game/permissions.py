"""What a player may do, which depends on whose machine the game runs on."""

from typing import NamedTuple


class Permissions(NamedTuple):
    """What this player may do. Front ends ask this, and never where the player is."""

    files: bool = True
    """Open the machine's files, and be told their paths."""
    suspend: bool = True
    """Stop the game with Ctrl+Z, which needs a shell to come back from."""
    coming_tiles: bool = True
    """See the tiles that are still to come in a game with a secret seed, by playing on from it."""
    is_local: bool = True
    """The game runs on the player's own machine, so it may use all the processor time there is."""
    club: bool = False
    """See other players and their scores."""


AT_HOME = Permissions()
ON_A_SERVER = Permissions(files=False, suspend=False, coming_tiles=False, is_local=False, club=True)
