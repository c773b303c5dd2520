"""Fewer bytes for the same picture, as bytes are what a player feels over SSH.

Textual spells out both colours before every run of text and resets them after it.
"""

import re

_RESET = "\x1b[0m"
_COLOUR = r"(?:5;\d++|2;\d++;\d++;\d++)"
_RUN = re.compile(
    rf"\x1b\[(?:(38;{_COLOUR});)?(48;{_COLOUR})m"  # the two colours, and no other style
    r"((?(1)[^\x1b]*+| *+))\x1b\[0m"  # the text, which with no foreground must be blank
    r"(?:\n?(\x1b\[\d+;\d+H))*"  # the last of any jumps of the cursor, which needs no new line before it
)


def compact_ansi(frame: str) -> str:
    """Keep the colours from one run to the next, and send only those that change."""
    start, *pieces = _RUN.split(frame)
    parts = [start]
    foreground = None
    background = None
    for new_foreground, new_background, text, jump, rest in zip(*[iter(pieces)] * 5, strict=True):
        if new_foreground and new_foreground != foreground:
            if new_background == background:
                parts.append(f"\x1b[{new_foreground}m")
            else:
                parts.append(f"\x1b[{new_foreground};{new_background}m")
            foreground = new_foreground
        elif new_background != background:
            parts.append(f"\x1b[{new_background}m")
        parts.append(text + jump if jump else text)
        background = new_background
        if rest:
            parts.append(_RESET + rest)
            foreground = None
            background = None
    return "".join(parts) + (_RESET if background else "")
