"""Pictures of the club."""

import pytest

from tests.club.house import needs_a_hub
from tests.helpers import CLASSIC
from tests.tui.online import screens
from tui2048.game import Setup

pytestmark = needs_a_hub

PICTURES = {
    "lobby": screens.lobby,
    "racing": screens.racing(3),
    "standings": screens.following,
    "result": screens.result(4),
    "result_of_eight": screens.result(8),
}


@pytest.fixture
def store(house):
    return house.store("ann")


@pytest.mark.parametrize("name", PICTURES)
def test_club(picture, house, store, name):
    async def reach(player):
        await player.press("o")
        await PICTURES[name](house, player)

    assert picture(Setup(CLASSIC, 1), club=house.arrive("ann", store), then=reach)
