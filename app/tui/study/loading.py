"""Playing a record through, which can take a while."""

from ...game import Game, Record, RecordError
from ...language import _
from ..common.wait import WaitScreen
from ..worker import Progress


def loading_screen(record: Record) -> WaitScreen[Game | RecordError]:
    """A screen that dismisses with the record's game, or with why it cannot have been played."""

    def load(progress: Progress) -> Game | RecordError:
        try:
            return Game.from_record(record, progress)
        except RecordError as error:
            return error

    return WaitScreen(_("Loading the game"), len(record.moves), load)
