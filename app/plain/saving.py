"""Telling the player, once, when games and progress are not being saved."""

from ..game import strings
from ..language import _
from ..storage import Store
from .console import notify


class SavingNotices:
    """Remembers what the player has been told about saving."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._told: str | None = None

    def update(self) -> None:
        """Say so if saving has stopped, or works again."""
        error = self._store.save_error
        if error == self._told:
            return
        self._told = error
        if error:
            notify(strings.saving_off(error))
        else:
            notify(_("Saving is on again."))

    def finish(self) -> None:
        """Try a last time to save, and say what has become of any moves that were not."""
        exit_warning = self._store.exit_warning(self._told)
        if exit_warning:
            notify(exit_warning)
