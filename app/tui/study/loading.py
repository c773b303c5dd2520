"""Opening the game that the command line named."""

from ...game.launch import Viewing
from ..context import Context
from .screen import StudyScreen


def LoadingScreen(context: Context, viewing: Viewing) -> StudyScreen:  # noqa: N802
    return StudyScreen(context, viewing.game, replay=not viewing.review, notices=viewing.notices)
