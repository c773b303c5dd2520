"""A round of positions from the player's own games, to try again."""

from collections.abc import Iterable
from functools import partial

from ..coach.loading import load_coach
from ..coach.terms import Kind, Mistake, Style
from ..engine import Rules
from ..language import _
from ..storage import PracticePosition, Store
from .attempt import Attempt, Problem

DEALT = 10


def due_count(store: Store) -> int:
    """How many positions the player has never tried, or missed when last trying them."""
    return store.due_count(store.settings.style)


def deal(store: Store, kind: Kind | None = None, rules: Rules | None = None) -> list[PracticePosition]:
    """The positions for a round: first those last missed, then new ones."""
    return store.practice_positions(store.settings.style, DEALT, kind, rules)


def prepare(positions: Iterable[PracticePosition]) -> list[Problem]:
    """Ask the coach about each position, so that no answer has to wait. It is slow, and needs no store."""
    load_coach()
    from ..coach.compare import compare

    return [
        Problem(position, position.rules, compare(position.grid, position.rules, Style(position.style)))
        for position in positions
    ]


def position_of(mistake: Mistake, game_id: int, style: Style, rules: Rules) -> PracticePosition:
    """A review's mistake as the store knows it, so that an answer given in Study counts for practice."""
    return PracticePosition(
        number=mistake.number,
        grid=mistake.grid,
        played=mistake.played,
        better=mistake.better,
        kind=mistake.kind,
        game=game_id,
        style=style,
        rules=rules,
    )


def record_answer(store: Store, problem: Problem, right: bool) -> None:
    """Store how a problem was answered, if it comes from a stored game."""
    if isinstance(problem.mistake, PracticePosition):
        store.answer_position(problem.mistake, right)


class Practice:
    """A round of problems. One that is missed comes back at the end, and first in the next round."""

    def __init__(self, store: Store, problems: Iterable[Problem]) -> None:
        self._store = store
        self._dealt: list[Problem] = []
        for problem in problems:
            if problem.is_fair:
                self._dealt.append(problem)
            else:
                record_answer(store, problem, True)  # so that it is no longer due
        self._missed: list[Problem] = []
        self.results: list[bool | None] = [None] * len(self._dealt)
        """Whether the first answer to each dealt problem was right; None if there has been none."""
        self.place = 0
        self.attempt: Attempt | None = None
        """At the problem to show, or None when the round is over."""
        self.go_on()

    @property
    def total(self) -> int:
        """The number of problems, which grows as missed ones come back."""
        return len(self._dealt) + len(self._missed)

    @property
    def repeating(self) -> bool:
        """Whether the problem has come back after a miss."""
        return self.place > len(self._dealt)

    @property
    def question(self) -> str:
        if self.repeating:
            return _("Once more: what would you play here?")
        return _("You went wrong here in one of your games. What would you play now?")

    @property
    def summary(self) -> str:
        """The sentence that ends a round; empty if it had problems and none was tried."""
        if not self._dealt:
            return _("There is nothing to practise yet. Finish a game, and its mistakes will be dealt here.")
        right = self.results.count(True)
        tried = right + len(self._missed)
        if not tried:
            return ""
        return _("You found a good move at the first try in {right} of {tried}.").format(
            right=right, tried=tried
        )

    def go_on(self) -> None:
        """Pose the next problem."""
        self.place = min(self.place, self.total) + 1
        if self.place > self.total:
            self.attempt = None
            return
        problem = (self._dealt + self._missed)[self.place - 1]
        self.attempt = Attempt(problem, partial(self._count, problem))

    def _count(self, problem: Problem, right: bool) -> None:
        if self.repeating:
            return  # an answer that was just seen proves nothing
        record_answer(self._store, problem, right)
        self.results[self.place - 1] = right
        if not right:
            self._missed.append(problem)
