"""Games, scores and settings in SQLite. Front ends use `Store`, and start reading at `store.py`.

autosave  what writes each change as it happens, and keeps it and tries again if the database cannot take it
spool     a file beside the database that holds such changes, so that they outlast the process
entry     one game as a line of a list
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
