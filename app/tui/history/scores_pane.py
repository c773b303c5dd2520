"""A player's best games under each set of rules."""

from collections.abc import Sequence
from datetime import datetime

from textual.content import Content

from ...storage import Entry
from ...storage.rankings import Bests
from ..common.names import rules_name
from .entry_table import Row, Rows
from .games_pane import NOTES, RULES, OwnGamesPane
from .table_pane import MOVES, PLACE, PLAYED, SCORE, TILE, TIME, spaced

TOTALS = "Played {played:,}, won {won:,}"
NOT_RANKED = "not ranked"


class ScoresPane(OwnGamesPane):
    """For each set of rules, the best ranked games and then the best of the others."""

    COLUMNS = (RULES, PLACE, SCORE, TILE, MOVES, TIME, PLAYED, NOTES)
    EMPTY = "No scores yet.\nYour five best under each set of rules will appear here."
    NOTE = (
        "A score ranks if you could neither choose nor foresee its tiles. "
        "After undo or the coach, only the score made before that ranks."
    )

    def rows(self) -> Rows:
        scores, groups = self.store.scores(), []
        self.caption = TOTALS.format(played=scores.own.played, won=scores.own.won)
        for bests in sorted(scores.bests, key=_last_played, reverse=True):
            name = Content.styled(rules_name(bests.rules, short=True), "bold")
            ranked = self._group(name, bests.ranked)
            others = self._group(Content(f"  {NOT_RANKED}") if ranked else name, bests.marked)
            groups.append(ranked + others)
        return spaced(groups)

    def _group(self, name: Content, entries: Sequence[Entry]) -> list[Row]:
        return [
            self.row(
                it,
                {RULES: name if place == 1 else "", PLACE: str(place) if it.ranked else "", NOTES: it.notes},
            )
            for place, it in enumerate(entries, 1)
        ]


def _last_played(bests: Bests) -> datetime:
    return max(entry.played for entry in bests.ranked + bests.marked)
