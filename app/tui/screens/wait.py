"""A long job, with its progress and a way out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import ProgressBar

from ...coach.terms import Style
from ...game import Game
from .. import coach_thread, lazy_coach
from ..bindings import key
from ..cancelling import stop_if_cancelled
from ..widgets.key_bar import KeyBar
from .base import Dialog

if TYPE_CHECKING:
    from ...coach.review import Review

T = TypeVar("T")
Progress = Callable[[int], None]


class WaitScreen(Dialog[T]):
    """Runs a job in the coach's thread. Dismisses with its result, or with None if it is cancelled."""

    BINDINGS = [key("escape", "close", "cancel"), key("question_mark", "close")]

    def __init__(self, doing: str, moves: int, job: Callable[[Progress], T]) -> None:
        """The job reports how many of the moves are done."""
        super().__init__(classes="-small")
        self._title, self._job = f"{doing} {moves:,} moves", job
        self._bar = ProgressBar(total=max(moves, 1), show_eta=False)
        self._done = 0

    @staticmethod
    def reviewing(game: Game, style: Style) -> WaitScreen[Review]:
        start, moves = game.timeline.start, game.directions
        return WaitScreen(
            "Reviewing", len(moves), lambda progress: lazy_coach.review(start, moves, progress, style)
        )

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = self._title
            yield self._bar
            yield KeyBar()

    def on_mount(self) -> None:
        self.set_interval(0.1, lambda: self._bar.update(progress=self._done))
        self._run_job()

    @work
    async def _run_job(self) -> None:
        stop = stop_if_cancelled()  # closing the screen cancels this worker

        def progress(done: int) -> None:
            stop(done)
            self._done = done

        self.close(await coach_thread.think(lambda: self._job(progress)))
