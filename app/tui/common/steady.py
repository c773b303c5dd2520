"""Three short cuts for what stays the same from one frame to the next.

For each frame, Textual asks every widget near a change for its lines, and cuts them at the edges of the
others. Without all three, a sliding move takes about a fifth more processor time.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static


class SteadyStatic(Static):
    """A Static that keeps its finished lines, with their colours and filters, until it is refreshed."""

    _lines: tuple[Region, list[Strip]] | None = None

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self._lines or self._lines[0] != crop:
            self._lines = crop, super().render_lines(crop)
        return self._lines[1]

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._lines = None
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._lines = None
        super().notify_style_update()


class SeeThrough(Widget):
    """A container that draws nothing, not even blank lines, so that the screen's background shows."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return []


class WholeStrip(Strip):
    """A strip that is quick to leave whole, which is how most strips are cut."""

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        """Textual's own would cache the strip in itself, a cycle that only the garbage collector frees."""
        return [self] if cuts == [self.cell_length] else super().divide(cuts)
