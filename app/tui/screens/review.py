"""Where a game was lost: a chart of its safety, and its costliest moves."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from ...coach.review import SAFETY_MEANING, Review
from ...game import Game
from ..art.board import ARROWS
from ..art.geometry import FOR_WORDS
from ..widgets.chart import SafetyChart
from ..widgets.key_bar import KeyBar, KeyHint
from ..widgets.stage import Stage
from .base import command, key
from .viewer import ViewerScreen


class ReviewScreen(ViewerScreen):
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-tall")]  # noqa: RUF012 - as Textual declares it
    BINDINGS: ClassVar[list[BindingType]] = [
        command("up", "mistake(-1)"),
        command("down", "mistake(1)"),
        key("shift+tab", "mistake(-1)"),
        key("tab,space", "mistake(1)"),
    ]

    def __init__(self, game: Game, review: Review) -> None:
        super().__init__(game, Stage(FOR_WORDS))
        self._mistakes = {mistake.number - 1: mistake for mistake in review.mistakes}  # by position
        self._chart = SafetyChart(review.safety, self.last, list(self._mistakes))

    def compose(self) -> ComposeResult:
        yield Static(SAFETY_MEANING, id="caption", markup=False)
        yield self.dressed(self._chart)
        yield self.dressed(self.stage)
        yield KeyBar(
            KeyHint("↑↓", "mistakes", "mistake(1)", 3),
            KeyHint("←→", "step", need=2),
            KeyHint("0-9", "jump"),
            KeyHint(self.letter("games"), "go to", "go_to"),
            KeyHint("enter", "retry from here", "take_over", 1),
            KeyHint("esc", "back", "close", 4),
        )

    def on_mount(self) -> None:
        self.go_to(min(self._mistakes, default=self.last), slides=False)

    def go_to(self, position: int, *, slides: bool = True) -> None:
        super().go_to(position, slides=slides)
        self._chart.position = self.position
        mistake = self._mistakes.get(self.position)
        self.stage.board.hint = mistake.better if mistake else None

    def status(self) -> Content:
        if not (mistake := self._mistakes.get(self.position)):
            played = self.game.timeline.direction(self.position) if self.position < self.last else None
            move = f"Move {self.position + 1:,}: played {ARROWS[played]} {played}." if played else "The end."
            return Content(move if self._mistakes else f"{move} No move stands out as a mistake.")
        number = list(self._mistakes).index(self.position) + 1
        gap = " " if self.stage.has_class("-stacked") else "\n"
        return Content.assemble(
            (f"Mistake {number} of {len(self._mistakes)}: move {mistake.number:,}", "bold"),
            f"{gap}Played ",
            (f"{ARROWS[mistake.played]} {mistake.played}", "bold $danger"),
            f"{gap}Better ",
            (f"{ARROWS[mistake.better]} {mistake.better}", "bold $key"),
            f"{gap}{gap}{mistake.reason}",
        )

    def action_mistake(self, step: int) -> None:
        positions = list(self._mistakes)[::step]
        if positions:
            self.go_to(
                next((it for it in positions if (it - self.position) * step > 0), positions[0]), slides=False
            )

    def on_safety_chart_clicked(self, event: SafetyChart.Clicked) -> None:
        self.go_to(event.position)
