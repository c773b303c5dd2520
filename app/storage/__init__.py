"""Games, scores and settings in SQLite. Front ends use `Store`, which never lets a fault stop play.

fault   a reason why the database cannot be used: a full disk, a lock, damage. A bug of ours is not one.
entry   one game as a line of a list
"""

from .database import default_path
from .models import Entry, Mistake, Player, PracticePosition, Settings
from .store import Store, StoreFullError

__all__ = [
    "Entry",
    "Mistake",
    "Player",
    "PracticePosition",
    "Settings",
    "Store",
    "StoreFullError",
    "default_path",
]
