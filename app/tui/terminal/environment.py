"""What the terminal can show, from what its environment says."""

import locale
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from ..theme.appearance import Appearance
from ..theme.palettes import Depth
from .multiplexers import in_gnu_screen

_DEPTHS = {"truecolor": Depth.TRUE_COLOUR, "256": Depth.COLOURS_256}
# SSH passes TERM but not COLORTERM, and these names stand for true colour.
_TRUE_COLOUR = re.compile(r"^(alacritty|contour|foot|rio|wezterm)\b|ghostty|kitty|-direct")


def detect() -> Appearance:
    """What the terminal can show. It also corrects the environment, from which Textual takes the same."""
    _forget_stale_size()
    _correct_colours()
    # Windows's console takes Unicode, whatever the locale's code page.
    is_utf8 = sys.platform == "win32" or "utf8" in _encoding().lower().replace("-", "")
    # In these locales GNU screen gives blocks and box lines two cells each.
    has_wide_blocks = in_gnu_screen() and _locale_name().startswith(("zh_", "ja_", "ko_"))
    return Appearance(
        depth=_depth(),
        ascii=has_wide_blocks or not is_utf8,
        encoding="utf-8" if is_utf8 else "ascii",
        console=os.environ.get("TERM") == "linux",
    )


def _forget_stale_size() -> None:
    """Shells and containers leave old sizes in the environment, which Python believes."""
    with suppress(OSError):
        if all(os.get_terminal_size(1)):
            os.environ.pop("COLUMNS", None)
            os.environ.pop("LINES", None)


def _correct_colours() -> None:
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # an empty one means nothing, but Textual would obey it
    name = os.environ.get("TERM", "")
    if name.partition("-")[0] == "linux":
        os.environ.update(TERM="linux", COLORTERM="")
    elif in_gnu_screen():
        # It has no true colour, but passes on the COLORTERM of the terminal round it.
        if os.environ.get("COLORTERM") in ("truecolor", "24bit") or _TRUE_COLOUR.search(name):
            os.environ.update(TERM="screen.xterm-256color", COLORTERM="")
    elif _TRUE_COLOUR.search(name):
        os.environ["COLORTERM"] = "truecolor"


def _depth() -> Depth:
    if "NO_COLOR" in os.environ:
        return Depth.NO_COLOUR
    system = Console(force_terminal=True, legacy_windows=False).color_system
    return _DEPTHS.get(system or "", Depth.COLOURS_16)


def _locale_name() -> str:
    variables = ("LC_ALL", "LANG") if _coerced() else ("LC_ALL", "LC_CTYPE", "LANG")
    return next(filter(None, map(os.environ.get, variables)), "UTF-8")


def _encoding() -> str:
    """The locale's encoding. A name such as `en_IN` gives none, and over SSH we may not have the locale."""
    name = _locale_name()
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
