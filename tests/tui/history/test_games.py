"""The list of games, the scores and the leaderboard."""

import pytest
from textual import events

from tests.helpers import CLASSIC, LEFT, ONE_FROM_WINNING, grid, play, ranked_game
from tests.storage.failures import locked, sql
from tests.tui.player import key_event, mouse_event, playing
from tui2048.club import ClubView
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin, Setup
from tui2048.storage import Player, Store


async def test_enter_resumes_an_unfinished_game_and_studies_a_lost_one(store):
    lost = play(store.add(ranked_game()))
    unfinished = play(store.add(ranked_game(seed=2)), 9)
    async with playing(store, Setup()) as player:
        await player.press("g")
        assert "enter resume" in player.key_bar
        assert "esc back" in player.key_bar
        await player.press("enter")
        assert player.screen == "Play"
        assert player.game.state == unfinished.state
        await player.press("g pagedown pagedown")
        assert "enter study" in player.key_bar
        for key in ("enter", "v", "p", "i"):
            await player.press(key)
            assert player.screen == "Study"
            position = player.scene.state
            await player.press("escape")
        assert position == lost.state
        await player.press("u")
        assert player.screen == "Ending"
        assert player.game.state == lost.state


async def test_enter_goes_back_to_a_won_game_that_can_go_on(store):
    store.add(Game.new(CLASSIC, 1, grid(ONE_FROM_WINNING), Origin.RANDOM)).move(LEFT)
    async with playing(store, Setup()) as player:
        await player.press("g enter")
        await player.sees("You won")


async def test_studying_the_open_game_from_the_list_marks_it_and_makes_no_copy(store):
    play(store.add(ranked_game(Rules(Mode.TWOS, 5, 5))), 9).undo()
    async with playing(store) as player:
        await player.press("g v")
        await player.waits_for_the_coach()
        await player.press("escape escape")
        assert player.game.marks == ("undo", "coach")
        await player.press("left up")
        assert player.game.origin is Origin.RANDOM
        assert store.game_count() == 1


async def test_deleting_takes_a_yes_and_the_open_game_gives_way_to_the_menu(store):
    play(store.add(ranked_game()), 5)
    async with playing(store) as player:
        await player.press("g delete delete delete enter backspace backspace escape delete escape y")
        assert store.load(1)
        await player.press("delete y")
        await player.sees("No games yet")
        await player.press("escape")
        assert player.screen == "Menu"
        assert store.latest(0, 9) == []


@pytest.mark.parametrize("letters", ["wasd", "zqsd"])
async def test_the_letters_that_move_choose_games_and_tabs(store, letters):
    store.remember(keys=letters)
    play(store.add(ranked_game(seed=2)), 5)
    play(store.add(ranked_game()), 5)
    up, left, down, right = letters
    async with playing(store) as player:
        await player.press(f"g {down}")
        await player.sees("2 of 2")
        await player.press(up)
        await player.sees("1 of 2")
        await player.press(right)
        await player.sees("Played 2")
        await player.press(left)
        await player.sees("1 of 2")


async def test_a_deletion_that_fails_says_so(store, database):
    play(store.add(ranked_game()), 5)
    async with playing(store) as player:
        await player.press("g")
        with locked(database):
            await player.press("delete y")
            await player.sees("not deleted: another program has locked", "Game 1")


@pytest.mark.parametrize(
    "damage", ["UPDATE stretches SET moves = 'X' WHERE game = 1", "UPDATE games SET mode = 'x' WHERE id = 1"]
)
async def test_a_damaged_game_is_shown_as_such_and_can_be_deleted(store, database, damage):
    play(store.add(ranked_game()), 5)
    play(store.add(ranked_game(seed=2)), 5)
    sql(database, damage)
    async with playing(store) as player:
        await player.press("g down enter v p i u")
        assert player.screen == "History"
        await player.sees("This game is damaged", "2 of 2")
        await player.press("delete y")
        await player.sees("1 of 1")
        assert "damaged" not in player.text
        await player.press("escape left up")
        assert store.load(2).state == player.game.state


async def test_games_that_cannot_be_read_are_never_called_none(store, database):
    play(store.add(ranked_game()), 5)
    async with playing(store) as player:
        await player.press("g")
        sql(database, "PRAGMA user_version = 99")
        for _tab in range(3):
            await player.press("right down enter delete y")
            await player.sees("Your games cannot be read: the database is from a newer")
            assert "yet" not in player.text


