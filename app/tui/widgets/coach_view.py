"""The board with the coach's words, for reviews, comparisons, lessons and practice."""

from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from ...engine import Direction
from ..render.chart import Chart
from ..render.coach_layout import CoachArrangement, arrange_for_coach
from ..render.geometry import Arrangement, fit_tiles
from ..render.paragraphs import Paragraph, pages
from ..scene import Scene
from .chart import ChartView
from .game_view import GameView, place


@dataclass(frozen=True)
class CoachScene(Scene):
    """A scene in which paragraphs take the place of the scores and the news."""

    paragraphs: tuple[Paragraph, ...] = ()
    chart: Chart | None = None
    position: int = 0
    """The one that the chart points at."""


class Words(Widget):
    """Shows paragraphs, a page at a time if they do not fit."""

    paragraphs: reactive[tuple[Paragraph, ...]] = reactive(())
    page = reactive(0)

    @dataclass
    class Chosen(Message):
        """The player has clicked a move's bar."""

        direction: Direction

    @property
    def pages(self) -> list[list[Content]]:
        return pages(self.paragraphs, self.size) if self.size else [[]]

    def watch_paragraphs(self) -> None:
        self.page = 0

    on_resize = watch_paragraphs

    def render(self) -> Content:
        found = self.pages
        return Content("\n").join(found[self.page % len(found)])

    def on_click(self, event: events.Click) -> None:
        if move := event.style.meta.get("move"):
            self.post_message(self.Chosen(Direction(move)))
        else:
            self.page += 1


class CoachView(GameView):
    """Shows a `CoachScene`. The words get the room that they need, and the board what is left."""

    def __init__(self, *, charted: bool = False) -> None:
        super().__init__()
        self.words, self._chart, self._charted = Words(), ChartView(), charted

    def compose(self) -> ComposeResult:
        yield self.board.data_bind(CoachView.scene)
        yield self.words
        yield self._chart.data_bind(CoachView.appearance)
        yield self._status

    def watch_scene(self, scene: Scene | None) -> None:
        super().watch_scene(scene)
        if isinstance(scene, CoachScene):
            self.words.paragraphs = scene.paragraphs
            self._chart.chart, self._chart.position = scene.chart, scene.position

    def arranged_in(self, area: Size) -> Arrangement | None:
        return arrange_for_coach(
            area,
            self.shape[:2],
            lambda it: fit_tiles(it, *self.shape, self.appearance),
            charted=self._charted,
        )

    def watch_arrangement(self, arrangement: Arrangement | None) -> None:
        if isinstance(arrangement, CoachArrangement) and arrangement.panel:
            place(self.words, arrangement.panel)
            place(self._chart, arrangement.chart)
