"""How a player is getting on, under each set of rules."""

from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.widgets import Static

from ...coach.terms import Style
from ...engine import Rules
from ...game import daily
from ...learning.reviews import FOR_PROGRESS, Habit, costliest_habit, keep_review, unreviewed
from ...storage import Store
from .. import coach_thread
from ..common.bindings import key
from ..cancelling import stop_if_cancelled
from ..common.names import rules_name
from .achievements import Calendar, TilesReached
from ..board.figure import Figure
from .score_chart import ScoreChart
from .pane import Pane

EMPTY = (
    "No games yet.\nAs you play, this will show your scores over time, how often you reach each tile, "
    "your best times, your run of dailies, and the kind of mistake that costs you most."
)
ONE_OF_SEVERAL = "{rules} ({number} of {count})"
COSTS_MOST = "What costs you most"
REVIEWING = "Reviewing game {number} of {count}…"
NO_HABIT = "Nothing stands out yet. The coach looks at each game that you finish."
PRACTISE = "[b $key]enter[/] practise it"


class ProgressPane(Pane):
    """Figures, a chart and the costliest mistake, which the coach works out while the rest is read."""

    BINDINGS = [
        key("enter", "practise", "practise", "practise the mistake that costs you most"),
        key("up", "rules(-1)", "rules", "another set of rules"),
        key("down", "rules(1)", "rules"),
    ]

    def __init__(self, store: Store, name: str) -> None:
        super().__init__(store, name)
        self._figures = [Figure(label) for label in ("Best", "Last 10 mean", "Games", "Daily streak")]
        self._chart, self._reached, self._calendar = ScoreChart(), TilesReached(), Calendar()
        self._advice = Static(id="habit")
        self._every_rules: list[Rules] = []
        self._rules: Rules | None = None
        self._habit: Habit | None = None

    def compose(self) -> ComposeResult:
        with Container(id="figures"):
            yield from (figure.data_bind(Pane.appearance) for figure in self._figures)
        yield self._chart.data_bind(Pane.appearance)
        with Horizontal(id="summaries"):
            yield self._reached.data_bind(Pane.appearance)
            yield self._calendar.data_bind(Pane.appearance)
            yield self._advice
        yield Static(EMPTY, classes="empty")

    def load(self) -> None:
        every = self._every_rules = self.store.played_rules()
        self._calendar.dailies = dailies = self.store.dailies(daily.today())
        self._figures[-1].value = dailies.streak
        self.set_class(not every, "-empty")
        if every:
            self._show(self._rules if self._rules in every else every[0])
        else:
            self.caption, self._habit = "", None

    def _show(self, rules: Rules) -> None:
        self._rules, every, progress = rules, self._every_rules, self.store.progress(rules)
        caption = ONE_OF_SEVERAL if len(every) > 1 else "{rules}"
        self.caption = caption.format(
            rules=rules_name(rules), number=every.index(rules) + 1, count=len(every)
        )
        best, mean, games, _ = self._figures
        best.value, mean.value, games.value = progress.best or "-", progress.recent_mean, progress.games
        self._chart.results, self._reached.progress = progress.results, progress
        self._show_habit(rules)
        self.workers.cancel_node(self)
        self.call_after_refresh(self._review_games, rules)

    @property
    def _coach_style(self) -> Style:
        return Style(self.store.settings.style)

    @work(exclusive=True)
    async def _review_games(self, rules: Rules) -> None:
        """The last few that have no review yet. It stops once the pane is out of view."""
        store, style, progress = self.store, self._coach_style, stop_if_cancelled()
        count = len(store.unreviewed_games(style, FOR_PROGRESS, rules, among=FOR_PROGRESS))
        for number in range(1, count + 1):
            if not (self.display and self.screen.is_active):
                return
            self._show_habit(rules, REVIEWING.format(number=number, count=count))
            for game in unreviewed(store, style, 1, rules):  # one at a time, as keys wait while it loads
                keep_review(store, game.game_id, await coach_thread.think(partial(game.review, progress)))
        self._show_habit(rules)

    def _show_habit(self, rules: Rules, news: str = "") -> None:
        self._habit = habit = costliest_habit(self.store, self._coach_style, rules)
        lines = [Content.styled(COSTS_MOST, "$muted")]
        if habit:
            trend = Content.styled(habit.trend, "$good" if habit.improving else "$muted")
            lines += [Content.styled(habit.kind.noun, "bold"), Content.styled(habit.how_often, "$muted")]
            lines += [Content.styled(news, "$muted") if news else trend, Content.from_markup(PRACTISE)]
        else:
            lines.append(Content(news or NO_HABIT))
        self._advice.update(Content("\n").join(filter(None, lines)), layout=False)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"practise": self._habit is not None, "rules": len(self._every_rules) > 1}.get(action, True)

    def action_rules(self, step: int) -> None:
        if self._rules in (every := self._every_rules):
            self._show(every[(every.index(self._rules) + step) % len(every)])

    async def action_practise(self) -> None:
        if self._habit:
            await self.run_action(f"app.practice('{self._habit.kind}')")
