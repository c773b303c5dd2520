"""Opening the game that the command line named."""

from textual.screen import Screen

from ...game import Game, Record, RecordError
from ...game.launch import Viewing
from ...language import _
from ..common.wait import WaitScreen
from ..context import Context
from ..worker import Report
from .screen import StudyScreen


class LoadingScreen(Screen[None]):
    """Gives way to Study. A record must be played through first, which can take a while."""

    def __init__(self, context: Context, viewing: Viewing) -> None:
        super().__init__()
        self._app_context = context
        self._viewing = viewing

    def on_mount(self) -> None:
        source = self._viewing.source
        if isinstance(source, Record):
            self._load(source)
        else:
            self._study(source)

    def _load(self, record: Record) -> None:
        def play_through(progress: Report) -> Game | RecordError:
            try:
                return Game.from_record(record, progress)
            except RecordError as error:
                return error

        self.app.push_screen(WaitScreen(_("Loading the game"), len(record.moves), play_through), self._study)

    def _study(self, game: Game | RecordError | None) -> None:
        """Without a game, the app ends: with the error, or because loading was cancelled."""
        if isinstance(game, Game):
            viewing = self._viewing
            study = StudyScreen(self._app_context, game, replay=not viewing.review, notices=viewing.notices)
            self.app.switch_screen(study)
        else:
            self.app.exit(game)
