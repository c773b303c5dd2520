"""What the terminal can show, from what its environment says."""

import locale
import os
import re
from collections.abc import MutableMapping
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from ..render.appearance import Appearance
from ..render.palettes import Depth

_DEPTHS = {"truecolor": Depth.TRUE_COLOUR, "256": Depth.COLOURS_256}
# SSH passes TERM but not COLORTERM, and these names stand for true colour.
_TRUE_COLOUR = re.compile(r"^(alacritty|contour|foot|rio|wezterm)\b|ghostty|kitty|-direct")


def detect() -> Appearance:
    """Also corrects the environment, from which Textual takes its own size and colours."""
    environment = os.environ
    with suppress(OSError):
        if all(os.get_terminal_size(1)):  # shells and containers leave stale sizes, which Python believes
            _forget(environment, "COLUMNS", "LINES")
    if not environment.get("NO_COLOR"):
        _forget(environment, "NO_COLOR")  # an empty one means nothing, but Textual would obey it
    name = environment.get("TERM", "")
    if console := name.partition("-")[0] == "linux":
        environment.update(TERM="linux", COLORTERM="")
    elif _TRUE_COLOUR.search(name):
        environment["COLORTERM"] = "truecolor"
    system = Console(force_terminal=True, legacy_windows=False).color_system or ""
    depth = Depth.NO_COLOUR if "NO_COLOR" in environment else _DEPTHS.get(system, Depth.COLOURS_16)
    return Appearance(depth=depth, ascii="utf8" not in _encoding().lower().replace("-", ""), console=console)


def _forget(environment: MutableMapping[str, str], *names: str) -> None:
    for name in names:
        environment.pop(name, None)


def _encoding() -> str:
    """The locale's. Its name need not give it (`en_IN`), and over SSH it may be one that we do not have."""
    variables = ("LC_ALL", "LANG") if _coerced() else ("LC_ALL", "LC_CTYPE", "LANG")
    name = next(filter(None, map(os.environ.get, variables)), "UTF-8")
    if "." in name:
        return name.partition(".")[2]
    ours = locale.setlocale(locale.LC_CTYPE)
    try:
        locale.setlocale(locale.LC_CTYPE, name)
        return locale.getencoding()
    except locale.Error:
        return "UTF-8"
    finally:
        locale.setlocale(locale.LC_CTYPE, ours)


def _coerced() -> bool:
    """Whether LC_CTYPE is Python's own doing, as it is after a start in the C locale (PEP 538)."""
    with suppress(OSError):
        if b"\0LC_CTYPE=C.UTF-8\0" in b"\0" + Path("/proc/self/environ").read_bytes():
            return False
    return os.environ.get("LC_CTYPE") == "C.UTF-8"