async def test_a_long_list_reads_only_the_rows_in_view_and_shows_the_chosen_game(store, monkeypatch):
    for seed in range(150):
        play(store.add(ranked_game(seed=seed)), 2)
    counts = []
    latest = store.latest
    monkeypatch.setattr(store, "latest", lambda skip, count: counts.append(count) or latest(skip, count))
    async with playing(store) as player:
        for keys, number in (("g", 150), ("end", 1), ("pageup up", 21), ("home down", 149)):
            await player.press(keys)
            assert f"Game {number} " in player.text
            assert f"{151 - number} of 150" in player.text
    assert max(counts) < 24


async def test_the_chosen_games_board_stands_beside_the_list(store):
    store.add(Game.new(CLASSIC, 1, grid("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 512 4096"))).move(LEFT)
    play(store.add(ranked_game()), 2)
    async with playing(store, ascii=True) as player:
        await player.press("g")
        assert "512" not in player.text
        await player.press("down")
        assert "512" in player.text


@pytest.mark.parametrize("key", ["down", "right"])
async def test_a_held_key_that_the_screen_has_fallen_behind_stops_at_once(store, monkeypatch, key):
    for seed in range(40):
        play(store.add(ranked_game(seed=seed)), 2)
    async with playing(store) as player:
        await player.press("g")
        repeats = [key_event(key) for _ in range(150)]
        for number, event in enumerate(repeats):
            event.time -= 10 - number / 30  # held for five seconds, and released five seconds ago
        await player.send(*repeats)
        await player.sees("9 of 40" if key == "down" else "GAMES")


async def test_a_click_chooses_and_a_second_opens_even_just_after_a_change_of_tab(store):
    for seed in range(12):
        play(store.add(ranked_game(seed=seed)), 20)
    async with playing(store) as player:
        await player.press("g")
        click = [mouse_event(kind, 9, 14) for kind in (events.MouseDown, events.MouseUp)]
        await player.send(key_event("right"), *click)  # on a row that only the list has
        await player.click_on("Games")
        await player.click_on("   3  Classic")
        assert player.screen == "History"
        assert "Game 3 " in player.text
        await player.click_on("   3  Classic")
        assert player.screen == "Play"
        assert store.id_of(player.game) == 3


async def test_scores_set_the_ranked_apart_and_count_no_take_over(store):
    game = play(store.add(ranked_game()), 40)
    ranked_score = game.state.score
    game.undo()
    play(game)
    play(store.add(game.take_over(5)), 3)
    async with playing(store) as player:
        await player.press("g right")
        above, below = player.text.split("not ranked")
        assert f" {ranked_score} " in above
        assert f" {game.state.score:,} " in below
        assert "Played 1, won 0" in above
        await player.press("i")
        assert player.scene.state.score == ranked_score
        await player.press("escape delete y left")
        assert "1 of 1" in player.text
        assert f" {game.state.score:,} " not in player.text


async def test_a_small_window_shows_a_long_target_whole(store):
    game = play(store.add(ranked_game(Rules(Mode.CLASSIC, 10, 10, 65536))), 300)
    async with playing(store, size=(40, 12)) as player:
        for key in ("g", "right"):
            await player.press(key)
            assert "65536" in player.text
            assert f"{game.state.score:,}" in player.text


async def test_too_many_games_is_said_until_one_is_deleted(database):
    with Store(database, Player("a", "ann", max_games=1)) as store:
        play(store.add(ranked_game()), 5)
        async with playing(store, Setup()) as player:
            await player.sees("This server keeps 1 game a player")
            await player.press("delete y")
            assert "This server keeps" not in player.text


@pytest.fixture
def bob(database):
    """A player on a server, where another has a better game."""
    with Store(database, Player("a", "[b]ann")) as ann:
        play(ann.add(ranked_game()))
    with Store(database, Player("b", "bob")) as bob:
        play(bob.add(ranked_game(seed=2)), 20)
        yield bob


async def test_the_leaderboard_names_its_players_and_offers_only_study(bob, database):
    async with playing(bob) as player:
        await player.press("g left")
        assert "1  [b]ann#1" in player.text
        assert "2  ★ bob#2" in player.text
        assert "study" in player.key_bar
        assert "delete" not in player.key_bar
        await player.press("delete y u enter")
        assert player.screen == "Study"
        await player.sees("[b]ann#1")
    assert sql(database, "SELECT count(*) FROM games") == [(2,)]


@pytest.mark.parametrize("told_by_the_club", [True, False])
async def test_a_banned_name_leaves_an_open_leaderboard(bob, database, told_by_the_club):
    async with playing(bob) as player:
        player.app.club_view = ClubView()
        await player.press("g left")
        assert "ann#1" in player.text
        sql(database, "UPDATE players SET banned = 1 WHERE id = 1")
        if told_by_the_club:
            player.app.club_view = ClubView(banned=(1,))
            await player.settle()
        else:
            await player.press("enter")
        assert player.screen == "History"
        assert "ann#1" not in player.text
