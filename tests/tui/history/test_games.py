"""The list of games, the scores and the leaderboard."""

import re

import pytest
from textual import events

from tests.helpers import CLASSIC, LEFT, ONE_FROM_WINNING, grid, move, play, ranked_game, save
from tests.storage.failures import locked, sql
from tests.tui.player import key_event, mouse_event, playing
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
        for key in ("enter", "v", "p"):
            await player.press(key)
            assert player.screen == "Study"
            assert player.app.screen.game.state == lost.state
            assert bool(player.app.screen.replay_speed) == (key == "p")
            await player.press("escape")
        await player.press("u")
        assert player.screen == "Loss"
        assert player.game.state == lost.state


async def test_enter_goes_back_to_a_won_game_that_can_go_on(store):
    move(store.add(Game.new(CLASSIC, 1, grid(ONE_FROM_WINNING), Origin.RANDOM)), LEFT)
    async with playing(store, Setup()) as player:
        await player.press("g enter")
        await player.sees("You won")


async def test_studying_the_open_game_from_the_list_marks_it_and_makes_no_copy(store):
    game = play(store.add(ranked_game(Rules(Mode.TWOS, 5, 5))), 9)
    game.undo()
    save(game)
    async with playing(store) as player:
        await player.press("g v")
        await player.waits_for_the_coach()
        await player.press("escape escape")
        assert player.game.marks == ("undo", "coach")
        await player.press("left up")
        assert player.game.origin is Origin.RANDOM
        assert store.game_count() == 1


async def test_deleting_takes_a_yes_and_the_open_game_gives_way_to_an_empty_board(store):
    play(store.add(ranked_game()), 5)
    async with playing(store) as player:
        await player.press("g delete delete delete escape backspace backspace escape")
        assert store.load(1)
        await player.press("delete enter")
        await player.sees("No games yet")
        await player.press("escape")
        assert player.screen == "Play"
        assert player.game.state.moves == 0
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
            await player.press("delete enter")
            await player.sees("not deleted: another program has locked", "Game 1")


@pytest.mark.parametrize(
    "damage", ["UPDATE stretches SET moves = 'X' WHERE game = 1", "UPDATE games SET mode = 'x' WHERE id = 1"]
)
async def test_a_damaged_game_is_shown_as_such_and_can_be_deleted(store, database, damage):
    play(store.add(ranked_game()), 5)
    play(store.add(ranked_game(seed=2)), 5)
    sql(database, damage)
    async with playing(store) as player:
        await player.press("g down enter v p u")
        assert player.screen == "History"
        await player.sees("This game is damaged", "2 of 2")
        await player.press("delete enter")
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
            await player.press("right down enter delete enter")
            await player.sees("Your games cannot be read: the database is from a newer")
            assert "yet" not in player.text


async def test_a_long_list_reads_only_the_rows_in_view_and_shows_the_chosen_game(store, monkeypatch):
    for seed in range(150):
        play(store.add(ranked_game(seed=seed)), 2)
    counts = []
    latest = store.latest
    monkeypatch.setattr(store, "latest", lambda skip, count: counts.append(count) or latest(skip, count))
    async with playing(store) as player:
        for keys, number in (("g", 150), ("end", 1), ("pageup up", 20), ("home down", 149)):
            await player.press(keys)
            assert f"Game {number} " in player.text
            assert f"{151 - number} of 150" in player.text
    assert max(counts) < 24


async def test_the_chosen_games_board_stands_beside_the_list(store):
    move(store.add(Game.new(CLASSIC, 1, grid("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 512 1024"))), LEFT)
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
        click = [mouse_event(kind, 9, 15) for kind in (events.MouseDown, events.MouseUp)]
        await player.send(key_event("right"), *click)  # on a row that only the list has
        await player.click_on("Games")
        await player.click_on("   3  Classic")
        assert player.screen == "History"
        assert "Game 3 " in player.text
        await player.click_on("   3  Classic")
        assert player.screen == "Play"
        assert store.id_of(player.game) == 3


