"""The mistake that a player keeps making: the main cause that their reviews name most often."""

from collections import Counter
from dataclasses import dataclass

from ..coach.terms import Kind
from ..engine import Rules
from ..language import _, ngettext
from ..storage import Store

RECENT = 10


@dataclass(frozen=True)
class Habit:
    """The commonest main cause in a player's last ten reviewed games."""

    kind: Kind
    games: int
    """How many of them had this cause."""
    out_of: int
    before: int | None
    """How many of the ten before them had it, once there are ten."""

    @property
    def how_often(self) -> str:
        if self.out_of == 1:
            return _("in your last game")
        # Translators: a line under the name of a habit, such as "Missing merges".
        message = ngettext(
            "in {games} of your last {count} game", "in {games} of your last {count} games", self.out_of
        )
        return message.format(games=self.games, count=self.out_of)

    @property
    def improving(self) -> bool:
        return self.before is not None and self.games < self.before

    @property
    def trend(self) -> str:
        """How it compares with the ten games before; empty until there are ten."""
        if self.before is None:
            return ""
        if self.games == self.before:
            return _("the same as before")
        if self.improving:
            return _("down from {before}").format(before=self.before)
        return _("up from {before}").format(before=self.before)


def find_habit(store: Store, rules: Rules | None = None) -> Habit | None:
    """The habit in the player's style, or None until a review names a cause. The later cause wins a tie."""
    causes = store.review_causes(store.settings.style, 2 * RECENT, rules)
    recent = causes[:RECENT]
    earlier = causes[RECENT:]
    counts = Counter(cause for cause in recent if cause)
    if not counts:
        return None
    cause, games = counts.most_common(1)[0]
    before = earlier.count(cause) if len(earlier) == RECENT else None
    return Habit(Kind(cause), games, len(recent), before)
