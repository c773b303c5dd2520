"""The four moves of a position, compared."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.reactive import var

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...engine import Direction, State
from ...game import strings
from ...language import _
from ..board.layout import Panel
from ..board.painter import Highlights
from ..board.tile_size import MIN_TILE_WIDTH
from ..coach.afterstates import Afterstate, Afterstates
from ..coach.asking import ask_comparison
from ..coach.bars import Bars
from ..common.text import Prose

if TYPE_CHECKING:
    from ...coach.compare import Comparison
    from ...coach.review import TurningPoint

_SETTLE_SECONDS = 0.06  # while a key is held, no position is compared


class FourMoves(VerticalGroup):
    """The bars, the reason for one move and, if that is a mistake, its board beside the better move's."""

    comparison: var[Comparison | None] = var(None, init=False, always_update=True)
    """None while the coach is thinking."""
    chosen: var[Direction | None] = var(None, init=False)
    """The move that the player has asked about. Until then, the played or the best one is explained."""
    highlights: var[Highlights] = var(Highlights(), init=False, always_update=True)
    """What the board should point out."""

    def __init__(self, style: Style) -> None:
        super().__init__()
        self._style = style
        self._bars = Bars()
        self._reason = Prose()
        self._afterstates = Afterstates()
        self._played: Direction | None = None
        self._point: TurningPoint | None = None
        self._to_compare: State | None = None

    def compose(self) -> ComposeResult:
        yield self._bars
        yield self._reason
        yield self._afterstates

    def show(
        self, state: State | None, played: Direction | None = None, point: TurningPoint | None = None
    ) -> None:
        """Compare a position's moves or, given None, hide. A turning point brings its own comparison."""
        is_thinking = self._to_compare is not None
        self._to_compare = None if point else state
        self._played = played
        self._point = point
        self.display = state is not None
        self.set_reactive(FourMoves.chosen, None)
        self.comparison = point.comparison if point else None
        if self._to_compare and not is_thinking:
            self._compare()

    @work
    async def _compare(self) -> None:
        """One worker serves a whole run of steps, as starting one for each would slow them."""
        while state := self._to_compare:
            await asyncio.sleep(_SETTLE_SECONDS)
            if state is not self._to_compare:
                continue
            try:
                comparison = await ask_comparison(state, self._style)
            except CoachMissingError as error:
                self._to_compare = None
                self._reason.words = str(error)
                return
            if state is self._to_compare:
                self._to_compare = None
                self.comparison = comparison

    def choose_next(self) -> None:
        """Explain the best move first, and then each of the others in turn."""
        ranked = [option.direction for option in self.comparison.ranked] if self.comparison else []
        if ranked:
            index = ranked.index(self.chosen) + 1 if self.chosen in ranked else 0
            self.chosen = ranked[index % len(ranked)]

    def on_bars_clicked(self, event: Bars.Clicked) -> None:
        self.chosen = event.direction

    def watch_chosen(self) -> None:
        self.mutate_reactive(FourMoves.comparison)

    def _has_room_for_two(self, comparison: Comparison | None) -> bool:
        width = self.query_ancestor(Panel).scrollable_content_region.width
        return not comparison or 2 * MIN_TILE_WIDTH * len(comparison.grid[0]) < width

    def watch_comparison(self, comparison: Comparison | None) -> None:
        if not self.is_attached:  # the screen has closed while the coach was thinking
            return
        reason = ""
        boards: tuple[Afterstate, ...] = ()
        highlights = Highlights(self.chosen)
        if comparison and comparison.best:
            direction = self.chosen or self._played or comparison.best
            self._bars.chosen = direction
            reason = strings.blocked(direction)
            if option := comparison.moves[direction]:
                about = self._point if self._point and not self.chosen else option
                reason = about.reason or comparison.preference()
                if self._point or self.chosen:
                    highlights = Highlights(self.chosen, frozenset(about.cells))
                if not option.good:
                    better = comparison.ranked[0]
                    # Translators: after a move's name, as in "→ Right played" and "↓ Down better".
                    note = _("played") if direction is self._played else ""
                    boards = (
                        Afterstate(direction, option.afterstate, good=False, note=note),
                        Afterstate(better.direction, better.afterstate, good=True, note=_("better")),
                    )
        elif comparison:
            reason = _("No move is left.")
        self._bars.comparison = comparison
        self._reason.words = reason
        self._afterstates.boards = boards if self._has_room_for_two(comparison) else boards[:1]
        self.highlights = highlights
