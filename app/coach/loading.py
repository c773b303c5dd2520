"""Loading the coach. It needs numpy, and the game must play without it."""

import importlib
from functools import cache

from ..language import _


class CoachMissingError(Exception):
    """The coach cannot run on this computer. The message is for the player."""


def load_coach() -> None:
    """Import what the coach needs, or raise `CoachMissingError`. Call it before importing a part of it."""
    failure = _import_numpy()
    if failure is None:
        return
    # numpy raises this on a processor that lacks the instructions it was built for.
    if isinstance(failure, RuntimeError):
        message = _("The coach is missing: it needs numpy, which does not run on this processor.")
    else:
        message = _("The coach is missing: it needs numpy, which could not be loaded.")
    raise CoachMissingError(message) from failure


@cache
def _import_numpy() -> Exception | None:
    """Why numpy does not load, if it does not. The answer is kept, as a second import hides the cause."""
    try:
        importlib.import_module("numpy")
    except (ImportError, RuntimeError) as error:
        return error
    return None
