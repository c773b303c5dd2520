"""Where a game was lost: a chart of its safety, and its costliest moves."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from ...coach.review import SAFETY_MEANING, Review
from ...storage import Store
from .. import messages
from ..bindings import key
from ..render.board import ARROWS
from ..render.geometry import FOR_WORDS
from ..scene import Scene
from ..widgets.chart import SafetyChart
from ..widgets.game_view import GameView
from ..widgets.key_bar import KeyBar
from .base import stylesheet
from .viewer import ViewerScreen


class ReviewScreen(ViewerScreen):
    """Goes from one of a game's mistakes to the next."""

    CSS_PATH = stylesheet("review")
    HELP = "The chart shows how safe the game was. The numbers under it are its costliest moves."
    VERTICAL_BREAKPOINTS = [(0, "-tiny"), (17, "-short"), (20, "-tall")]
    BINDINGS = [
        key("up", "mistake(-1)", "mistakes", "the mistake before, or the next"),
        key("down", "mistake(1)", "mistakes"),
        key("shift+tab", "mistake(-1)"),
        key("tab,space", "mistake(1)"),
    ]

    def __init__(self, request: messages.Review, store: Store, review: Review) -> None:
        super().__init__(request, store)
        self._mistakes = {mistake.number - 1: mistake for mistake in review.mistakes}  # by position
        self._chart = SafetyChart(review.safety, self.last, list(self._mistakes))
        self.set_class(self.game.rules.rows > 12, "-large-board")

    def compose(self) -> ComposeResult:
        yield Static(SAFETY_MEANING, id="caption", markup=False)
        yield self._chart.data_bind(ReviewScreen.appearance)
        yield GameView(FOR_WORDS).data_bind(ReviewScreen.scene, ReviewScreen.appearance)
        yield KeyBar()

    def on_mount(self) -> None:
        self.action_go_to(min(self._mistakes, default=self.last), slides=False)

    def watch_scene(self) -> None:
        self._chart.position = self.position

    def describe(self, scene: Scene) -> Scene:
        if not (mistake := self._mistakes.get(self.position)):
            played = self.game.timeline.direction(self.position) if self.position < self.last else None
            move = f"Move {self.position + 1:,}: played {ARROWS[played]} {played}." if played else "The end."
            clean = "" if self._mistakes else " No move stands out as a mistake."
            return replace(scene, status=Content(move + clean))
        number = list(self._mistakes).index(self.position) + 1
        status = Content.assemble(
            (f"Mistake {number} of {len(self._mistakes)}: move {mistake.number:,}", "bold"),
            "\nPlayed ",
            (f"{ARROWS[mistake.played]} {mistake.played}", "bold $danger"),
            "\nBetter ",
            (f"{ARROWS[mistake.better]} {mistake.better}", "bold $key"),
            f"\n\n{mistake.reason}",
        )
        return replace(scene, status=status, hint=mistake.better)

    def action_mistake(self, step: int) -> None:
        if positions := list(self._mistakes)[::step]:
            ahead = (it for it in positions if (it - self.position) * step > 0)
            self.action_go_to(next(ahead, positions[0]), slides=False)

    def on_safety_chart_clicked(self, event: SafetyChart.Clicked) -> None:
        self.action_go_to(event.position)
