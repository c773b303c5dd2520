"""Practice: positions from the player's own games, to try again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from textual import work

from ...coach.terms import Kind
from ...engine import State
from ...learning import reviews
from ...learning.practice import Practice
from ...storage import Store
from .. import coach_thread
from ..bindings import key
from ..render.paragraphs import Paragraph, heading, offer, text
from .problems import MOVES, REVEAL, ProblemsScreen
from .wait import Progress, WaitScreen

if TYPE_CHECKING:
    from ...coach.review import Review

_TITLE, _TITLE_OF_KIND = "Practice", "Practice · {kind}"
_EMPTY, _DONE = "Learn from your own games", "Round finished"
_COMES_BACK = "Any that you missed will come first next time."
_AGAIN, _PLAY = "another round", "play a game"


class PracticeScreen(ProblemsScreen):
    """Reviews the latest games that have no review yet, and deals a round of their mistakes."""

    HELP = (
        "These positions are from your own finished games: find a better move than the one that you played. "
        "Your first answer counts. A position that you miss comes back at the end, and first next time."
    )
    BINDINGS = [
        *MOVES,
        key("space,enter", "next", "next"),
        key("space", "skip", "skip"),
        key("enter", "play", _PLAY),
        key("space", "deal", _AGAIN),
        REVEAL,
    ]

    def __init__(self, store: Store, kind: Kind | None) -> None:
        super().__init__(store, Practice([]))
        self._kind, self._over = kind, False

    def on_mount(self) -> None:
        games = reviews.unreviewed(self.store, self.style, reviews.FOR_PRACTICE)
        done: list[Review] = []

        def job(progress: Progress) -> bool:
            before = 0

            def report(moves: int) -> None:
                progress(before + moves)

            for game in games:
                done.append(game.review(report))
                before += len(game.moves)
            return True

        def go_on(finished: bool | None) -> None:
            """Even if it was cancelled, the reviews that are done need not be done again."""
            for game, review in zip(games, done, strict=False):
                reviews.keep_review(self.store, game.game_id, review)
            self.action_deal() if finished else self.close()

        if games:
            self.app.push_screen(WaitScreen("Reviewing", sum(len(it.moves) for it in games), job), go_on)
        else:
            self.action_deal()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        offered = {"play": self._over, "deal": self._over and self.practice.total > 0}
        return offered.get(action, True) and super().check_action(action, parameters)

    def action_deal(self) -> None:
        self._over = False
        self._prepare(Practice.deal(self.store, self.style, self._kind))

    @work(exclusive=True)
    async def _prepare(self, practice: Practice) -> None:
        """Every position is compared first, so that no answer has to wait."""
        self.comparisons = {
            (it.grid, it.rules): await coach_thread.think(it.compare) for it in practice.problems
        }
        self.practice = practice
        self.pose()

    def present(self, state: State, *paragraphs: Paragraph, **details: Any) -> None:
        title = _TITLE_OF_KIND.format(kind=self._kind.noun) if self._kind else _TITLE
        self.show(state, title, *paragraphs, **details)

    def finish(self) -> None:
        self._over, rules, dealt = True, self.store.settings.rules, self.practice.total > 0
        self.present(
            self.scene.state if self.scene else State(rules, ((0,) * rules.columns,) * rules.rows, 0),
            text(heading(_DONE if dealt else _EMPTY)),
            text(self.practice.summary),
            text(_COMES_BACK if any(it.again for it in self.practice.problems) else "", optional=True),
            text(offer("space", _AGAIN) if dealt else "", offer("enter", _PLAY)),
        )
