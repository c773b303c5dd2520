"""Fewer bytes for the same picture, as bytes are what a player feels over SSH.

Textual spells out both colours before every run of text and resets them after it.
"""

import re

_RESET = "\x1b[0m"
_COLOUR = r"(?:5;\d++|2;\d++;\d++;\d++)"
_RUN = re.compile(
    rf"\x1b\[(?:(38;{_COLOUR});)?(48;{_COLOUR})m"  # ink and paper, and no other style
    r"((?(1)[^\x1b]*+| *+))\x1b\[0m"  # the text, which with no ink of its own must be blank
    r"(?:\n?(\x1b\[\d+;\d+H))*"  # the last of any jumps of the cursor, which needs no new line before it
)


def compact_ansi(frame: str) -> str:
    """Keep the colours from one run to the next, and send only those that change."""
    start, *pieces = _RUN.split(frame)
    parts = [start]
    ink = paper = None
    for new_ink, new_paper, text, jump, rest in zip(*[iter(pieces)] * 5, strict=True):
        if new_ink and new_ink != ink:
            parts.append(f"\x1b[{new_ink}m" if new_paper == paper else f"\x1b[{new_ink};{new_paper}m")
            ink = new_ink
        elif new_paper != paper:
            parts.append(f"\x1b[{new_paper}m")
        parts.append(text + jump if jump else text)
        paper = new_paper
        if rest:
            parts.append(_RESET + rest)
            ink = paper = None
    return "".join(parts) + (_RESET if paper else "")
