"""The board and the scores of a replay."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.widgets import ProgressBar

from ..render.geometry import Arrangement
from ..scene import Scene
from .game_view import GameView, place


class ReplayView(GameView):
    """A game view that gives the first row of its news to a progress bar, if it has rows to spare."""

    def __init__(self, moves: int) -> None:
        super().__init__()
        self._bar = ProgressBar(max(moves, 1), show_eta=False)

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._bar

    def watch_scene(self, scene: Scene | None) -> None:
        super().watch_scene(scene)
        if scene:
            self._bar.progress = scene.state.moves

    def arranged_in(self, area: Size) -> Arrangement | None:
        found = super().arranged_in(area)
        if not found or found.status.height < 3:
            place(self._bar, Region())
            return found
        bar, status = found.status.split_horizontal(1)
        place(self._bar, bar)
        return replace(found, status=status)
