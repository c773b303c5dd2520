"""Splits: the time to each new biggest tile, against the player's fastest."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from ...game import Game
from ...game.clock import format_lead, format_time
from ...storage import Store
from ..board.chips import chip
from ..common.text import Prose, lines
from ..theme.appearance import appearance_of
from .addon import Addon

_ROWS_FOR_THE_REST = 20


class LastSplit(Addon):
    """The latest splits, beside the board."""

    _shown: dict[int, float] | None = None

    def compose(self) -> ComposeResult:
        yield Prose()

    def on_mount(self) -> None:
        self.watch(self.play, "details", self._show_split)
        self.watch(self.play, "state", self._show_split)

    def _show_split(self) -> None:
        game = self.play.game
        self.shown = bool(self.store.settings.clock and game.splits)
        if game.splits is not self._shown:
            self._shown = game.splits
            self.query_one(Prose).words = last_splits(self, self.store, game)


def last_splits(widget: Widget, store: Store, game: Game) -> Content:
    """A game's last splits, as many as suit the window. Empty while the clock is not shown."""
    fastest = store.personal_bests(game).splits_for(game)

    def line(tile: int, seconds: float) -> Content:
        words = chip(tile, appearance_of(widget)) + f"{format_time(seconds):>8} "
        if tile not in fastest:
            return words
        colour = "$good" if seconds < fastest[tile] else "$danger"
        return words + Content.styled(format_lead(seconds, fastest[tile]), colour)

    count = max(1, (widget.app.size.height - _ROWS_FOR_THE_REST) // 4)
    splits = list(game.splits.items())[-count:] if store.settings.clock else []
    return lines(*(line(*split) for split in splits))
