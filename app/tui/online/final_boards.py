"""The racers' last boards."""

from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.widgets import Label

from ...club import RacerView
from ...game import format_time
from ...language import format_count, ngettext
from ..board.small_board import SmallBoard
from ..board.tile_size import Shape, fit_tiles
from ..common.text import good, muted
from ..theme.appearance import appearance_of
from .screen import own_id
from .words import column_name, status_word

_MOST_IN_A_ROW = 4
_NARROWEST = 16  # columns, for a name
_LABEL_ROWS = 2


class FinalBoard(Vertical, can_focus=True):
    """A racer's last board, under their place and name, and over their score."""

    @dataclass
    class Chosen(Message):
        racer: RacerView

    def __init__(self, racer: RacerView, *, is_own: bool) -> None:
        super().__init__(classes="-own" if is_own else "")
        self.racer = racer

    def compose(self) -> ComposeResult:
        racer = self.racer
        note = muted(status_word(racer)) if racer.seconds is None else good(format_time(racer.seconds))
        yield Label(Content(f"{racer.place} {column_name(racer.name, _NARROWEST - 2)}"), classes="name")
        yield SmallBoard(racer.final)
        points = ngettext("{score} point", "{score} points", racer.score)
        yield Label(points.format(score=format_count(racer.score)) + "  " + note)

    def on_resize(self) -> None:
        """Make the board as large as it can be drawn, so that the labels stay next to it."""
        shape = Shape.of(self.racer.final)
        tiles = fit_tiles(self.size - (0, _LABEL_ROWS + 1), shape, appearance_of(self))
        flat = Size(min(5, self.size.width // shape.columns) * shape.columns, shape.rows)
        width, height = tiles.board_size(shape) if tiles and tiles.gutter else flat
        self.query_one(SmallBoard).styles.height = height
        for child in self.children:
            child.styles.width = max(width, _NARROWEST)

    def on_click(self) -> None:
        self.post_message(self.Chosen(self.racer))


class FinalBoards(Grid):
    """Every racer's last board, in as few rows as the width allows."""

    racers: reactive[tuple[RacerView, ...]] = reactive((), init=False, recompose=True)

    def compose(self) -> ComposeResult:
        for racer in self.racers:
            yield FinalBoard(racer, is_own=racer.id == own_id(self))

    def watch_racers(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        if self.racers:
            columns = max(1, min(len(self.racers), _MOST_IN_A_ROW, self.size.width // _NARROWEST))
            rows = -(-len(self.racers) // columns)
            self.styles.grid_size_columns = columns
            self.styles.min_height = rows * (len(self.racers[0].final) + _LABEL_ROWS)
