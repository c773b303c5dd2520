"""Practice: positions from the player's own games, to try again."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from textual import work
from textual.content import Content

from ...coach.loading import CoachMissingError, load_coach
from ...coach.terms import Kind
from ...engine import Direction, Rules, State
from ...engine.grid import empty_grid
from ...game import strings
from ...language import N_, _
from ...learning import reviews
from ...learning.attempt import Phase
from ...learning.practice import Practice, deal, prepare
from ...storage import StorageError, Store
from ..board.scene import Scene
from ..coach.attempt import AttemptScreen
from ..coach.layout import for_words
from ..common.bindings import command, key
from ..common.paragraphs import Offer, Offers, Paragraph, Priority, heading, muted, status, text
from ..common.wait import WaitScreen
from ..worker import Progress, think

if TYPE_CHECKING:
    from ...coach.review import Review

_MARKS = {True: Content.styled("✓", "$good"), False: Content.styled("✗", "$danger"), None: muted("·")}


class PracticeScreen(AttemptScreen):
    """Reviews the latest games that have no review yet, and deals a round of their mistakes."""

    HELP = N_(
        "These positions are from your own finished games. Your first answer counts. "
        "A position that you miss comes back at the end, and first next time."
    )
    BINDINGS = [
        *AttemptScreen.BINDINGS,  # to come first in the key bar
        key("enter", "go_on", N_("go on"), show=True),
        key("enter", "deal", N_("another round"), show=True),
        command("new", "skip", N_("skip"), N_("the next position"), show=True),
    ]

    def __init__(self, store: Store, kind: Kind | None = None, rules: Rules | None = None) -> None:
        """With a `kind` or `rules`, it deals only such mistakes."""
        super().__init__(for_words)
        self._store = store
        self._kind = kind
        self._rules = rules
        self._practice: Practice | None = None  # None until a round is dealt
        self._error = ""

    def on_mount(self) -> None:
        self.redraw()
        self._begin()

    @work(exclusive=True)
    async def _begin(self) -> None:
        try:
            await think(load_coach)
            # For one kind, new reviews could change the habit that the player has just chosen.
            games = [] if self._kind else reviews.to_review_first(self._store)
        except (CoachMissingError, StorageError) as error:
            self._fail(error)
            return
        if games:
            self._review(games)
        else:
            self.action_deal()

    def _review(self, games: list[reviews.Unreviewed]) -> None:
        done: list[Review] = []

        def job(progress: Progress) -> bool:
            for game in games:
                moves_before = sum(review.moves for review in done)
                done.append(game.review(partial(_report, progress, moves_before)))
            return True

        def go_on(finished: bool | None) -> None:
            """Even if the job was cancelled, the reviews that are done need not be done again."""
            for game, review in zip(games, done, strict=False):
                reviews.keep_review(self._store, game.game_id, review)
            if finished or not self.is_active:  # under another screen, this one cannot close
                self.action_deal()
            else:
                self.close()

        total = sum(len(game.moves) for game in games)
        self.app.push_screen(WaitScreen(_("Reviewing"), total, job), go_on)

    def action_deal(self) -> None:
        self._practice = None
        self.pose(None)
        self._deal()

    @work(exclusive=True, group="deal")
    async def _deal(self) -> None:
        try:
            positions = deal(self._store, self._kind, self._rules)
            problems = await think(partial(prepare, positions))
        except (CoachMissingError, StorageError) as error:
            self._fail(error)
            return
        self._practice = Practice(self._store, problems)
        self.pose(self._practice.attempt)

    def _fail(self, error: CoachMissingError | StorageError) -> None:
        self._error = strings.cannot_read(str(error)) if isinstance(error, StorageError) else str(error)
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "go_on":
                return self.phase is Phase.DONE
            case "skip":
                return self.phase in (Phase.ASKING, Phase.FOLLOWING)
            case "deal":
                return self._practice is not None and self._practice.total > 0 and self.attempt is None
        return super().check_action(action, parameters)

    def action_go_on(self) -> None:
        if self._practice:
            self._practice.go_on()
            self.pose(self._practice.attempt)

    def action_skip(self) -> None:
        self.action_go_on()

    def headings(self) -> list[Paragraph]:
        count = ""
        if self._practice and self.attempt:
            count = _("{number} of {count}").format(number=self._practice.place, count=self._practice.total)
        kind = muted(self._kind.noun) if self._kind else ""
        results = self._practice.results if self._practice else []
        marks = Content(" ").join(_MARKS[result] for result in results)
        return [text(heading(_("Practice"), count), kind, marks, priority=Priority.DETAIL)]

    def question(self) -> str:
        return self._practice.question if self._practice else ""

    def way_on(self) -> Offer:
        return Offer("enter", _("go on"), "go_on")

    def describe(self, direction: Direction | None) -> Scene | None:
        if self.attempt:
            return super().describe(direction)
        rules = self._rules or self._store.settings.rules
        state = self.scene.state if self.scene else State(rules, empty_grid(rules.rows, rules.columns), 0)
        return Scene(state, (*self.headings(), *self._between_rounds()))

    def _between_rounds(self) -> list[Paragraph]:
        if self._error:
            return [text(status(self._error, bad=True))]
        if self._practice is None:
            return [text(muted(_("Looking through your games…")))]
        if not self._practice.total:
            return [text(self._practice.summary)]
        another = Offer("enter", _("another round"), "deal")
        return [
            text(heading(_("Round finished")), self._practice.summary),
            Offers((another,), priority=Priority.DETAIL),
        ]


def _report(progress: Progress, moves_before: int, moves: int) -> None:
    progress(moves_before + moves)
