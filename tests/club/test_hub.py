"""The hub under any requests in any order, with no socket and no screen."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.helpers import ranked_game
from tui2048.club import ClubError, ClubView, wire
from tui2048.club.hub import Hub
from tui2048.club.snapshot import Snapshot
from tui2048.engine import Direction, Mode, Rules

TINY = Rules(Mode.CLASSIC, 2, 2, 16)
PLAYERS = range(1, 5)


def act(hub, chance, now):
    player = chance.choice(PLAYERS)
    if player not in hub.windows or chance.random() < 0.01:
        hub.arrive(player, f"p#{player}", watchable=True)
    window = chance.choice(hub.windows[player])
    number = chance.choice([0, *hub.races, *hub.races, *list(hub.results)[-1:]])
    requests = [
        lambda: hub.depart(window),
        lambda: hub.show(window, ranked_game().state),
        lambda: hub.watch(window, chance.choice(PLAYERS)),
        lambda: hub.open_race(window, TINY),
        lambda: hub.follow_race(window, number),
        lambda: hub.leave_race(window),
        lambda: hub.give_up(window),
        lambda: hub.record(window, chance.choice(PLAYERS)),
        lambda: hub.set_banned(chance.choice([*hub.banned] or [player]), not hub.banned),
        *[lambda: now.append(now[-1] + chance.choice([4] * 19 + [700]))] * 2,
        *[lambda: hub.join_race(window, number)] * 5,
        *[lambda: hub.start_race(window)] * 4,
        *[lambda: hub.rematch(window)] * 2,
        *[lambda: [hub.move(window, direction) for direction in Direction]] * 6,
    ]
    with suppress(ClubError):
        chance.choice(requests)()
    hub.advance()
    return window


@pytest.mark.parametrize("seed", range(2))
def test_every_view_can_be_sent_and_keeps_the_clubs_promises(seed, request, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    now = [1.0]
    hub = Hub(clock=lambda: now[-1])
    for step in range(3 * request.config.getoption("inputs")):
        act(hub, chance, now).in_lobby = step % 5 == 0
        for player in PLAYERS:
            assert sum(race.is_playing(player) for race in hub.races.values()) <= 1
        snapshot = Snapshot(hub)
        for window in hub.all_windows():
            view = snapshot.view(window)
            message = wire.encode(replace(view, notices=()))  # those were shown when they came
            assert not any(f"p#{player}".encode() in message for player in hub.banned)
            if window.race and not window.race.is_over:
                assert not any(racer.final for racer in view.race.racers)
            if step % 20 == 0:
                assert wire.encode(wire.decode_fields(ClubView, json.loads(message))) == message
    assert len(hub.unsaved) > 3
