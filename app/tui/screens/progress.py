"""A long job, with its progress and a way out."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import ClassVar, Generic, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, ProgressBar
from textual.worker import get_current_worker

from ...game import RecordError
from .. import coach_thread
from .base import EVERYWHERE, BaseScreen, key

T = TypeVar("T")
Progress = Callable[[int], None]


class ProgressScreen(BaseScreen[T | None], ModalScreen[T | None], Generic[T]):
    """Dismisses with the job's result, or with None if it is cancelled."""

    BINDINGS: ClassVar[list[BindingType]] = [key("escape", "cancel"), *EVERYWHERE]

    def __init__(self, doing: str, moves: int, job: Callable[[Progress], T]) -> None:
        super().__init__()
        self._title, self._job = f"{doing} {moves:,} moves", job
        self._bar = ProgressBar(total=max(moves, 1), show_eta=False)
        self._done = 0

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = self._title
            yield self._bar
            with Horizontal(classes="buttons"):
                yield Button("esc Cancel", compact=True)

    def on_mount(self) -> None:
        self.set_interval(0.1, lambda: self._bar.update(progress=self._done))
        self._run_job()

    @work
    async def _run_job(self) -> None:
        worker = get_current_worker()

        def progress(done: int) -> None:
            if worker.is_cancelled:  # as it is once this screen has gone
                raise CancelledError
            self._done = done

        try:
            self.leave(await coach_thread.think(lambda: self._job(progress)))
        except RecordError as error:
            self.app.exit(error)  # only the command line opens records, so that is where to say it

    def on_button_pressed(self) -> None:
        self.leave()

    def action_cancel(self) -> None:
        self.leave()
