"""Pictures of the club. After a change: `pytest -n0 --snapshot-update`, and look at every one."""

from dataclasses import replace

import pytest

from tests.club.screens.driving import race_to_the_end
from tests.helpers import CLASSIC, play, ranked_game
from tests.tui.driving import Player
from tui2048.game import Setup
from tui2048.game.launch import Launch
from tui2048.tui.app import GameApp


@pytest.mark.parametrize("stage", ["online", "race", "result"])
def test_club(snap_compare, house, skip, monkeypatch, stage):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    bob, cat, dee, ann = map(house.arrive, ["bob", "catherine", "dee", "ann"])
    for number, club in enumerate([bob, cat, dee], 1):
        club.show(play(ranked_game(), 40 * number).state)
    dee.set_watchable(False)
    bob.open_race(replace(CLASSIC, target=64))
    cat.join_race(bob.view.race.id)
    ann._store.remember(animation=False)
    app = GameApp(ann._store, Launch(Setup(CLASSIC, 1)), club=ann)

    async def reach(_):
        pilot = Player(app)
        await pilot.press("o")
        if stage != "online":
            await pilot.press("enter")
            bob.start_race()
            skip(5)
            ann.refresh()
            await pilot.press(*"asdw" * 6)
        if stage == "result":
            race_to_the_end(bob)
            ann.refresh()
        await pilot.pause(0.1)

    assert snap_compare(app, run_before=reach)
