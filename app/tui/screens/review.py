"""Where a game was lost: a chart of its safety, and its costliest moves."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from ...coach.review import SAFETY_MEANING, Review
from ...game import Game
from ..render.board import ARROWS
from ..render.geometry import FOR_WORDS
from ..widgets.chart import SafetyChart
from ..widgets.game_view import GameView
from ..widgets.key_bar import KeyBar, KeyHint
from .base import command, key
from .viewer import ViewerScreen


class ReviewScreen(ViewerScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        command("up", "mistake(-1)"),
        command("down", "mistake(1)"),
        key("shift+tab", "mistake(-1)"),
        key("tab,space", "mistake(1)"),
    ]

    def __init__(self, game: Game, review: Review) -> None:
        super().__init__(game, GameView(FOR_WORDS))
        self._mistakes = {mistake.number - 1: mistake for mistake in review.mistakes}  # by position
        self._chart = SafetyChart(review.safety, self.last, list(self._mistakes))

    def compose(self) -> ComposeResult:
        yield Static(SAFETY_MEANING, id="caption", markup=False)
        yield self.dressed(self._chart)
        yield self.dressed(self.view)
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

    def on_resize(self, event: events.Resize) -> None:
        """The chart gives way to the board and the words."""
        spare = event.size.height - max(self.game.rules.rows, 9) - FOR_WORDS.status_rows - 2
        self.set_class(spare < 5, "-short")
        self._chart.display = spare >= 2

    def go_to(self, position: int, *, slides: bool = True) -> None:
        super().go_to(position, slides=slides)
        self._chart.position = self.position
        mistake = self._mistakes.get(self.position)
        self.view.board.hint = mistake.better if mistake else None

    def status(self) -> Content:
        if not (mistake := self._mistakes.get(self.position)):
            played = self.game.timeline.direction(self.position) if self.position < self.last else None
            move = f"Move {self.position + 1:,}: played {ARROWS[played]} {played}." if played else "The end."
            return Content(move if self._mistakes else f"{move} No move stands out as a mistake.")
        number = list(self._mistakes).index(self.position) + 1
        return Content.assemble(
            (f"Mistake {number} of {len(self._mistakes)}: move {mistake.number:,}", "bold"),
            "\nPlayed ",
            (f"{ARROWS[mistake.played]} {mistake.played}", "bold $danger"),
            "\nBetter ",
            (f"{ARROWS[mistake.better]} {mistake.better}", "bold $key"),
            f"\n\n{mistake.reason}",
        )

    def action_mistake(self, step: int) -> None:
        positions = list(self._mistakes)[::step]
        if positions:
            self.go_to(
                next((it for it in positions if (it - self.position) * step > 0), positions[0]), slides=False
            )

    def on_safety_chart_clicked(self, event: SafetyChart.Clicked) -> None:
        self.go_to(event.position)
