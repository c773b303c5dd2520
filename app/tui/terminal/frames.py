"""Fewer bytes for the same picture, as bytes are what a player feels over SSH.

Textual sends a changed line whole, from the left edge of its widget, and spells out both colours for every
run of text. Here a run that is on the screen already is left out, and each style is sent once in a frame.
"""

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

_CSI = "\x1b["
_RESET = "\x1b[0m"
_TOP_LEFT = "\x1b[1;1H"
_JUMP = re.compile(r"\x1b\[\d+;\d+H")
_PIECE = re.compile(r"(?:(?P<row>\d+);(?P<column>\d+)H|(?P<style>[\d;]*)m)(?P<text>[^\x00-\x1f]*)")


class _Piece(NamedTuple):
    """A jump of the cursor or a style, and the run of text that follows it."""

    jump: tuple[int, int] | None
    style: str
    text: str
    width: int


class FrameFilter:
    """Remembers what the terminal shows, and passes on only what each of Textual's frames changes."""

    def __init__(self) -> None:
        self._rows: defaultdict[int, dict[int, _Piece]] = defaultdict(dict)
        """The runs that are on each row, by the column where they start."""

    def filter(self, data: str) -> str:
        """What to send in place of something that Textual writes, which need not be a frame."""
        if not _JUMP.match(data):
            return data
        if data.startswith(_TOP_LEFT):  # as when all is painted anew, after a resize or a suspension
            self._rows.clear()
        try:
            return self._changes(data)
        except ValueError:
            self._rows.clear()
            return data

    def _changes(self, frame: str) -> str:
        # Every line of a frame begins with a jump, and every style is complete, so these two add nothing.
        frame = frame.replace("\n", "").replace(_RESET + _CSI, _CSI)
        runs_by_style = defaultdict(list)
        row = 0
        column = 0
        shown: dict[int, _Piece] = {}
        for piece in map(_parse, frame.split(_CSI)[1:]):
            if piece.jump:
                row, column = piece.jump
                shown = self._rows[row]
            if piece.width and shown.get(column) is not piece:
                _overwrite(shown, column, piece)
                runs_by_style[piece.style].append(f"{_CSI}{row};{column}H{piece.text}")
            column += piece.width
        parts = [f"{_CSI}0;{style}m{''.join(runs)}" for style, runs in runs_by_style.items()]
        return f"{''.join(parts)}{_RESET}{_CSI}{row};{column}H"  # the cursor ends where Textual left it


def _overwrite(shown: dict[int, _Piece], column: int, run: _Piece) -> None:
    """Put a run on a row, and forget those that it covers any part of."""
    replaced = shown.get(column)
    if not replaced or replaced.width != run.width:
        for start, other in list(shown.items()):
            if start < column + run.width and column < start + other.width:
                del shown[start]
    shown[column] = run


@lru_cache(maxsize=1024)
def _parse(source: str) -> _Piece:
    """The same source gives the same object. Raises `ValueError` for what is seldom sent, such as a link."""
    found = _PIECE.fullmatch(source)
    if not found:
        raise ValueError(source)
    jump = (int(found["row"]), int(found["column"])) if found["row"] else None
    return _Piece(jump, found["style"] or "0", found["text"], cell_len(found["text"]))
