"""Who is online, watching, invitations and the host's messages."""

import pytest

from tests.club.house import SHORT, drive, needs_a_hub
from tests.helpers import ONE_FROM_LOSING, play, ranked_game, setup_on
from tests.tui.online.screens import catch_up, in_the_lobby
from tui2048.engine import Direction
from tui2048.tui import messages
from tui2048.tui.online import announcements

pytestmark = needs_a_hub


def at_a_game(house, name, moves=20):
    club = house.arrive(name)
    game = play(ranked_game(), moves)
    club.show(game.state)
    house.settle()
    return club, game


async def test_the_list_stays_fresh_and_the_cursor_stays_on_its_player(house):
    async with in_the_lobby(house) as player:
        await player.sees("Nobody else is online", "ann#2")
        zoe, game = at_a_game(house, "zoe")
        await player.sees("Players online: 2", f" {game.state.score} ")
        await player.press("down")
        for number in range(25):
            house.arrive(f"[b]{number:02}")
        zoe.show(play(game, 60).state)
        await catch_up(house, player)
        await player.sees("Players online: 27", "[b]24#", f" {game.state.score} ")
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
        assert player.scene.direction is direction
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
        await player.sees("Nobody else is online")


async def test_a_player_turns_being_watched_off_and_on(house):
    bob, _ = at_a_game(house, "bob")
    bob.set_watchable(False)
    async with in_the_lobby(house) as player:
        await player.press("down enter")
        await player.sees("bob#2 has turned watching off.")
        bob.watch(player.app.club.player_id)
        await player.press("down")
        await player.sees("1 is watching")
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


async def test_a_past_result_opens_from_the_list_and_loses_a_banned_name_at_once(house):
    bob, cat = house.race(SHORT, "bob", "cat")
    drive(cat, 9)
    drive(bob)
    async with in_the_lobby(house) as player:
        await player.press("end enter")
        await player.sees("bob#2 won", "2 cat#3")
        house.host.set_banned(bob.player_id, True)
        await player.sees("2 cat#3", "The winner is hidden")
        assert "bob" not in player.text
        await player.press("escape")
        await player.sees("RESULTS")
        assert "bob" not in player.text


@pytest.mark.parametrize("keys", ["enter", "enter o", "enter g o"])
async def test_starting_a_game_closes_these_screens_and_leaves_nothing_running(house, keys):
    bob, game = at_a_game(house, "bob")
    async with in_the_lobby(house) as player:
        await player.press(keys)
        assert bool(player.app.club.view.lobby) == (player.screen == "Online")
        await player.send(messages.Play(game.take_over(3)))
        assert player.screen == "Play"
        assert house.view(bob).watchers == 0
        assert player.app.club.view.lobby is None


async def test_the_list_takes_keys_in_a_window_with_no_room_for_it(house):
    async with in_the_lobby(house, size=(1, 1)) as player:
        await player.press("pagedown right end pageup enter")
        assert player.screen == "RaceSetup"


async def test_with_no_hub_the_lobby_says_so_once(house):
    async with in_the_lobby(house) as player:
        house.settle(lambda: [peer.close() for peer in house.service.peers])
        await player.sees("not available")
        await player.press("enter n down enter")
        assert player.text.count("not available") == 1


async def test_a_long_message_comes_in_parts_of_one_row(house, monkeypatch):
    monkeypatch.setattr(announcements, "_SECONDS_FOR_A_PART", 0.01)
    monkeypatch.setattr(announcements, "_SECONDS", 0)
    words = [f"word{number}" for number in range(25)]
    async with in_the_lobby(house, size=(60, 16)) as player:
        shown = []
        monkeypatch.setattr(player.app, "notify", lambda part, **_: shown.append(part))
        house.host.say(" ".join(words))
        await player.until(lambda: shown and shown[-1].endswith(words[-1]))
        assert " ".join(shown).replace(" …", "") == "From the host: " + " ".join(words)
        assert max(map(len, shown)) <= 58


async def test_a_message_whose_time_runs_out_as_it_is_drawn_does_not_hang_the_game(house, monkeypatch):
    monkeypatch.setattr("textual.notifications.Notification.has_expired", False)
    monkeypatch.setattr("textual.notifications.Notification.time_left", -0.01)
    async with in_the_lobby(house) as player:
        house.host.say("Tea")
        await player.until(lambda: player.app.club.view.messages)
        await player.until(lambda: "Tea" not in player.text)
        await player.press("n")
        assert player.screen == "RaceSetup"


async def test_a_message_that_goes_before_its_timer_leaves_no_widget_behind(house):
    async with in_the_lobby(house) as player:
        widgets = len(player.app.screen.query("*"))
        house.host.say("Tea")
        await player.sees("Tea")
        player.app.clear_notifications()
        await player.until(lambda: len(player.app.screen.query("*")) == widgets)
