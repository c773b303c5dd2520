import pytest

from tests.helpers import CLASSIC, ENDLESS, LEFT, ONE_FROM_WINNING, play, ranked_game, setup_on
from tests.tui.player import playing
from tui2048.engine import Direction
from tui2048.game import Setup

MIDDLE = "0 0 0 0 0 / 0 0 0 0 0 / 0 0 64 0 0 / 0 0 0 0 0 / 0 0 0 0 0"


async def test_every_set_of_keys_moves(store):
    async with playing(store, setup_on(MIDDLE)) as player:
        for keys in ["up left down right", "w a s d", "W A S D", "k h j l", "K H J L"]:
            await player.press(keys)
            assert player.game.directions[-4:] == list(Direction)
        assert player.game.state.moves == 20
        assert player.scene.state is player.game.state


async def test_other_letters_move_and_the_command_they_displace_is_shown(store):
    store.remember(keys="zqsd")
    async with playing(store, setup_on(MIDDLE)) as player:
        await player.press("w a z Q s d")
        assert player.game.directions == list(Direction)
        assert "x quit" in player.key_bar
        await player.press("x")
        assert player.has_quit


async def test_a_drag_moves_and_a_click_does_not(store):
    async with playing(store, setup_on(MIDDLE)) as player:
        for end in ((20, 10), (21, 5), (10, 11), (20, 14), (30, 9)):
            await player.drag((20, 10), end)
        assert player.game.directions == list(Direction)


async def test_a_blocked_move_says_so_and_escape_does_nothing(store):
    async with playing(store, setup_on("2 4 / 0 0")) as player:
        await player.press("up escape")
        assert "Nothing moves up" in player.words
        assert player.game.state.moves == 0
        assert player.screen == "Play"


async def test_the_first_help_takes_two_presses_in_a_row(store):
    play(store.add(ranked_game(ENDLESS)), 5)
    async with playing(store) as player:
        await player.press("u x u left u r u space p v i")
        assert player.game.marks == ()
        assert "Press i again. Only your score so far stays ranked." in player.words
        moves = player.game.state.moves
        await player.press("u u u")
        assert player.game.marks == ("undo",)
        assert player.game.state.moves == moves - 2


async def test_an_unfinished_game_resumes_and_after_a_finished_one_comes_the_menu(store):
    async with playing(store) as player:
        assert player.screen == "Setup"
    game = store.start(setup_on(ONE_FROM_WINNING))
    for change, opens in (
        (lambda: None, "Play"),
        (lambda: game.move(LEFT), "Menu"),
        (game.keep_going, "Play"),
    ):
        change()
        async with playing(store) as player:
            assert player.screen == opens
            assert player.game.state == game.state


async def test_the_best_score_is_that_of_these_rules(store):
    best = play(store.add(ranked_game())).state.score
    play(store.add(ranked_game(ENDLESS)), 1000)
    async with playing(store, Setup(CLASSIC)) as player:
        assert f"0            {best:,} " in player.text


async def test_a_window_too_small_says_what_it_needs_and_the_game_goes_on(store):
    async with playing(store, Setup(ENDLESS, 1), size=(31, 10)) as player:
        await player.press("left down")
        assert "needs 32×11" in player.text
        assert player.game.state.moves == 0
        await player.resize(32, 11)
        assert "Too small" not in player.text
        await player.press("left down")
        assert player.game.state.moves == 2


async def test_quitting_asks_first_if_moves_would_be_lost(store, monkeypatch):
    async with playing(store, Setup(CLASSIC, 1)) as player:
        monkeypatch.setattr(store, "moves_at_risk", lambda: 12)
        await player.press("q")
        await player.sees("12 moves are not saved")
        await player.press("left q")
        assert not player.has_quit
        await player.press("q")
        assert player.has_quit


@pytest.mark.parametrize("key", ["left", "q", "n", "p", "x"])
async def test_any_key_but_the_speeds_only_takes_the_game_back_from_autoplay(store, key, monkeypatch):
    monkeypatch.setattr("tui2048.tui.play.autoplay._SPEEDS", (0.001, 0.002, 4))
    async with playing(store, Setup(CLASSIC, 1)) as player:
        await player.press("p p minus minus plus")
        await player.sees("0.002 a second")
        await player.until(lambda: player.game.state.moves)
        monkeypatch.setattr(player.game, "play", lambda direction: player.app.focused or pytest.fail("moved"))
        await player.press(key)
        assert "Your move." in player.words
        assert player.screen == "Play"
        assert not player.has_quit


async def test_a_click_on_autoplays_key_bar_does_what_it_says(store):
    async with playing(store, Setup(CLASSIC, 1)) as player:
        await player.press("p p")
        await player.click_on("speed")
        assert "2 a second" in player.words
        await player.click_on("stop")
        assert "Your move." in player.words
        assert player.game.marks == ("seed", "coach")


async def test_autoplay_stops_at_a_win(store):
    async with playing(store, setup_on("4 4 / 0 0", target=8)) as player:
        await player.press("p p")
        await player.sees("You won")
        await player.press("enter")
        assert "undo" in player.key_bar
