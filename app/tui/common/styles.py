"""Where the stylesheets are."""

from importlib import import_module
from pathlib import Path

_FOLDER = Path(str(import_module("tui2048.styles").__file__)).parent


def stylesheet(name: str) -> str:
    """For `CSS_PATH`. Textual reads a screen's file when that screen first opens."""
    return str(_FOLDER / f"{name}.tcss")
