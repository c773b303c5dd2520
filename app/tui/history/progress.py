"""How a player is getting on, under each set of rules."""

from contextlib import suppress

from textual import work
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.content import Content

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...engine import Rules
from ...game import daily
from ...language import N_, _
from ...learning.habit import Habit, find_habit
from ...learning.reviews import FOR_PROGRESS, keep_review
from ...storage import DamagedGameError, StorageError, Store
from .. import messages
from ..coach.asking import ask_review
from ..common.bindings import command, key
from ..common.names import rules_name
from ..common.paragraphs import heading, muted
from ..common.prose import Prose
from .achievements import Calendar, TilesReached
from .figure import Figure
from .pane import Pane
from .score_chart import ScoreChart


class ProgressPane(Pane):
    """Figures, a chart and the player's habit, which the coach works out while the rest is read."""

    TITLE = N_("Progress")
    EMPTY = N_(
        "No games yet.\nAs you play, this will show your scores over time, how often you reach each tile, "
        "your dailies, and the mistake that costs you most."
    )
    BINDINGS = [
        key("enter", "practise", N_("practise"), N_("practise the mistake that costs you most"), show=True),
        command("up", "rules(-1)", N_("rules"), N_("another set of rules"), show=True),
        command("down", "rules(1)", N_("rules"), show=True),
    ]

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._best = Figure(_("BEST"))
        # Translators: the mean score of the last ten games. At most 12 letters.
        self._mean = Figure(_("LAST 10 MEAN"))
        self._games = Figure(_("GAMES"))
        # Translators: the days in a row on which the daily was played. At most 10 letters.
        self._streak = Figure(_("STREAK"))
        self._chart = ScoreChart()
        self._reached = TilesReached()
        self._calendar = Calendar()
        self._advice = Prose(id="habit")
        self._every_rules: list[Rules] = []
        self._rules: Rules | None = None
        self._habit: Habit | None = None

    def compose(self) -> ComposeResult:
        yield Container(self._best, self._mean, self._games, self._streak, id="figures")
        yield self._chart
        yield Horizontal(self._reached, self._calendar, self._advice, id="summaries")
        yield self.message

    def read(self) -> bool:
        self.workers.cancel_node(self)
        self._every_rules = self.store.played_rules()
        if not self._every_rules:
            self.caption = ""
            return False
        if self._rules is None or self._rules not in self._every_rules:
            self._rules = self._every_rules[0]
        self.caption = self._title(self._rules)
        progress = self.store.progress(self._rules)
        dailies = self.store.dailies(daily.today())
        self._best.value = progress.best or None
        self._mean.value = progress.recent_mean
        self._games.value = progress.games
        self._streak.value = dailies.streak
        self._chart.results = progress.results
        self._reached.progress = progress
        self._calendar.dailies = dailies
        self._show_habit()
        self.call_after_refresh(self._review_games)
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_blank:
            return False
        if action == "practise":
            return self._habit is not None
        return len(self._every_rules) > 1

    def action_rules(self, step: int) -> None:
        if self._rules:
            index = self._every_rules.index(self._rules) + step
            self._rules = self._every_rules[index % len(self._every_rules)]
            self.load()

    def action_practise(self) -> None:
        if self._habit:
            self.post_message(messages.Practise(self._habit.kind, self._rules))

    def _title(self, rules: Rules) -> str:
        if len(self._every_rules) == 1:
            return rules_name(rules)
        place = _("{number} of {count}").format(
            number=self._every_rules.index(rules) + 1, count=len(self._every_rules)
        )
        return f"{rules_name(rules)} ({place})"

    @work(exclusive=True)
    async def _review_games(self) -> None:
        """Review those of the last games that have no review yet, for as long as the pane is in view."""
        if not (self.display and self.screen.is_active):
            return
        style = Style(self.store.settings.style)
        try:
            waiting = self.store.unreviewed_games(style, FOR_PROGRESS, self._rules, among=FOR_PROGRESS)
            for number, game_id in enumerate(waiting, 1):
                self._show_habit(
                    _("Reviewing game {number} of {count}…").format(number=number, count=len(waiting))
                )
                await self._review(game_id, style)
        except CoachMissingError as error:
            self.warning = str(error)
        except StorageError as error:
            self.show_error(error)
        self._show_habit()

    async def _review(self, game_id: int, style: Style) -> None:
        with suppress(DamagedGameError):
            if game := self.store.load(game_id):
                keep_review(self.store, game_id, await ask_review(game, style))

    def _show_habit(self, status: str = "") -> None:
        self._habit = find_habit(self.store, self._rules)
        lines = [muted(_("What costs you most"))]
        if self._habit is None:
            lines.append(
                Content(status or _("Nothing stands out yet. The coach looks at each game that you finish."))
            )
        else:
            trend = Content.styled(self._habit.trend, "$good" if self._habit.improving else "$muted")
            lines.append(heading(self._habit.kind.noun))
            lines.append(muted(self._habit.how_often))
            lines.append(muted(status) if status else trend)
        self._advice.update(Content("\n").join(lines), layout=False)
        self.refresh_bindings()
