"""Races on screen."""

from dataclasses import replace

import pytest

from tests.club.house import HOPELESS, LONG, SHORT, drive, needs_a_hub, open_race
from tests.helpers import play, ranked_game
from tests.tui.online import screens
from tests.tui.online.screens import TO_64, catch_up, gather, in_the_lobby, start, steer
from tests.tui.player import playing
from tui2048.club import Status
from tui2048.engine import Mode, Rules

pytestmark = needs_a_hub


def own_status(player):
    club = player.app.club
    return club.view.race.racer(club.player_id).status


async def test_opening_a_race_and_winning_it(house):
    bob = house.arrive("[b]bob")
    async with in_the_lobby(house) as player:
        ann = player.app.club
        await player.press("n down down right up right up enter")
        await player.sees("The biggest tile on this board is 512")
        await player.click_on("Corner")
        await player.press("left down left home enter enter")
        await player.sees("Waiting for another player")
        assert ann.view.race.rules == Rules(Mode.CORNER, 4, 4, 32)
        bob.join_race(open_race(house))
        await player.sees("[b]bob#2", "Press Enter to start")
        await player.press("enter left up")
        await player.sees("Get ready")
        house.skip(3)
        await player.sees("Place 1 of 2")
        assert player.board.state.moves == 0
        await player.drag((30, 9), (10, 9))
        await player.press("u p v r g n o enter space")
        await player.sees("There is no undo or coach in a race.")
        await player.press("m")
        await player.sees("Press Escape to leave the race first.")
        assert player.screen == "Race"
        assert player.board.state.moves == 1
        await player.press("left down right up " * 15 + "w a s d h j k l space")
        await player.sees("You won!", "enter next race")
        await player.click_on("2 [b]bob#2")
        assert player.screen == "Study"
        await player.press("m")
        assert ann.view.race is None


@pytest.mark.parametrize("size", [(80, 24), (30, 8)])
async def test_losing_and_a_rematch(house, size):
    async with in_the_lobby(house, size=size) as player:
        bob, _ = await start(house, player, 2)
        steer(bob)
        await player.sees("bob#3 won")
        bob.rematch()
        await catch_up(house, player)
        assert "1 of 2 is ready for the next race." in player.text or size != (80, 24)
        await player.press("enter")
        await player.sees("Get ready")
        house.skip(3)
        await player.until(lambda: "won" not in player.text and "SCORE" in player.text)
        assert player.board.state.moves == 0


async def test_v_opens_any_racers_game_in_study(house):
    async with in_the_lobby(house) as player:
        bob, catherine, _ = await start(house, player, 3)
        last = drive(catherine, 12)
        steer(bob)
        await player.sees("bob#3 won")
        await player.press("right right v end")
        await player.sees("catherine#4")
        assert player.grid == last.grid
        await player.press("escape")
        await player.sees("bob#3 won")


async def test_only_escape_and_then_enter_gives_up_and_the_standings_follow(house):
    async with in_the_lobby(house) as player:
        bob, _ = await start(house, player, 2, LONG)
        await player.press("enter escape escape enter escape left")
        await player.sees("you come last")
        assert own_status(player) is Status.PLAYING
        await player.press("enter")
        assert own_status(player) is Status.QUIT
        score = drive(bob, 60).score
        await catch_up(house, player)
        await player.sees("Boards are hidden", f" {score} ")
        await player.press("escape")
        assert player.screen == "Lobby"


async def test_a_stuck_racer_follows_the_standings(house):
    async with in_the_lobby(house) as player:
        bob, ann = await start(house, player, 2, HOPELESS)
        drive(ann)
        await player.sees("Your score still counts", "stuck")
        await player.press("enter")
        await player.sees("Boards are hidden")
        house.skip(1)
        drive(bob)  # to the same score, but later
        await player.sees("You won on score!")


async def test_anyone_follows_a_race_to_its_result_and_can_join_the_next(house):
    bob, cat = house.race(TO_64, "bob", "cat")
    async with in_the_lobby(house) as player:
        await player.press("enter")
        await player.sees("Boards are hidden", "cat#3")
        steer(cat)
        await player.sees("cat#3 won")
        bob.rematch()
        await player.press("enter")
        await player.sees("cat#3 is not ready yet", "The race starts when everyone is ready.")


async def test_a_racer_who_quits_rejoins_and_another_window_can_take_the_race(house):
    async with in_the_lobby(house) as player:
        bob, ann = await start(house, player, 2)
        await player.press("left down right")
        board = player.board.state
    house.depart(ann)
    assert house.view(bob).race.racer(ann.player_id).status is Status.AWAY
    async with in_the_lobby(house) as player:
        await player.sees("you are in", "enter rejoin")
        await player.press("enter")
        assert player.board.state == board
        await player.press("question_mark")
        house.arrive("ann").join_race(bob.view.race.id)
        await player.press("escape")
        await player.sees("Your race is still on.", "enter rejoin")


async def test_a_race_that_nobody_starts_ends(house):
    async with in_the_lobby(house) as player:
        await gather(house, player, 2)
        house.skip(601)
        await player.sees("Nobody started this race")
        await player.press("escape")
        assert player.screen == "Lobby"


async def test_a_racer_who_is_banned_in_mid_race_does_not_crash(house):
    async with in_the_lobby(house) as player:
        bob, ann = await start(house, player, 2)
        house.host.set_banned(ann.player_id, True)
        await player.sees("Boards are hidden")
        house.host.set_banned(bob.player_id, True)
        await player.sees("Nobody won")
        await player.press("left v enter")
        assert "#" not in player.text


@pytest.mark.parametrize("side", [4, 6])
async def test_a_result_has_eight_boards_and_their_series_at_80_by_24(house, side):
    async with in_the_lobby(house) as player:
        await screens.result(8, replace(TO_64, rows=side, columns=side))(house, player)
        for number in range(2, 10):
            assert player.text.count(f"#{number}") >= 2
        assert player.text.count("✓") == 4
        assert ("4 of 8 are ready" in player.text) == (side == 4)


@pytest.mark.parametrize("size", [(80, 24), (170, 48)])
async def test_a_name_is_only_text_and_nothing_follows_one_of_unsure_width(house, size):
    def check(*phrases):
        for line in player.text.splitlines():
            assert not line.partition("प्रियंका#2")[2].strip() or "Waiting" in line, line
        for phrase in ("प्रियंका#2", "[red]x[/]#3", *phrases):
            assert phrase in player.text

    first, second = map(house.arrive, ("प्रियंका", "[red]x[/]"))
    async with in_the_lobby(house, size=size) as player:
        first.open_race(SHORT)
        second.join_race(first.view.race.id)
        await catch_up(house, player)
        check("PLAYERS")
        await player.press("home enter")
        check("Race to")
        first.start_race()
        house.skip(3)
        await catch_up(house, player)
        check("Place")
        await player.press("escape enter")
        check("Boards are hidden")
        drive(second)
        await catch_up(house, player)
        check("2 #2", "POINTS")
        assert player.text.count("[red]x[/]#3") == 3  # the winner, the board and the series
        await player.press("escape")
        check("RESULTS")


async def test_a_racer_who_comes_back_is_told_of_the_race_first_in_a_small_window(house):
    store = house.store("ann")
    play(store.add(ranked_game()), 5)
    ann, _bob = house.race(TO_64, house.arrive("ann", store), "bob")
    house.depart(ann)
    async with playing(store, club=house.arrive("ann", store), size=(40, 12)) as player:
        await player.sees("Your race is still on.")
