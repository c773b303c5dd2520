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
        # For each row and column, the run that covers it: where that starts, and what it is.
        self._rows: defaultdict[int, list[tuple[int, str] | None]] = defaultdict(list)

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
        for source in frame.split(_CSI)[1:]:
            jump, style, text, width = _parse(source)
            if jump:
                row, column = jump
            if width and self._update(row, column, width, source):
                runs_by_style[style].append(f"{_CSI}{row};{column}H{text}")
            column += width
        parts = [f"{_CSI}0;{style}m{''.join(runs)}" for style, runs in runs_by_style.items()]
        return f"{''.join(parts)}{_RESET}{_CSI}{row};{column}H"  # the cursor ends where Textual left it

    def _update(self, row: int, column: int, width: int, run: str) -> bool:
        """Note that a run is on the screen, and return whether that is a change."""
        cells = self._rows[row]
        end = column + width
        covered = [(column, run)] * width
        if cells[column:end] == covered:
            return False
        cells += [None] * (end - len(cells))
        cells[column:end] = covered
        return True


@lru_cache(maxsize=1024)
def _parse(source: str) -> _Piece:
    """Raises `ValueError` for what a frame seldom holds, such as a link."""
    found = _PIECE.fullmatch(source)
    if not found:
        raise ValueError(source)
    jump = (int(found["row"]), int(found["column"])) if found["row"] else None
    return _Piece(jump, found["style"] or "0", found["text"], cell_len(found["text"]))
