"""The app as one window of a real club, whose other windows are driven directly."""

from contextlib import asynccontextmanager
from itertools import cycle

from tests.helpers import CLASSIC
from tests.tui.driving import running, text, until
from tui2048.club import Phase
from tui2048.engine import Direction
from tui2048.game import Setup


@asynccontextmanager
async def in_the_club(club, **options):
    """On the list of who is online."""
    async with running(club._store, Setup(CLASSIC, 1), club=club, **options) as (app, pilot):
        await pilot.press("o")
        yield app, pilot


async def sees(pilot, *words):
    """Looks now, which the app would otherwise do within a second."""
    pilot.app.club.refresh()
    await until(pilot, lambda: all(it in text(pilot.app) for it in words))


def race_to_the_end(club):
    for direction in cycle(Direction):
        club.refresh()
        if club.view.race.phase is Phase.OVER or club.view.race.board.state.lost:
            return
        club.move(direction)
