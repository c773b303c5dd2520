"""Races on screen."""

from dataclasses import replace

import pytest
from textual import events

from tests.club.looking import lobby, view
from tests.club.screens.driving import in_the_club, race_to_the_end, sees
from tests.helpers import CLASSIC
from tests.tui.driving import mouse_event, screen, text
from tui2048.club import Phase, RacerStatus
from tui2048.engine import Mode, Rules


@pytest.fixture(autouse=True)
def long_countdown(monkeypatch):
    """So that it ends when the test skips it, however slow the machine."""
    monkeypatch.setattr("tui2048.club.races.COUNTDOWN_SECONDS", 60)


@pytest.fixture
def bob(house):
    club = house.arrive("[b]bob")
    club.open_race(replace(CLASSIC, target=32))
    return club


async def start(pilot, bob, skip):
    await pilot.press("enter")
    await sees(pilot, "Waiting for [b]bob#2 to start")
    bob.start_race()
    await sees(pilot, "Get ready", "█")
    skip(61)
    await sees(pilot, "[b]bob#2", "move")


def statuses(club):
    club.refresh()
    return [it.status for it in club.view.race.racers]


async def test_opening_a_race_and_winning_it(house, skip):
    bob = house.arrive("bob")
    async with in_the_club(ann := house.arrive("ann")) as (app, pilot):
        await pilot.press("n", "right", "right", "down", "left", "down", "left", "enter")
        await sees(pilot, "Race to a tile from 8 to 512")
        await pilot.press("up", "right", "up", *["left"] * 5, "enter", "enter")
        await sees(pilot, "Waiting for another player")
        assert ann.view.race.rules == Rules(Mode.CORNER, 4, 4, 32)
        bob.join_race(lobby(bob).races[0].id)
        await sees(pilot, "bob#2", "Press enter to start")
        await pilot.press("enter", "left", "up")
        skip(61)
        await sees(pilot, "1st of 2")
        assert ann.view.race.board.state.moves == 0
        for kind, x in ((events.MouseDown, 30), (events.MouseUp, 10)):
            app.post_message(mouse_event(kind, x, 9))
        await pilot.press("u", "space", "p", "v", "r", "i", "g", "n", "o")
        assert (screen(app), ann.view.race.board.state.moves) == ("Race", 1)
        await pilot.press(*["left", "down", "right", "up"] * 20, *"wasdhjkl", "enter", "space")
        await sees(pilot, "You won!", "First to 32.", "y rematch")
        await pilot.press("r")
        assert (screen(app), app.screen.game.state.won) == ("Replay", True)
        await pilot.press("enter")  # play on from the replay, which closes the race's screen
        assert (screen(app), ann.view.race, ann.view.rejoin) == ("Play", None, None)


@pytest.mark.parametrize("size", [(80, 24), (30, 8)])
async def test_losing_and_a_rematch(house, bob, skip, size):
    async with in_the_club(ann := house.arrive("ann"), size=size) as (_, pilot):
        await start(pilot, bob, skip)
        race_to_the_end(bob)
        await sees(pilot, "[b]bob#2 won")
        bob.rematch()
        await sees(pilot, "ematch")
        await pilot.press("y")
        assert (ann.view.race.id, ann.view.race.phase) == (bob.view.race.id, Phase.COUNTDOWN)
        assert "Get ready" in text(pilot.app)
        assert "won" not in text(pilot.app)


async def test_only_escape_and_then_y_gives_up(house, bob, skip):
    async with in_the_club(house.arrive("ann")) as (app, pilot):
        await start(pilot, bob, skip)
        await pilot.press("y", "escape", "escape", "y", "escape", "left", "y", "escape")
        assert "Press y to give up" in text(app)
        assert statuses(bob)[1] is RacerStatus.PLAYING
        await pilot.press("y")
        assert (screen(app), statuses(bob)[1]) == ("Online", RacerStatus.GAVE_UP)


async def test_a_racer_who_quits_rejoins_and_another_window_can_take_the_race(house, bob, skip):
    async with in_the_club(ann := house.arrive("ann")) as (app, pilot):
        await start(pilot, bob, skip)
        await pilot.press("left", "down", "right")
        board = ann.view.race.board.state
    house.depart(ann)
    assert statuses(bob)[1] is RacerStatus.DROPPED
    async with in_the_club(house.arrive("ann")) as (app, pilot):
        await sees(pilot, "you are in", "enter rejoin")
        await pilot.press("enter")
        assert app.screen.scene.state == board
        assert "[b]bob#2" in text(app)
        await pilot.press("question_mark")
        assert "lessons" not in text(app)
        house.arrive("ann").join_race(view(bob).race.id)
        await pilot.press("escape")
        await sees(pilot, "another window", "enter rejoin")


async def test_a_race_that_nobody_starts_ends(house, bob, skip):
    async with in_the_club(house.arrive("ann")) as (app, pilot):
        await pilot.press("enter")
        skip(601)
        await sees(pilot, "Nobody started this race")
        await pilot.press("escape")
        assert screen(app) == "Online"
