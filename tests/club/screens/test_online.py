"""Who is online, and watching."""

from tests.club.looking import view
from tests.club.screens.driving import in_the_club, sees
from tests.helpers import ONE_FROM_LOSING, play, ranked_game, setup_on
from tests.tui.driving import screen, text, until
from tui2048.engine import Direction
from tui2048.tui import messages


def playing(house, name, moves=20):
    club, game = house.arrive(name), play(ranked_game(), moves)
    club.show(game.state)
    return club, game


async def test_the_list_stays_fresh_and_the_cursor_stays_on_its_player(house):
    async with in_the_club(house.arrive("ann")) as (_, pilot):
        await sees(pilot, "Nobody else is online", "You are ann#2")
        zoe, game = playing(house, "zoe")
        await sees(pilot, "2 online", "Classic 4×4 to 2048", f" {game.state.score} ")
        await pilot.press("down")
        for number in range(25):
            playing(house, f"[b]{number:02}")
        zoe.show(play(game, 60).state)
        await sees(pilot, "27 online", "[b]24#", f" {game.state.score} ")
        await pilot.press("enter")
        await sees(pilot, "Watching zoe#3")


async def test_a_watcher_follows_each_move_and_is_told_why_it_stops(house):
    bob, game = playing(house, "[red]bob")
    async with in_the_club(house.arrive("ann")) as (app, pilot):
        await pilot.click_on("[red]bob")
        await sees(pilot, "Watching [red]bob#2")
        assert (view(bob).watchers, app.club.view.lobby) == (1, None)
        direction = game.state.legal_moves[0]
        game.move(direction)
        bob.show(game.state)
        await sees(pilot)
        assert (app.screen.scene.state.grid, app.screen.scene.direction) == (game.state.grid, direction)
        bob.set_watchable(False)
        await sees(pilot, "[red]bob#2 has turned")
        bob.set_watchable(True)
        bob.show(setup_on(ONE_FROM_LOSING).start().state.move(Direction.LEFT))
        await sees(pilot, "No move is left")
        house.depart(bob)
        await sees(pilot, "[red]bob#2 has left")
        await pilot.press("escape")
        await sees(pilot, "Nobody else is online")


async def test_a_player_turns_being_watched_off_and_on(house):
    bob, _ = playing(house, "bob")
    bob.set_watchable(False)
    async with in_the_club(ann := house.arrive("ann")) as (_, pilot):
        await pilot.press("down", "enter")
        await sees(pilot, "bob#2 has turned watching off.")
        bob.watch(ann.player_id)
        await pilot.press("up")
        await sees(pilot, "1 watching")
        await pilot.press("p")
        assert "Nobody can watch" in text(pilot.app)
        assert not view(bob).watching.board
        await pilot.press("p")
        assert view(bob).watching.board


async def test_starting_a_game_closes_these_screens_and_leaves_nothing_running(house):
    bob, game = playing(house, "bob")
    async with in_the_club(ann := house.arrive("ann")) as (app, pilot):
        for keys in (["enter"], ["o"]):
            await pilot.press(*keys)
            app.post_message(messages.Play(game.take_over(3)))
            await pilot.settle()
            assert (screen(app), view(bob).watchers) == ("Play", 0)
            assert (ann.view.lobby, ann.view.watching, ann._poll) == (None, None, None)


async def test_the_list_takes_keys_in_a_window_with_no_room_for_it(house):
    async with in_the_club(house.arrive("ann"), size=(1, 1)) as (app, pilot):
        await pilot.press("pagedown", "pageup", "end", "enter")
        assert screen(app) == "RaceSetup"


async def test_a_long_message_comes_in_parts_of_one_row(house, monkeypatch):
    monkeypatch.setattr("tui2048.tui.app.PART_SECONDS", 0.01)
    monkeypatch.setattr("tui2048.tui.app.MESSAGE_SECONDS", 0)
    words = [f"word{number}" for number in range(25)]
    async with in_the_club(house.arrive("ann"), size=(60, 16)) as (app, pilot):
        shown = []
        monkeypatch.setattr(app, "notify", lambda part, **_: shown.append(part))
        house.host.say(" ".join(words))
        await until(pilot, lambda: shown and shown[-1].endswith(words[-1]))
        assert " ".join(shown).replace(" …", "") == "From the host: " + " ".join(words)
        assert max(map(len, shown)) <= 58
