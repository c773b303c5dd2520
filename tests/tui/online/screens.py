"""The club in each of its states, for the tests that look at every screen.

The app is one window of a real hub, whose other windows are driven directly.
"""

import itertools
import random
import sys
import time
from contextlib import asynccontextmanager, closing
from dataclasses import replace

import pytest

from tests.club.house import House, needs_a_hub
from tests.helpers import CLASSIC, play, ranked_game
from tests.tui.player import playing
from tui2048.club.race import COUNTDOWN_SECONDS
from tui2048.engine import Direction, Mode, Rules
from tui2048.game import Setup

NAMES = ["bob", "catherine", "dee", "maximilian-wolfe", "eve", "猫", "gus"]
TO_64 = replace(CLASSIC, target=64)
_NOON = time.mktime((2026, 1, 28, 12, 0, 0, 0, 0, -1))
_CORNERS = [
    (Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP),
    (Direction.DOWN, Direction.RIGHT, Direction.LEFT, Direction.UP),
]


def still_house(folder, monkeypatch):
    """A running hub with known seeds, whose clock moves only by `skip`."""
    seeds = itertools.count(1)
    monkeypatch.setattr("tui2048.tui.online.addons.GREETING_SECONDS", 600)
    monkeypatch.setattr("secrets.randbits", lambda bits: next(seeds))
    house = House(folder / "server", clock=lambda: _NOON)
    house.store("nobody")
    house.start()
    return house


@asynccontextmanager
async def in_the_lobby(house, name="ann", **options):
    store = house.store(name)
    async with playing(store, Setup(CLASSIC, 1), club=house.arrive(name, store), **options) as player:
        await player.press("o")
        yield player


async def catch_up(house, player):
    """Show the scores now, which the hub would otherwise send within a second."""
    house.view(player.app.club)
    await player.settle()


def steer(club, moves=10**9):
    """Play towards a corner, each player a little differently."""
    chance = random.Random(club.player_id)
    for _ in range(moves):
        order = list(_CORNERS[club.player_id % 2])
        if chance.random() < 0.3:
            order[:2] = reversed(order[:2])
        if not any(club.move(direction) for direction in order):
            return


def hold_race(house, racers, winner):
    """Finish a race whose countdown is running."""
    house.skip(COUNTDOWN_SECONDS + 50 + 7 * winner.player_id)
    for place, club in enumerate(racers):
        if club is not winner:
            steer(club, 24 - 3 * ((place + winner.player_id) % len(racers)))
    steer(winner)


async def gather(house, player, count, rules=TO_64):
    """Bob opens a race, which the player and some others join. Returns all their windows."""
    others = [house.arrive(name) for name in NAMES[: count - 1]]
    others[0].open_race(rules)
    await catch_up(house, player)
    await player.press("home enter")
    for club in others[1:]:
        club.join_race(others[0].view.race.id)
    await catch_up(house, player)
    return [*others, player.app.club]


async def start(house, player, count, rules=TO_64):
    racers = await gather(house, player, count, rules)
    racers[0].start_race()
    house.skip(COUNTDOWN_SECONDS)
    await catch_up(house, player)
    return racers


async def lobby(house, player):
    bob, catherine, dee, maximilian, eve = map(house.arrive, NAMES[:5])
    for number, club in enumerate([bob, catherine, dee, eve], 1):
        club.show(play(ranked_game(), 40 * number).state)
    dee.set_watchable(False)
    for winner in (bob, catherine):
        hold_race(house, house.race(TO_64, bob, catherine), winner)
    house.race(TO_64, bob, catherine)
    maximilian.open_race(replace(CLASSIC, target=512))
    await catch_up(house, player)
    await player.press("escape o")


async def invitation(house, player):
    """The board, with all that the club can put beside it and over it."""
    await player.press("escape")
    house.arrive("maximilian-wolfe").open_race(TO_64)
    house.arrive("bob").watch(player.app.club.player_id)
    house.host.say("12:00")
    await catch_up(house, player)


async def greeting(house, player):
    await player.press("escape")
    for name in NAMES[:5]:
        house.arrive(name)
    await catch_up(house, player)


async def setup(house, player):
    await greeting(house, player)
    house.arrive("catherine").open_race(TO_64)
    await catch_up(house, player)
    await player.press("n")


async def watching(house, player):
    house.arrive("bob").show(play(ranked_game(), 80).state)
    await catch_up(house, player)
    await player.press("home down enter")


async def race_setup(house, player):
    await player.press("n")


async def waiting_room(house, player):
    await gather(house, player, 3)


async def countdown(house, player):
    await gather(house, player, 8)


def racing(count):
    async def reach(house, player):
        racers = await start(house, player, count, replace(CLASSIC, target=128))
        for place, club in enumerate(racers):
            steer(club, 50 - 5 * place)
        racers[1].give_up()
        await catch_up(house, player)
        return racers

    reach.__name__ = f"racing_{count}"
    return reach


async def following(house, player):
    await racing(5)(house, player)
    await player.press("escape enter")


async def stuck(house, player):
    await start(house, player, 2, Rules(Mode.CLASSIC, 3, 3, 1024))
    steer(player.app.club)
    await catch_up(house, player)


def result(count, rules=TO_64):
    async def reach(house, player):
        racers = await start(house, player, count, rules)
        hold_race(house, racers, racers[-1])
        for _ in range(2):
            for club in racers:
                club.rematch()
            hold_race(house, racers, racers[0])
        for club in racers[: count // 2]:
            club.rematch()
        await catch_up(house, player)

    reach.__name__ = f"result_{count}_on_{rules.rows}"
    return reach


async def rematch(house, player):
    await result(4)(house, player)
    await player.press("enter")


def _screen(reach):
    @asynccontextmanager
    async def screen(store, monkeypatch):
        if sys.platform == "win32":
            pytest.skip(*needs_a_hub.args)
        with closing(still_house(store.path.parent, monkeypatch)) as house:
            async with in_the_lobby(house) as player:
                await reach(house, player)
                yield player

    screen.__name__ = f"club_{reach.__name__}"
    return screen


STATES = [
    greeting,
    invitation,
    setup,
    lobby,
    watching,
    race_setup,
    waiting_room,
    countdown,
    racing(8),
    following,
]
STATES += [stuck, result(4), result(8), rematch]
SCREENS = [_screen(reach) for reach in STATES]
