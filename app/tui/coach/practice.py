"""Trying again the positions in which a game went wrong: a round of practice, or one move from Study."""

from contextlib import suppress
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import var
from textual.screen import Screen

from ...coach.loading import CoachMissingError
from ...coach.terms import Kind, Style
from ...engine import Direction, Rules, State
from ...engine.grid import empty_grid
from ...game import strings
from ...language import N_, _, format_count
from ...learning.attempt import Attempt, Problem
from ...learning.course import next_game
from ...learning.practice import Practice, deal, prepare
from ...learning.reviews import keep_review, to_review_first
from ...storage import StorageError
from ..board.board import Board
from ..board.chips import with_chip
from ..board.layout import BoardLayout, Panel
from ..board.painter import Highlights
from ..common.bindings import FEATURE_KEYS, MORE_KEY, MOVE_KEYS, command, key
from ..common.key_bar import KeyBar
from ..common.rows import Choice
from ..common.styles import stylesheet
from ..common.text import Prose, bad, bold, good, lines, muted, paragraphs
from ..context import Context
from ..next_step import start_step
from ..theme.appearance import appearance_of
from ..worker import think
from .afterstates import Afterstate, Afterstates
from .asking import ask_review
from .hint import plan_steps

_MARKS = {True: good("✓"), False: bad("✗"), None: muted("·")}


