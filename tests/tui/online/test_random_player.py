"""The random player in a club, beside two others who come, go, play and race at random.

`pytest tests/tui/online/test_random_player.py --inputs 100000` sends it a fifth of that number.
"""

import random
from collections import Counter
from contextlib import suppress

import pytest

from tests.club.house import drive, needs_a_hub, open_race, refresh
from tests.helpers import play, ranked_game
from tests.tui.online.screens import in_the_lobby
from tests.tui.test_random_player import LONGEST_RUN, assert_closed_screens_are_freed, send_burst
from tui2048.club import ClubError
from tui2048.engine import Direction, Mode, Rules
from tui2048.game.launch import Daily
from tui2048.tui import messages

pytestmark = needs_a_hub

CLUB_SCREENS = {"Lobby", "Watch", "RaceSetup", "Race"}


class Rival:
    """Another player, with the host and the passing of time."""

    def __init__(self, house, chance, name):
        self._house = house
        self._chance = chance
        self._name = name
        self._club = house.arrive(name)
        self._game = ranked_game()

    def act(self):
        club = self._club
        chance = self._chance
        rare = [club.rematch, club.rematch, club.leave_race, club.give_up, self._reconnect, self._be_banned]
        choices = [
            lambda: club.show(play(self._game, 1).state),
            lambda: club.set_watchable(chance.random() < 0.9),
            lambda: club.open_race(Rules(Mode.CLASSIC, 2, 3, 32)),
            lambda: club.view.invitation and club.join_race(open_race(self._house)),
            lambda: club.view.rejoin and club.join_race(club.view.rejoin),
            lambda: chance.random() < 0.5 and club.start_race(),
            lambda: self._house.skip(chance.choice([5] * 19 + [700])),
            lambda: club.move(chance.choice(list(Direction))),
            lambda: drive(club, chance.choice([3, 100])),
            lambda: chance.choice(rare)(),
        ]
        refresh(club)
        with suppress(ClubError):
            chance.choice(choices)()

    def _reconnect(self):
        self._house.depart(self._club)
        self._house.host.say("[b]Tea")
        self._club = self._house.arrive(self._name)

    def _be_banned(self):
        for banned in (True, False):
            self._house.host.set_banned(self._club.player_id, banned)


def pytest_generate_tests(metafunc):
    inputs = metafunc.config.getoption("inputs") // 5
    runs = max(1, inputs // LONGEST_RUN)
    metafunc.parametrize("seed", range(runs))
    metafunc.parametrize("inputs", [inputs // runs])


@pytest.mark.full
async def test_no_crash_hang_or_leak_and_the_hub_agrees_with_the_screens(
    house, painted, seed, inputs, monkeypatch, caplog
):
    chance = random.Random(seed)
    sent = 0
    visits = Counter()
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda _, bits: chance.getrandbits(bits))
    monkeypatch.setattr("tui2048.tui.app.GameApp.action_quit", lambda app: None)
    monkeypatch.setattr("tui2048.tui.online.addons.LINE_SECONDS", 0.5)
    rivals = [Rival(house, chance, name) for name in ("[b]猫", "bob")]
    async with in_the_lobby(house, animation=True) as player:
        club = player.app.club
        while sent < inputs or len(CLUB_SCREENS & set(visits)) < 3:
            for rival in rivals * 3:
                rival.act()
            sent += await send_burst(player, chance)
            visits[player.screen] += 1
            if player.screen == "Race" and club.view.race:
                visits[club.view.race.phase.value] += 1
            await player.until(lambda: agree(player, club.view))
            if player.screen == "Lobby" and chance.random() < 0.5:
                # The first race, player or result, as most keys lead elsewhere.
                await player.press(chance.choice(["home enter"] * 2 + ["home down enter", "end enter"]))
            elif player.screen not in {*CLUB_SCREENS, "Help"} or chance.random() < 0.03:
                await player.send(messages.Play(Daily()), messages.Open("club"))
        await assert_closed_screens_are_freed(player)
        assert club.view.connected
    print(sent, dict(visits))
    assert not caplog.records


def agree(player, view):
    names = [type(screen).__name__ for screen in player.app.screen_stack]
    shown = (player.screen == "Lobby", names.count("WatchScreen"), names.count("RaceScreen"))
    return shown == (bool(view.lobby), bool(view.watching), bool(view.race))
