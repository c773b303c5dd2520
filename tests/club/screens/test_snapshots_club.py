"""Pictures of the club. After a change: `pytest -n0 --snapshot-update`, and look at every one."""

import itertools
import time
from dataclasses import replace

import pytest

from tests.club.screens.driving import race_to_the_end
from tests.helpers import CLASSIC, play, ranked_game
from tests.tui.driving import Player
from tui2048.game import Setup
from tui2048.tui.app import GameApp

KEYS = {
    "online": "o",
    "leaderboard": "g left",
    "watch": "o down down enter",
    "race_setup": "o n",
    "waiting_room": "o enter",
    "race": "o enter",
    "result": "o enter",
}


@pytest.mark.parametrize("stage", KEYS)
def test_club(snap_compare, house, skip, monkeypatch, stage):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    noon = int(time.mktime((2027, 1, 28, 12, 0, 0, 0, 0, -1)) * 1e9)
    monkeypatch.setattr("time.time_ns", itertools.count(noon).__next__)
    monkeypatch.setattr("tui2048.game.clock.monotonic", lambda: 0)
    bob, cat, dee, ann = map(house.arrive, ["bob", "catherine", "dee", "ann"])
    for number, club in enumerate([bob, cat, dee], 1):
        club.show(play(club._store.add(ranked_game()), 40 * number).state)
    dee.set_watchable(False)
    bob.open_race(replace(CLASSIC, target=64))
    cat.join_race(bob.view.race.id)
    ann._store.remember(animation=False)
    app = GameApp(ann._store, Setup(CLASSIC, 1), club=ann)

    async def reach(_):
        pilot = Player(app)
        await pilot.press(*KEYS[stage].split())
        if stage in ("race", "result"):
            bob.start_race()
            skip(5)
            ann.refresh()
            await pilot.press(*"asdw" * 6)
        if stage == "result":
            race_to_the_end(bob)
            ann.refresh()
        await pilot.pause(0.1)

    assert snap_compare(app, run_before=reach)
