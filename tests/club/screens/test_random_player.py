"""The random player in a club, beside a second player who comes, goes, plays and races at random.

`--inputs` lengthens it, as in tests/tui/test_random_player.py. It is one test, so add `--timeout 0` too.
"""

import random
from collections import Counter
from contextlib import suppress

from tests.club.looking import lobby
from tests.club.screens.driving import in_the_club, race_to_the_end
from tests.helpers import play, ranked_game
from tests.tui.driving import screen, until
from tests.tui.test_random_player import assert_closed_screens_are_freed, send_burst
from tui2048.club import ClubError
from tui2048.engine import Direction, Mode, Rules
from tui2048.game.launch import Daily
from tui2048.tui import messages

CLUB_SCREENS = {"Online", "Watch", "RaceSetup", "Race"}


class Rival:
    """The other player, with the host and the passing of time."""

    def __init__(self, house, chance, skip):
        self._house, self._chance, self._skip = house, chance, skip
        self._club, self._game = house.arrive("[b]猫"), ranked_game()

    def act(self):
        club, chance = self._club, self._chance
        club.refresh()
        racing = club.view.race and club.view.race.board
        choices = [
            lambda: club.show(play(self._game, 1).state),
            lambda: club.set_watchable(chance.random() < 0.9),
            lambda: club.open_race(Rules(Mode.CLASSIC, 2, 3, 32)),
            lambda: [club.join_race(it.id) for it in lobby(club).races],
            club.start_race,
            lambda: self._skip(chance.choice([5] * 9 + [700])),
            lambda: club.move(chance.choice(list(Direction))),
            lambda: racing and race_to_the_end(club),
            lambda: chance.choice([club.rematch, club.rematch, club.leave_race, self._reconnect])(),
        ]
        with suppress(ClubError):
            chance.choice(choices)()

    def _reconnect(self):
        self._house.depart(self._club)
        self._house.host.say("[b]Tea")
        self._club = self._house.arrive("[b]猫")


async def test_no_crash_hang_or_leak_and_the_club_agrees_with_the_screens(house, skip, request, monkeypatch):
    chance, sent, visits = random.Random(1), 0, Counter()
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda _, bits: chance.getrandbits(bits))
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    monkeypatch.setattr("tui2048.tui.app.GameApp.action_quit", lambda app: None)
    rival = Rival(house, chance, skip)
    async with in_the_club(club := house.arrive("ann")) as (app, pilot):
        app.action_slide_speed(-1)  # tiles slide again
        while sent < request.config.getoption("inputs") / 5 or len(CLUB_SCREENS & set(visits)) < 3:
            for _ in range(6):
                rival.act()
            sent += await send_burst(pilot, chance)
            visits[screen(app)] += 1
            await until(pilot, lambda: agree(app, club.view))
            if screen(app) == "Online" and chance.random() < 0.5:
                await pilot.press("home", "enter")  # the first race, as most keys lead elsewhere
            elif screen(app) not in {*CLUB_SCREENS, "Help"} or chance.random() < 0.03:
                app.post_message(messages.Play(Daily()))
                await pilot.settle()
                app.action_online()
                await pilot.settle()
        app.post_message(messages.Play(Daily()))
        skip(700)  # which ends any race, and the looking at it
        await assert_closed_screens_are_freed(pilot)
    print(dict(visits))


def agree(app, view):
    names = [type(it).__name__ for it in app.screen_stack]
    shown = (screen(app) == "Online", names.count("WatchScreen"), names.count("RaceScreen"))
    return shown == (bool(view.lobby), bool(view.watching), bool(view.race))
