from textual import events

from tests.helpers import play, ranked_game
from tests.tui.driving import key_event, mouse_event, running, screen, text, until
from tui2048.club.host import Host
from tui2048.engine import Mode, Rules
from tui2048.game import Origin, Setup
from tui2048.storage import Player, Store


def footer(app):
    return text(app).splitlines()[-1]


async def test_an_unfinished_game_is_resumed_and_a_finished_one_replayed_reviewed_or_continued(store):
    play(store.add(ranked_game()))
    unfinished = play(store.add(ranked_game(seed=2)), 9)
    async with running(store, Setup()) as (app, pilot):
        await pilot.press("g", "enter")
        assert (screen(app), app.game.state) == ("Play", unfinished.state)
        await pilot.press("g", "pagedown", "pagedown", "enter")
        assert screen(app) == "Replay"
        await pilot.press("escape", "v")
        await until(pilot, lambda: screen(app) == "Review")
        await pilot.press("escape", "c")
        assert screen(app) == "Ending"


async def test_reviewing_the_open_game_from_the_list_makes_no_copy_of_it(store):
    play(store.add(ranked_game(Rules(Mode.TWOS, 5, 5))), 9).undo()
    async with running(store) as (app, pilot):
        await pilot.press("g", "v")
        await until(pilot, lambda: screen(app) == "Review")
        await pilot.press("escape", "escape", "left", "up")
        assert (app.game.origin, app.game.marks, store.game_count()) == (Origin.RANDOM, ("undo", "coach"), 1)


async def test_deleting_takes_a_yes_and_the_open_game_gives_way_to_setup(store):
    play(store.add(ranked_game()), 5)
    async with running(store) as (app, pilot):
        await pilot.press("g", "d", "d", "d", "enter", "backspace", "backspace", "delete", "escape", "y")
        assert store.load(1)
        await pilot.press("d", "y")
        assert "No games yet" in text(app)
        await pilot.press("escape")
        assert (screen(app), store.latest(0, 9)) == ("Setup", [])


async def test_a_long_list_holds_only_the_rows_in_view_and_shows_the_chosen_board(store):
    games = [play(store.add(ranked_game(seed=seed)), 2) for seed in range(150)]
    async with running(store) as (app, pilot):
        for keys, number in (("g", 150), ("end", 1), ("pageup up", 21), ("home down", 149)):
            await pilot.press(*keys.split())
            assert f"Game {number} " in text(app)
            assert f"{151 - number} of 150" in text(app)
            assert app.screen.pane.query_one("BoardPicture").grid == games[number - 1].state.grid
            assert app.screen.pane.table.row_count < 24


async def test_a_click_chooses_and_a_second_opens_even_just_after_a_change_of_tab(store):
    for seed in range(12):
        play(store.add(ranked_game(seed=seed)), 20)
    async with running(store) as (app, pilot):
        await pilot.press("g")
        click = [mouse_event(kind, 9, 14) for kind in (events.MouseDown, events.MouseUp)]
        for event in [key_event("right"), *click]:  # on a row that only the list has
            app.post_message(event)
        await pilot.settle()
        await pilot.click_on("Games")
        await pilot.click_on("   3  Classic")
        assert (screen(app), "Game 3 " in text(app)) == ("Games", True)
        await pilot.click_on("   3  Classic")
        assert (screen(app), store.id_of(app.game)) == ("Play", 3)


async def test_scores_set_the_ranked_apart_and_count_no_take_over(store):
    game = play(store.add(ranked_game()), 40)
    ranked = game.state.score
    game.undo()
    play(game)
    play(store.add(game.take_over(5)), 3)
    async with running(store) as (app, pilot):
        await pilot.press("g", "right")
        above, below = text(app).split("not ranked")
        assert (f" {ranked} " in above, f" {game.state.score:,} " in below) == (True, True)
        assert "Played 1, won 0" in above
        await pilot.press("d", "y", "left")
        assert ("1 of 1" in text(app), f" {game.state.score:,} " in text(app)) == (True, False)


async def test_a_small_window_shows_a_long_target_whole(store):
    game = play(store.add(ranked_game(Rules(Mode.CLASSIC, 10, 10, 65536))), 300)
    async with running(store, size=(40, 12)) as (app, pilot):
        for key in ("g", "right"):
            await pilot.press(key)
            assert ("65536" in text(app), f"{game.state.score:,}" in text(app)) == (True, True)


async def test_the_leaderboard_names_its_players_and_offers_only_watching(database):
    with Store(database, Player("a", "[b]ann")) as ann, Store(database, Player("b", "bob")) as bob:
        play(ann.add(ranked_game()))
        play(bob.add(ranked_game()), 20)
        async with running(bob) as (app, pilot):
            await pilot.press("g", "left")
            assert ("1  [b]ann#1" in text(app), "2  ★ bob#2" in text(app)) == (True, True)
            assert [it in footer(app) for it in ("review", "delete", "continue")] == [True, False, False]
            await pilot.press("down")
            assert "review" not in footer(app)
            await pilot.press("up", "d", "y", "c", "enter")
            assert (screen(app), "[b]ann#1" in text(app), ann.game_count()) == ("Replay", True, 1)


async def test_the_leaderboard_drops_a_player_who_was_banned_while_it_was_open(database):
    with Store(database, Player("a", "ann")) as ann, Store(database, Player("b", "bob")) as bob:
        play(ann.add(ranked_game()))
        async with running(bob, Setup()) as (app, pilot):
            await pilot.press("g", "left")
            assert "ann#1" in text(app)
            Host(database.parent).set_banned(ann.player_id, True)
            await pilot.press("enter")
            assert (screen(app), "ann#1" in text(app)) == ("Games", False)
