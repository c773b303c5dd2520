"""Text that stays the same while what is beside it changes."""

from typing import Any, Self

from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import Static


class SteadyStatic(Static):
    """A Static that keeps its finished lines until it is refreshed.

    Textual asks every widget near a change for its lines, and works out their colours and filters each time.
    """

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
