"""A long job, with its progress and a way out."""

from collections.abc import Callable
from typing import TypeVar

from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import ProgressBar

from ...language import N_
from ..worker import Report, think_long
from .bindings import key
from .key_bar import KeyBar

T = TypeVar("T")
_UPDATE_SECONDS = 0.1


class WaitScreen(ModalScreen[T]):
    """Runs a job in another thread. Dismisses with its result, or with None if it is cancelled."""

    BINDINGS = [key("escape", "dismiss", N_("cancel"), show=True)]

    def __init__(self, title: str, total: int, job: Callable[[Report], T]) -> None:
        """The job reports how much of `total` is done."""
        super().__init__(classes="dialog -small")
        self._heading = title
        self._job = job
        self._bar = ProgressBar(total=max(total, 1), show_eta=False)
        self._done = 0

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = self._heading
            yield self._bar
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_interval(_UPDATE_SECONDS, lambda: self._bar.update(progress=self._done))
        self._run_job()

    @work
    async def _run_job(self) -> None:
        """Closing the screen cancels this worker, and with it the job."""
        result = await think_long(self._job, self._note_progress)
        if self.is_active:
            self.dismiss(result)

    def _note_progress(self, done: int) -> None:
        self._done = done
