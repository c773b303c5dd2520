"""Telling whether tmux or GNU screen stands between us and the terminal.

They set `TMUX` and `STY`, but SSH passes on only `TERM`. Both may give a `TERM` that begins with `screen`.
"""

import os

_CHUNK = 200  # screen prints what is left of an escape sequence that overflows its buffer
_SCREEN_BUFFER = 760


def in_gnu_screen() -> bool:
    """Whether the terminal is surely GNU screen. Only that program gives names such as `screen.xterm`."""
    name = os.environ.get("TERM", "")
    return name.startswith("screen.") or (name.startswith("screen") and "STY" in os.environ)


def may_be_tmux() -> bool:
    """Whether the terminal is tmux, or has a name that tmux gives."""
    if "TMUX" in os.environ:
        return True
    return os.environ.get("TERM", "").startswith(("tmux", "screen")) and not in_gnu_screen()


def past_gnu_screen(sequence: str) -> str:
    """An escape sequence in the form that reaches the real terminal.

    Screen passes on what is inside a device control string. tmux ignores such a string, so where it may be
    either of them, both forms are sent.
    """
    if not os.environ.get("TERM", "").startswith("screen"):
        return sequence
    chunks = [sequence[start : start + _CHUNK] for start in range(0, len(sequence), _CHUNK)]
    wrapped = "".join(f"\x1bP{chunk}\x1b\\" for chunk in chunks)
    if may_be_tmux() and len(sequence) <= _SCREEN_BUFFER:
        return sequence + wrapped
    return wrapped
