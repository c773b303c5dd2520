"""A game's review: its turning points, a chart of how it went, and what to learn from it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from textual.content import Content

from ...engine import Direction, State
from ...learning.practice import Practice
from ...learning.reviews import keep_review
from ...storage import Store
from .. import messages
from ..bindings import key
from ..names import rules_title
from ..render.board import ARROWS
from ..render.chart import Chart
from ..render.digits import figure
from ..render.paragraphs import Bars, Text, heading, muted, news, text, verdict
from ..widgets.chart import ChartView
from ..widgets.coach_view import CoachView
from .coaching import OTHER_STYLE, STYLE_NAMES, CoachScreen, other_style
from .retry import RetryScreen
from .viewer import PLAY_ON, STEPS, ViewerScreen
from .wait import WaitScreen

if TYPE_CHECKING:
    from ...coach.review import Mistake, Review

_TITLE = "Review · {rules} · {score}"
_COUNT = "{number} of {count}"
_MOVE = "move {number:,} of {last:,}"
_PLAYED = "You played {arrow} {move}"
_COMPARE = "Press {key} to compare the four moves."
_SUMMARY = "The whole game"
_NO_MOVES = "No move has been made, so there is nothing to review."
_POINT = "{number}  {title}"
_HABIT, _PRAISE, _LUCK = "Your habit in this game", "What went well", "Luck"
_TO_SUMMARY = "Press ↓ for the summary."


class ReviewScreen(ViewerScreen, CoachScreen[None]):
    """Goes from one turning point to the next. The game's last position sums it all up."""

    HELP = (
        "A turning point is a move at which the game began to go wrong. The tiles that matter are lit, and "
        "the longest bar is the best move. The chart is high while your large tiles are in order, and its "
        "markers are the turning points. After the last one comes a summary of the game."
    )
    BINDINGS = [
        key("up", "point(-1)", "turning points", "the turning point before, or the next"),
        key("down", "point(1)", "turning points"),
        key("enter", "retry", "try it again", "try to find a better move"),
        PLAY_ON,
        *STEPS,
        key("compare", "compare", "compare", "compare the four moves"),
        OTHER_STYLE,
        key("shift+tab", "point(-1)"),
        key("space", "point(1)"),
    ]

    def __init__(self, request: messages.Review, store: Store, review: Review) -> None:
        super().__init__(store, CoachView(charted=review.moves > 0))
        self.request, self._review = request, review
        self._retried = ""  # how the last round of second tries went

    def on_mount(self) -> None:
        self._open(self._review)

    def _open(self, review: Review) -> None:
        keep_review(self.store, self.store.id_of(self.game), review)
        self._review, self._retried = review, ""
        self._points = {mistake.number - 1: mistake for mistake in review.mistakes}  # by position
        self._chart = Chart(review.order, review.top_tiles, self.last, [*self._points]) if self.last else None
        self.action_go_to(min(self._points, default=self.last), slides=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        points, at_end = [it.number - 1 for it in self._review.mistakes], self.position == self.last
        retry = self.position in points or (at_end and bool(points))
        take_over = not retry and not (at_end and self.game.state.lost)
        offered = {"point": bool(points), "retry": retry, "take_over": take_over, "move": False}
        return offered.get(action, True) and super().check_action(action, parameters)

    # What is said of each position

    def describe(self, state: State, direction: Direction | None) -> None:
        lines = [
            _TITLE.format(rules=rules_title(state.rules), score=figure(self.game.state.score, 9)),
            *self.played_by,
            *self.request.notices,
        ]
        show = partial(
            self.show, state, "\n".join(lines), direction=direction, chart=self._chart, position=self.position
        )
        if mistake := self._points.get(self.position):
            bars = Bars(mistake.comparison, played=mistake.played)
            onward = text(muted(_TO_SUMMARY if self.position == max(self._points) else ""), optional=True)
            show(*self._point(mistake), bars, onward, *self._notes(optional=True), lit=mistake.cells)
        elif self.position == self.last:
            show(*self._summary())
        else:
            move = self.game.timeline.direction(self.position)
            compare = _COMPARE.format(key=self.key_for("compare"))
            show(
                text(heading(_PLAYED.format(arrow=ARROWS[move], move=move)), self._where),
                text(muted(compare)),
            )

    @property
    def _where(self) -> Content:
        return muted(f"{_MOVE.format(number=self.position + 1, last=self.last)} · {self._style_name}")

    @property
    def _style_name(self) -> str:
        return STYLE_NAMES[self._review.style]

    def _point(self, mistake: Mistake) -> list[Text]:
        count = _COUNT.format(number=[*self._points].index(self.position) + 1, count=len(self._points))
        return [text(heading(mistake.title, count), self._where), text(mistake.reason)]

    def _summary(self) -> list[Text]:
        review = self._review
        if not review.moves:
            return [text(_NO_MOVES)]
        points = [
            _POINT.format(number=number, title=it.title) for number, it in enumerate(review.mistakes, 1)
        ]
        return [
            text(heading(_SUMMARY), muted(self._style_name)),
            text(verdict(review.verdict, good=True) if review.clean else news(self._retried)),
            *self._notes(optional=False),
            text(*map(muted, points), optional=True),
        ]

    def _notes(self, *, optional: bool) -> list[Text]:
        notes = {_HABIT: self._review.habit, _PRAISE: self._review.praise, _LUCK: self._review.luck}
        return [text(muted(label), note, optional=optional) for label, note in notes.items() if note]

    # Keys

    def action_point(self, step: int) -> None:
        stops = [*self._points, self.last][::step]
        self.action_go_to(
            next((it for it in stops if (it - self.position) * step > 0), stops[0]), slides=False
        )

    def on_chart_view_clicked(self, event: ChartView.Clicked) -> None:
        self.action_go_to(event.position)

    def action_retry(self) -> None:
        first = [*self._points].index(self.position) if self.position in self._points else 0
        practice = Practice.of_review(self.store, self.store.id_of(self.game), self._review, first)

        def go_back(_: None) -> None:
            self._retried = practice.summary
            self.action_go_to(practice.problem.number - 1 if practice.problem else self.last, slides=False)

        self.app.push_screen(RetryScreen(self.store, practice, self.game, self._review, self._chart), go_back)

    def action_other_style(self) -> None:
        style = other_style(self._review.style)

        def show(review: Review | None) -> None:
            if review:
                self.store.remember(style=style.value)
                self._open(review)

        self.app.push_screen(WaitScreen.reviewing(self.game, style), show)
