"""What Study does with any position, of a game or from the editor: it compares the four moves."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from textual import work

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...engine import Cell, Direction, State, format_grid
from ...formats import hex_code
from ...game import strings
from ...language import N_, _
from ...storage import Store
from ..board.screen import BoardScreen
from ..board.view import BoardView
from ..coach.afterstates import Afterstate, Afterstates
from ..coach.asking import ask_comparison
from ..coach.bars import Bars
from ..coach.names import other_style
from ..common.bindings import command, key
from ..common.paragraphs import Paragraph, Priority, muted, text
from ..terminal.clipboard import copy

if TYPE_CHECKING:
    from ...coach.compare import Comparison, Option

_SETTLE_SECONDS = 0.06  # while a key is held, no position is compared


class ComparingScreen(BoardScreen[None]):
    """Keeps the comparison of a position fresh. The board is drawn at once, and the bars when they come."""

    BINDINGS = [
        key("space", "explain_next", N_("why"), N_("the coach's move, then each of the others")),
        command("style", "other_style", N_("the coach's other style")),
        command("copy", "copy", N_("copy the position")),
    ]

    def __init__(self, store: Store, view: BoardView) -> None:
        super().__init__(view)
        self.store = store
        self.comparison: Comparison | None = None
        """None while the coach is thinking, or may not look."""
        self.chosen: Direction | None = None
        """The move that the player has asked about."""
        self.status = ""
        """The answer to the last key."""
        self._compared: State | None = None

    @property
    def state(self) -> State:
        """The position on the board."""
        raise NotImplementedError

    @property
    def style(self) -> Style:
        return Style(self.store.settings.style)

    def compare(self, state: State | None) -> None:
        """Have the coach compare a position's moves. With None, only forget the last comparison."""
        self.comparison = None
        self.chosen = None
        was_waiting = self._compared is not None
        self._compared = state
        if state and not was_waiting:
            self._think()

    @work(group="comparison")
    async def _think(self) -> None:
        """One worker serves a whole run of steps, as starting one for each would slow them."""
        while state := self._compared:
            await asyncio.sleep(_SETTLE_SECONDS)
            if state is not self._compared:
                continue
            style = self.style
            comparison = None
            try:
                comparison = await ask_comparison(state, style)
            except CoachMissingError as error:
                self.status = str(error)
            if state is self._compared and style is self.style:
                self._compared = None
                self.comparison = comparison
                self.redraw()

    # What is said of the moves

    def option(self, direction: Direction | None) -> Option | None:
        return self.comparison.moves[direction] if self.comparison and direction else None

    @property
    def lit(self) -> frozenset[Cell]:
        option = self.option(self.chosen)
        return frozenset(option.cells if option else ())

    def four_moves(self, played: Direction | None = None) -> list[Paragraph]:
        """The bars, and why the chosen move is good or bad: with none chosen, the played or the best one."""
        if self.state.lost:
            return [text(_("No move is left."))]
        best = self.comparison.best if self.comparison else None
        direction = self.chosen or played or best
        bars = Bars(self.comparison, direction)
        option = self.option(direction)
        if not option:
            return [bars, text(strings.blocked(direction) if self.comparison and direction else "")]
        return [bars, *self.why(option, option.reason, played)]

    def why(self, option: Option, reason: str, played: Direction | None) -> list[Paragraph]:
        """A move's reason and, for a mistake, its board beside the better one's."""
        better = self.option(self.comparison.best if self.comparison else None)
        if option.good or not better or not self.comparison:
            return [text(reason)]
        # Translators: after a move's name, as in "→ Right played" and "↓ Down better".
        note = _("played") if option.direction is played else ""
        boards = (
            Afterstate(option.direction, option.afterstate, good=False, note=note),
            Afterstate(better.direction, better.afterstate, good=True, note=_("better")),
        )
        if reason:
            return [text(reason), Afterstates(boards, priority=Priority.USEFUL)]
        preference = text(muted(self.comparison.preference()), priority=Priority.DETAIL)
        return [preference, Afterstates(boards, stacks=True, priority=Priority.USEFUL)]

    # Keys

    def action_explain(self, name: str) -> None:
        if self.comparison:
            self.chosen = Direction(name)
            self.status = ""
            self.redraw()

    async def action_explain_next(self) -> None:
        ranked = [option.direction for option in self.comparison.ranked] if self.comparison else []
        if ranked:
            index = ranked.index(self.chosen) + 1 if self.chosen in ranked else 0
            self.action_explain(ranked[index % len(ranked)])

    def action_other_style(self) -> None:
        self.store.remember(style=other_style(self.style).value)
        self.start_afresh()

    def start_afresh(self) -> None:
        """Ask the coach again about everything on screen."""
        raise NotImplementedError

    def action_copy(self) -> None:
        grid = self.state.grid
        self.status = copy(self.app, hex_code.write(grid) or format_grid(grid), self.store.player.permissions)
        self.redraw()