class PracticeScreen(Screen[bool]):
    """Asks for a better move, judges it, and goes on through its plan.

    Given one problem, it is dismissed with True when the player goes on from its answer.
    """

    CSS_PATH = stylesheet("learn")
    TITLE = N_("Practice")
    HELP = N_(
        "Find a better move than the one in the game. Your first answer counts, "
        "and a position that you miss comes back in practice."
    )
    BINDINGS = [
        *MOVE_KEYS,
        key("space", "reveal", N_("show me"), N_("show the answer, which counts as a miss"), show=True),
        key("enter", "go_on", N_("go on"), show=True),
        key("enter", "play", N_("play a game")),
        command("new", "skip", N_("skip"), N_("the next position"), show=True),
        command("new", "deal", N_("another round")),
        MORE_KEY,
        *FEATURE_KEYS,
    ]

    attempt: var[Attempt | None] = var(None, init=False, bindings=True)
    """None before a round, and after it."""
    heading: var[Content] = var(Content(), always_update=True)
    words: var[str | Content] = var("", always_update=True)
    between_rounds: var[bool] = var(False, bindings=True, toggle_class="-between-rounds")

    def __init__(
        self,
        context: Context,
        kind: Kind | None = None,
        rules: Rules | None = None,
        *,
        problem: Problem | None = None,
    ) -> None:
        """With a `kind` or `rules`, it deals only such mistakes. With a `problem`, it asks only that."""
        super().__init__()
        self.context = context
        self._kind = kind
        self._rules = rules
        self._only_problem = problem
        self._practice = Practice(context.store, [problem] if problem else [])
        self._game = next_game(context.store)

    def compose(self) -> ComposeResult:
        with BoardLayout(wide_panel=True):
            yield Board()
            with Panel():
                yield Prose().data_bind(words=PracticeScreen.heading)
                yield Prose().data_bind(PracticeScreen.words)
                yield Afterstates()
                with VerticalGroup(id="go-on", classes="choices"):
                    yield Choice(_("Go on"), "go_on", key="enter")
                with VerticalGroup(id="after-round", classes="choices"):
                    yield Choice(self._game.label, "play", key="enter")
                    yield Choice(_("Another round"), "deal", key="n", id="deal")
        yield KeyBar()

    def on_mount(self) -> None:
        if self._only_problem:
            self._ask_next()
        else:
            self.query_one(Board).state = State(self._game.rules, empty_grid(4, 4), 0)
            self.action_deal()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        done = bool(self.attempt and self.attempt.done)
        asking = bool(self.attempt) and not done
        allowed = {
            "move": asking and not self.has_class("-too-small"),
            "reveal": asking,
            "skip": asking and not self._only_problem,
            "go_on": done,
            "play": self.between_rounds,
            "deal": self.between_rounds and bool(self._practice.results),
        }
        return allowed.get(action, True)

    # The round

    def action_deal(self) -> None:
        self.between_rounds = False
        self.heading = bold(_("Practice"))
        self.words = muted(_("Looking through your games…"))
        self._deal()

    @work(exclusive=True)
    async def _deal(self) -> None:
        store = self.context.store
        try:
            # For one kind, new reviews could change the habit that the player has just chosen.
            games = [] if self._kind else to_review_first(store)
            just_found = []
            for number, game in enumerate(games, 1):
                progress = _("Reviewing game {number} of {count}…")
                self.words = muted(progress.format(number=number, count=len(games)))
                review = await ask_review(game, Style(store.settings.style))
                just_found += keep_review(store, store.id_of(game), review)
            problems = await think(partial(prepare, deal(store, self._kind, self._rules, just_found)))
        except CoachMissingError as error:
            self.words = bad(str(error))
        except StorageError as error:
            self.words = bad(strings.cannot_read(str(error)))
        else:
            self._practice = Practice(store, problems)
            self._ask_next()

    def _ask_next(self) -> None:
        self.attempt = self._practice.next_attempt()
        if self.attempt:
            self._find_plans(self.attempt.problem)
        else:
            if self._practice.results:
                self.heading = lines(bold(_("Round finished")), self._marks())
            self.words = self._practice.summary
            self.query_one("#deal").display = bool(self._practice.results)
            self.between_rounds = True

    @work(exclusive=True, group="plans")
    async def _find_plans(self, problem: Problem) -> None:
        with suppress(CoachMissingError):  # an answer can be judged without them
            await think(problem.find_plans)

    def action_move(self, name: str) -> None:
        if self.attempt:
            self.attempt = self.attempt.move(Direction(name))

    def action_reveal(self) -> None:
        if self.attempt:
            self.attempt = self.attempt.reveal()

    def action_skip(self) -> None:
        self._ask_next()

    def action_go_on(self) -> None:
        if self._only_problem:
            self.dismiss(True)
        else:
            self._ask_next()

    def action_play(self) -> None:
        start_step(self, self.context, self._game)

    # Showing

    def watch_attempt(self, attempt: Attempt | None) -> None:
        board = self.query_one(Board)
        self.set_class(bool(attempt and attempt.done), "-done")
        self.query_one(Afterstates).boards = _afterstates(attempt) if attempt and attempt.done else ()
        if attempt is None:
            board.highlights = Highlights()
            return
        self._practice.record(attempt)
        board.state = attempt.state
        arrow = attempt.next_step if attempt.shows_steps else None
        board.highlights = Highlights(arrow, frozenset(attempt.feedback.cells))
        self.heading = self._heading(attempt)
        self.words = paragraphs(_feedback(attempt), self._what_now(attempt))

    def _heading(self, attempt: Attempt) -> Content:
        if self._only_problem:
            number = format_count(attempt.problem.mistake.number)
            return bold(_("Try move {number} again").format(number=number))
        return lines(
            bold(self._practice.heading), muted(self._kind.noun if self._kind else ""), self._marks()
        )

    def _marks(self) -> Content:
        return Content(" ").join(_MARKS[result] for result in self._practice.results)

    def _what_now(self, attempt: Attempt) -> str | Content:
        if attempt.done:
            return attempt.problem.in_the_game
        if plan := attempt.plan:
            steps = plan_steps(plan)
            if not attempt.shows_steps:
                steps = lines(*steps.split()[: plan.done], Content.styled(_("What comes next?"), "bold $key"))
            return paragraphs(
                with_chip(plan.headline, plan.makes, appearance_of(self)).stylize("bold"), steps
            )
        if attempt.right is None:
            return _("The game went wrong here. What would you play?")
        return muted(_("Try another move."))


def _feedback(attempt: Attempt) -> Content:
    feedback = attempt.feedback
    style = {True: good, False: bad, None: bold}[feedback.good]
    return lines(style(feedback.verdict), feedback.detail)


def _afterstates(attempt: Attempt) -> tuple[Afterstate, ...]:
    """The move of the game beside the answer."""
    options = (attempt.problem.played, attempt.problem.option(attempt.moves[0]))
    return tuple(Afterstate(option.direction, option.afterstate, option.good) for option in options)
