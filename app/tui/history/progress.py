"""How a player is getting on, under each set of rules."""

from contextlib import suppress

from textual import work
from textual.app import ComposeResult
from textual.containers import Grid, HorizontalGroup, VerticalScroll
from textual.reactive import var

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...engine import Rules
from ...game import daily
from ...language import N_, _
from ...learning.habit import Habit, find_habit
from ...learning.reviews import FOR_PROGRESS, keep_review
from ...storage import StorageError, Store
from .. import messages
from ..board.large_number import LargeNumber
from ..coach.asking import ask_review
from ..common.bindings import command, key
from ..common.names import rules_name
from ..common.text import Prose, bold, good, lines, muted
from .charts import Calendar, ScoreChart, TilesReached


class ProgressPane(VerticalScroll):
    """Figures, charts and the player's habit, which the coach works out while the rest is read."""

    BINDINGS = [
        key("enter", "practise", N_("practise"), N_("practise the mistake that costs you most"), show=True),
        command("up", "rules(-1)", N_("rules"), N_("another set of rules"), show=True, display="↑↓"),
        command("down", "rules(1)"),
    ]

    caption = var("", init=False, always_update=True)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._advice = Prose()
        self._played_rules: list[Rules] = []
        self._index = 0
        self._habit: Habit | None = None

    @property
    def _rules(self) -> Rules:
        return self._played_rules[self._index]

    def compose(self) -> ComposeResult:
        # Translators: above four numbers. BEST is the best score, and STREAK counts the days in a row on
        # which the daily was played. The first two may have 22 letters, and the others 10.
        labels = [_("BEST"), _("AVERAGE OF LAST 10"), _("GAMES"), _("STREAK")]
        yield Grid(*map(Prose, labels), *(LargeNumber(0) for _label in labels))
        yield ScoreChart()
        yield HorizontalGroup(TilesReached(), Calendar(), self._advice)

    def load(self) -> bool:
        """Show what the store now holds, and return whether there is anything. Raises `StorageError`."""
        self._played_rules = self._store.played_rules()
        count = len(self._played_rules)
        if not count:
            return False
        self._index %= count
        place = _("{number} of {count}").format(number=self._index + 1, count=count)
        self.caption = rules_name(self._rules) + (f" ({place})" if count > 1 else "")
        progress = self._store.progress(self._rules)
        dailies = self._store.dailies(daily.today())
        figures = [progress.best, progress.recent_mean or 0, progress.games, dailies.streak]
        for widget, figure in zip(self.query(LargeNumber), figures, strict=True):
            widget.number = figure
        self.query_one(ScoreChart).results = progress.results
        self.query_one(TilesReached).progress = progress
        self.query_one(Calendar).dailies = dailies
        self._show_habit()
        self._review_games()
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "practise":
            return self._habit is not None
        return action != "rules" or len(self._played_rules) > 1

    async def action_rules(self, step: int) -> None:
        self._index += step
        await self.screen.run_action("load")

    def action_practise(self) -> None:
        if self._habit:
            self.post_message(messages.Open("practice", self._habit.kind, self._rules))

    @work(exclusive=True)
    async def _review_games(self) -> None:
        """Review the last games, if they have no review yet. The screen cancels this when it moves on."""
        style = Style(self._store.settings.style)
        waiting = []
        with suppress(StorageError):
            waiting = self._store.unreviewed_games(style, FOR_PROGRESS, self._rules, among=FOR_PROGRESS)
        try:
            for number, game_id in enumerate(waiting, 1):
                self._show_habit(
                    _("Reviewing game {number} of {count}…").format(number=number, count=len(waiting))
                )
                with suppress(StorageError):  # a damaged game holds up no other
                    if game := self._store.load(game_id):
                        keep_review(self._store, game_id, await ask_review(game, style))
        except CoachMissingError as error:
            self.notify(str(error), markup=False)
        self._show_habit()

    def _show_habit(self, status: str = "") -> None:
        self._habit = habit = find_habit(self._store, self._rules)
        heading = muted(_("What costs you most"))
        if habit:
            trend = good(habit.trend) if habit.improving else muted(habit.trend)
            self._advice.words = lines(
                heading, bold(habit.kind.noun), muted(habit.how_often), muted(status) or trend
            )
        else:
            nothing = _("Nothing stands out yet. The coach looks at each game that you finish.")
            self._advice.words = lines(heading, status or nothing)
        self.refresh_bindings()
