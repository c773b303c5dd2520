"""A player's best games under each set of rules."""

from collections.abc import Sequence
from datetime import datetime

from textual.content import Content

from ...language import N_, _, format_count
from ...storage import Entry
from ...storage.rankings import Bests
from ..common.names import rules_name
from ..common.paragraphs import heading
from .entry_table import Row, Rows
from .table_pane import MOVES, NOTES, PLACE, PLAYED, RULES, SCORE, TILE, TIME, TablePane, main_mark


class ScoresPane(TablePane):
    """For each set of rules, the best ranked games and then the best of the others."""

    TITLE = N_("Scores")
    EMPTY = N_("No scores yet.\nYour five best under each set of rules will appear here.")
    COLUMNS = (RULES, PLACE, SCORE, TILE, MOVES, TIME, PLAYED, NOTES)
    NOTE = N_("After undo, the coach or the tutor, only the score made before that ranks.")

    def rows(self) -> Rows:
        scores = self.store.scores()
        self.caption = _("Played {played}, won {won}").format(
            played=format_count(scores.own.played), won=format_count(scores.own.won)
        )
        latest_first = sorted(scores.bests, key=_last_played, reverse=True)
        return Rows.in_groups([self._group(bests) for bests in latest_first])

    def _group(self, bests: Bests) -> list[Row]:
        name = heading(rules_name(bests.rules, short=True))
        if not bests.ranked:
            return self._places(name, bests.marked)
        return self._places(name, bests.ranked) + self._places("  " + _("not ranked"), bests.marked)

    def _places(self, label: str | Content, entries: Sequence[Entry]) -> list[Row]:
        rows = []
        for place, entry in enumerate(entries, 1):
            cells = {
                RULES: label if place == 1 else "",
                PLACE: str(place) if entry.ranked else "",
                NOTES: main_mark(entry),
            }
            rows.append(self.row(entry, cells))
        return rows


def _last_played(bests: Bests) -> datetime:
    return max(entry.played for entry in bests.ranked + bests.marked)
