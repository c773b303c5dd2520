"""Games, scores and settings in SQLite. Front ends use `Store`, whose writing half is `autosave.py`.

spool  a file beside the database that holds what it could not take, so that this outlasts the process
entry  one game as a line of a list
"""

from .errors import DamagedGameError, StorageError, StoreFullError
from .location import default_path
from .models import DamagedEntry, Entry, Player, PracticePosition, Settings
from .store import Store

__all__ = [
    "DamagedEntry",
    "DamagedGameError",
    "Entry",
    "Player",
    "PracticePosition",
    "Settings",
    "StorageError",
    "Store",
    "StoreFullError",
    "default_path",
]
