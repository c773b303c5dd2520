"""What the app hands to every feature."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ..game import Game
from ..storage import Store

if TYPE_CHECKING:
    from ..club import Club


class Context(NamedTuple):
    """The first argument of each screen and add-on in `features.py`."""

    store: Store
    game: Game
    """The game that was on the board when the feature opened."""
    club: Club | None
    """None at home."""
