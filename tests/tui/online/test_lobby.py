"""Who is online, watching, invitations and the host's messages."""

import pytest

from tests.club.house import SHORT, drive, needs_a_hub
from tests.helpers import ONE_FROM_LOSING, play, ranked_game, setup_on
from tests.tui.online.screens import catch_up, in_the_lobby
from tests.tui.player import playing
from tui2048.club.view import FRAME_SECONDS
from tui2048.engine import Direction
from tui2048.tui import messages
from tui2048.tui.board.board import Board
from tui2048.tui.common.canvas import Canvas
from tui2048.tui.online import addons

pytestmark = needs_a_hub


def at_a_game(house, name, moves=20):
    club = house.arrive(name)
    game = play(ranked_game(), moves)
    club.show(game.state)
    house.settle()
    return club, game


async def test_the_list_stays_fresh_and_the_cursor_stays_on_its_player(house):
    async with in_the_lobby(house) as player:
        await player.sees("Players online: 1", "ann#2")
        zoe, game = at_a_game(house, "zoe")
        await player.sees("Players online: 2", f" {game.state.score} ")
        await player.press("down")
        for number in range(25):
            house.arrive(f"[b]{number:02}")
        zoe.show(play(game, 60).state)
        await catch_up(house, player)
        await player.sees("Players online: 27", "[b]24#", f" {game.state.score} ", "enter watch")
        await player.press("enter")
        await player.sees("Watching zoe#3")


async def test_a_watcher_follows_each_move_and_is_told_why_it_stops(house):
    bob, game = at_a_game(house, "[red]bob")
    async with in_the_lobby(house) as player:
        await player.click_on("[red]bob")
        await player.sees("Watching [red]bob#2")
        assert house.view(bob).watchers == 1
        assert player.app.club.view.lobby is None
        direction = game.state.legal_moves[0]
        game.move(direction)
        bob.show(game.state)
        await player.until(lambda: player.grid == game.state.grid)
        bob.set_watchable(False)
        await player.sees("[red]bob#2 has turned watching off.")
        bob.set_watchable(True)
        bob.show(setup_on(ONE_FROM_LOSING).start().state.move(Direction.LEFT))
        await player.sees("No move is left")
        house.depart(bob)
        await player.sees("[red]bob#2 has left")
        house.host.set_banned(bob.player_id, True)
        await player.sees("no longer online")
        assert "bob" not in player.text
        await player.press("escape")
        await player.sees("Players online: 1")


async def test_a_player_turns_being_watched_off_and_on(house):
    bob, _ = at_a_game(house, "bob")
    bob.set_watchable(False)
    async with in_the_lobby(house) as player:
        await player.press("enter")
        await player.sees("bob#2 has turned watching off.")
        bob.watch(player.app.club.player_id)
        await player.press("down")
        await player.sees("1 is watching", "enter go private")
        await player.press("enter")
        assert "Nobody can watch" in player.text
        assert house.view(bob).watching.state is None
        await player.press("enter")
        assert house.view(bob).watching.state


async def test_an_invitation_takes_no_key_and_leads_to_its_race(house):
    async with in_the_lobby(house) as player:
        await player.press("escape")
        bob = house.arrive("bob")
        bob.open_race(SHORT)
        await player.sees("bob#3 invites you to a race to 32.")
        await player.press("left down")
        assert player.game.state.moves == 2
        await player.press("m")
        await player.sees("a race is open")
        await player.press("escape o enter")
        await player.sees("Waiting for bob#3 to start")


async def test_a_past_result_opens_from_the_list_and_loses_a_banned_winner(house):
    bob, cat = house.race(SHORT, "bob", "cat")
    drive(cat, 9)
    drive(bob)
    async with in_the_lobby(house) as player:
        await player.press("end enter")
        await player.sees("bob#2 won", "2 cat#3")
        house.host.set_banned(bob.player_id, True)
        await player.sees("2 cat#3", "Winner hidden")
        assert "bob" not in player.text
        await player.press("escape")
        await player.sees("RESULTS")
        assert "bob" not in player.text


@pytest.mark.parametrize("keys", ["enter", "enter question_mark", "enter escape"])
async def test_starting_a_game_closes_these_screens_and_leaves_nothing_running(house, keys):
    bob, game = at_a_game(house, "bob")
    async with in_the_lobby(house) as player:
        await player.press(keys)
        assert bool(player.app.club.view.lobby) == (player.screen == "Lobby")
        await player.send(messages.Play(game.take_over(3)))
        assert player.screen == "Play"
        assert house.view(bob).watchers == 0
        assert player.app.club.view.lobby is None


