"""Games, scores and settings in SQLite. Front ends use `Store`, which never lets a fault stop play."""

from .database import default_path
from .players import Player
from .store import Store, StoreFullError

__all__ = ["Player", "Store", "StoreFullError", "default_path"]
