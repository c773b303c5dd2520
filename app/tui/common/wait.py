"""A long job, with its progress and a way out."""

from collections.abc import Callable
from typing import TypeVar

from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import ProgressBar

from ...language import N_
from ..worker import Progress, think_long
from .bindings import key
from .key_bar import KeyBar
from .screens import Dialog

T = TypeVar("T")
_UPDATE_SECONDS = 0.1


class WaitScreen(Dialog[T]):
    """Runs a job in another thread. Dismisses with its result, or with None if it is cancelled."""

    BINDINGS = [key("escape", "close", N_("cancel"), show=True)]

    has_help = False

    def __init__(self, title: str, total: int, job: Callable[[Progress], T]) -> None:
        """The job reports how much of `total` is done."""
        super().__init__(classes="-small")
        self._title = title
        self._job = job
        self._bar = ProgressBar(total=max(total, 1), show_eta=False)
        self._done = 0

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = self._title
            yield self._bar
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_interval(_UPDATE_SECONDS, lambda: self._bar.update(progress=self._done))
        self._run_job()

    @work
    async def _run_job(self) -> None:
        """Closing the screen cancels this worker, and with it the job."""
        self.close(await think_long(self._job, self._note_progress))

    def _note_progress(self, done: int) -> None:
        self._done = done