@pytest.mark.parametrize("size", [(1, 1), (12, 4), (80, 2)])
async def test_the_lists_take_keys_in_a_window_with_no_room_for_them(house, size):
    async with in_the_lobby(house) as player:
        await player.resize(*size)
        house.arrive("bob")
        await catch_up(house, player)
        await player.press("pagedown end pageup home enter pagedown pageup")
        assert player.screen == "RaceSetup"


async def test_with_no_hub_the_lobby_says_so_once(house):
    async with in_the_lobby(house) as player:
        house.settle(lambda: [peer.close() for peer in house.service.peers])
        await player.sees("not available")
        await player.press("enter n enter")
        assert player.text.count("not available") == 1


async def test_a_long_message_comes_a_line_at_a_time_on_any_screen_and_moves_nothing(house):
    words = [f"[b]{number}" for number in range(25)]
    async with in_the_lobby(house, size=(60, 24)) as player:
        await player.press("escape")
        board = player.board.region
        house.host.say(" ".join(words))
        await player.sees("From the host: [b]0 [b]1")
        assert player.board.region == board
        await player.press("o n")
        shown = []
        for _ in range(4):
            shown.append(player.text.splitlines()[0].strip())
            player.app.play_screen.query_one(addons.ClubAddon)._show_next_line()
            await player.settle()
        assert " ".join(shown).replace(" …", "").strip() == "From the host: " + " ".join(words)


async def test_a_message_goes_by_itself(house, monkeypatch):
    monkeypatch.setattr(addons, "LINE_SECONDS", 0.5)
    async with in_the_lobby(house) as player:
        house.host.say("Tea")
        await player.sees("Tea")
        await player.until(lambda: "Tea" not in player.text)


async def test_setup_shows_who_is_online_and_an_open_race_and_is_not_listed_as_playing(house):
    store = house.store("ann")
    async with playing(store, club=house.arrive("ann", store)) as player:
        assert player.screen == "Setup"
        await player.sees("Welcome to the tui2048 club, ann#2.", "Nobody else is online.")
        bob = house.arrive("[b]bob")
        await player.sees("Also online: [b]bob#3.")
        bob.open_race(SHORT)
        await player.sees("[b]bob#3 invites you to a race to 32.")
        assert [other.rules for other in house.lobby(bob).lobby.players] == [None, None]
        await player.press("o enter")
        await player.sees("Waiting for [b]bob#3 to start")
        await player.press("escape escape enter")
        await player.until(lambda: house.lobby(bob).lobby.players[1].rules == player.game.rules)


async def test_the_greeting_follows_who_is_online_until_the_first_move(house):
    async with in_the_lobby(house) as player:
        await player.press("escape")
        await player.sees("Welcome", "Nobody else is online.")
        house.arrive("[b]bob")
        await player.sees("Also online: [b]bob#3.")
        await player.press("left down")
        assert not player.reads("Welcome")


async def test_the_greeting_also_goes_by_itself(house, monkeypatch):
    monkeypatch.setattr(addons, "GREETING_SECONDS", 0.5)
    async with in_the_lobby(house) as player:
        await player.press("escape")
        await player.until(lambda: not player.reads("Welcome"))
        assert player.game.state.moves == 0


async def test_the_settings_turn_off_invitations_and_being_watched(house):
    async with in_the_lobby(house) as player:
        await player.press("escape")
        bob = house.arrive("bob")
        bob.open_race(SHORT)
        bob.watch(player.app.club.player_id)
        await player.sees("invites you", "1 is watching")
        await player.send(messages.Remember({"invitations": False, "watchable": False}))
        assert not player.reads("invites you")
        assert house.view(bob).watching.state is None


async def test_a_busy_server_gives_up_slides_and_draws_less_often(house):
    async with in_the_lobby(house) as player:
        house.settle(lambda: house.service.set_load(2))
        await player.until(lambda: not Board.may_slide)
        assert Canvas.frame_seconds == FRAME_SECONDS[2]
        house.settle(lambda: house.service.set_load(0))
        await player.until(lambda: Board.may_slide)
        assert Canvas.frame_seconds == 0


async def test_a_wide_window_shows_the_last_result_and_a_click_opens_it(house):
    bob, _ = house.race(SHORT, "bob", "cat")
    drive(bob)
    async with in_the_lobby(house, size=(170, 48)) as player:
        await player.sees("bob#2 won", "PLAYERS")
        await player.click_on("2 cat#3")
        assert player.screen == "Race"
        await player.sees("enter next race")