async def test_scores_have_the_players_own_whole_games_and_speak_of_no_ranking(store):
    game = play(store.add(ranked_game()), 40)
    game.undo()
    play(game)
    coached = play(store.hand_to_coach(play(store.add(ranked_game(seed=2)), 2)))
    play(store.add(game.take_over(5)), 3)
    async with playing(store) as player:
        await player.press("g")
        assert re.search(f" {coached.state.score:,} .* the coach played", player.text)
        await player.press("right")
        assert re.search(f" 1 +{game.state.score:,} .* helped", player.text)
        assert f" {coached.state.score:,} " not in player.text
        assert "Played 2, won 0" in player.text
        assert not re.search("rank|undo", player.text)
        await player.press("delete enter")
        assert f" {game.state.score:,} " not in player.text


async def test_the_cursor_passes_over_the_gap_between_two_sets_of_rules(store):
    play(store.add(ranked_game()), 20)
    play(store.add(ranked_game(Rules(Mode.TWOS, 5, 5))), 20)
    async with playing(store) as player:
        for keys, number in (("g right", 2), ("down", 1), ("down", 1), ("up", 2)):
            await player.press(keys)
            assert f"Game {number} " in player.text


async def test_a_won_game_that_goes_on_is_listed_as_won(store):
    play(store.add(Game.new(CLASSIC, 1, grid(ONE_FROM_WINNING), Origin.RANDOM)), 3)
    async with playing(store) as player:
        await player.press("g")
        assert " won " in player.text
        assert "enter resume" in player.key_bar


async def test_a_small_window_shows_a_long_target_whole(store):
    game = play(store.add(ranked_game(Rules(Mode.CLASSIC, 10, 10, 65536))), 300)
    async with playing(store, size=(40, 12)) as player:
        for key in ("g", "right"):
            await player.press(key)
            assert "65536" in player.text
            assert f"{game.state.score:,}" in player.text


async def test_a_player_with_too_many_games_can_delete_one_and_play(database):
    with Store(database, Player("a", "ann", max_games=1)) as store:
        play(store.add(ranked_game()), 5)
        async with playing(store) as player:
            await player.press("n enter")
            await player.sees("This server keeps 1 game a player")
            await player.press("g delete enter escape n enter")
            assert not player.reads("This server keeps")
            assert store.id_of(player.game)


@pytest.fixture
def bob(database):
    """A player on a server, where another has a better game."""
    with Store(database, Player("a", "[b]ann")) as ann:
        play(ann.add(ranked_game()))
    with Store(database, Player("b", "bob")) as bob:
        play(bob.add(ranked_game(seed=2)), 20)
        yield bob


async def test_the_leaderboard_has_its_names_last_as_plain_text_and_offers_only_study(bob, database):
    async with playing(bob) as player:
        await player.press("g left")
        assert re.search(r" 1 .* \[b]ann#1 *$", player.text, re.MULTILINE)
        assert re.search(r" 2 .* ★ bob#2 *$", player.text, re.MULTILINE)
        assert "study" in player.key_bar
        assert "delete" not in player.key_bar
        await player.press("delete u enter")
        assert player.screen == "Study"
        await player.sees("[b]ann#1")
    assert sql(database, "SELECT count(*) FROM games") == [(2,)]


async def test_a_long_name_keeps_its_number_and_has_nothing_to_its_right(bob, database):
    with Store(database, Player("c", "玩" * 16)) as other:
        play(other.add(ranked_game(seed=3)))
    async with playing(bob) as player:
        await player.press("g left")
        assert re.search("玩 ?…#3 *$", player.text, re.MULTILINE)


async def test_a_player_who_is_banned_while_the_leaderboard_is_open_cannot_be_studied(bob, database):
    async with playing(bob) as player:
        await player.press("g left")
        assert "ann#1" in player.text
        sql(database, "UPDATE players SET banned = 1 WHERE id = 1")
        await player.press("enter")
        assert player.screen == "History"
        assert "ann#1" not in player.text
