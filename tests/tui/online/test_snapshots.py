"""Pictures of the club. After a change: `pytest -n0 --snapshot-update`, and look at every one."""

import pytest

from tests.club.house import needs_a_hub
from tests.helpers import CLASSIC
from tests.tui.online import screens
from tests.tui.player import Player
from tui2048.game import Setup
from tui2048.tui.app import GameApp

pytestmark = needs_a_hub

PICTURES = {
    "lobby": screens.lobby,
    "racing": screens.racing(3),
    "standings": screens.following,
    "result": screens.result(4),
    "result_of_eight": screens.result(8),
}


@pytest.mark.parametrize("name", PICTURES)
def test_club(snap_compare, house, name):
    store = house.store("ann")
    store.remember(animation=False)
    app = GameApp(store, Setup(CLASSIC, 1), club=house.arrive("ann", store))

    async def reach(_pilot):
        player = Player(app)
        await player.press("o")
        await PICTURES[name](house, player)

    assert snap_compare(app, run_before=reach)
