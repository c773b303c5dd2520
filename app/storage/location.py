"""Where a player's games are kept."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path


def default_path() -> Path:
    """The player's database, which need not exist yet."""
    folder = user_data_path("tui2048", appauthor=False)
    if sys.platform == "darwin" and not os.path.exists(folder):
        # Older versions of platformdirs ignore XDG_DATA_HOME on macOS, and an upgrade must hide no games.
        library = Path.home() / "Library/Application Support/tui2048"
        if os.path.exists(library):
            folder = library
    return folder / "games.db"
