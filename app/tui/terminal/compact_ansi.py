"""Fewer bytes for the same picture, as bytes are what a player feels over SSH.

Textual spells out both colours before every run of text and resets them after it.
"""

import re

_RESET = "\x1b[0m"
_COLOUR = r"(?:5;\d+|2;\d+;\d+;\d+)"
_RUN = re.compile(
    rf"\x1b\[(?:(38;{_COLOUR});)?(48;{_COLOUR})m"  # ink and paper, and no other style
    r"((?(1)[^\x1b]| )*)\x1b\[0m"  # the text, which with no ink of its own must be blank
    r"(?:\n?(\x1b\[\d+;\d+H))?"  # a jump of the cursor, which needs no new line before it
)


def compact_ansi(frame: str) -> str:
    """Keep the colours from one run to the next, and send only those that change."""
    parts, done = [], 0
    ink = paper = ""
    for run in _RUN.finditer(frame):
        if run.start() > done:
            parts += [_RESET if paper else "", frame[done : run.start()]]
            ink = paper = ""
        new_ink, new_paper, text, jump = run.groups("")
        changes = [new for new, old in ((new_ink, ink), (new_paper, paper)) if new and new != old]
        parts += [f"\x1b[{';'.join(changes)}m" if changes else "", text, jump]
        ink, paper, done = new_ink or ink, new_paper, run.end()
    return "".join([*parts, _RESET if paper else "", frame[done:]])
