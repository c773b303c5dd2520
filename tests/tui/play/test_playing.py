import pytest

from tests.helpers import (
    CLASSIC,
    ENDLESS,
    LEFT,
    ONE_FROM_WINNING,
    move,
    play,
    ranked_game,
    setup_on,
    stored,
)
from tests.tui.player import playing
from tui2048.engine import Direction, Mode, Rules
from tui2048.game import Origin, Setup
from tui2048.game.launch import Daily
from tui2048.storage import DamagedGameError, Player, Store
from tui2048.tui import messages

MIDDLE = "0 0 0 0 0 / 0 0 0 0 0 / 0 0 64 0 0 / 0 0 0 0 0 / 0 0 0 0 0"


async def test_every_set_of_keys_moves(store):
    async with playing(store, setup_on(MIDDLE)) as player:
        for keys in ["up left down right", "w a s d", "W A S D", "k h j l", "K H J L"]:
            await player.press(keys)
            assert player.game.directions[-4:] == list(Direction)
        assert player.game.state.moves == 20
        assert player.board.state is player.game.state


async def test_a_move_is_saved_before_it_is_shown(store):
    async with playing(store, setup_on(MIDDLE)) as player:
        saved_when_shown = []
        player.app.watch(
            player.board, "state", lambda new: saved_when_shown.append(stored(store).state == new)
        )
        await player.press("left up u r")
        assert saved_when_shown == [True] * 5


async def test_other_letters_move_and_the_command_they_displace_is_shown(store):
    store.remember(keys="zqsd")
    async with playing(store, setup_on(MIDDLE)) as player:
        await player.press("w a z Q s d")
        assert player.game.directions == list(Direction)
        assert "zqsd move" in player.key_bar
        await player.press("question_mark")
        assert ["x", "quit"] in [line.split()[-3:-1] for line in player.text.splitlines()]
        await player.press("escape x")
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


async def test_at_home_undo_works_at_once_and_one_word_says_so(store):
    play(store.add(ranked_game(ENDLESS)), 5)
    async with playing(store) as player:
        assert "helped" not in player.text
        await player.press("u")
        assert stored(store).state.moves == 4
        assert stored(store).marks == ("undo",)
        assert "8×8 · helped" in player.text
        assert "rank" not in player.text.lower()


@pytest.mark.parametrize("key", ["u", "space", "p"])
async def test_a_daily_that_counts_asks_once_before_help(store, key):
    async with playing(store, Daily()) as player:
        await player.press(f"left down right up {key}")
        daily = player.game
        assert "will not count for the daily" in player.words
        await player.press("escape")
        await player.waits_for_the_coach()
        assert not daily.helps
        await player.press(f"{key} enter")
        await player.until(lambda: daily.helps)
        await player.press("escape u")
        assert player.screen == "Play"


async def test_a_ranked_game_on_a_server_asks_and_one_that_cannot_rank_does_not(database):
    with Store(database, Player("key", "sam")) as store:
        for launch, screen in ((Setup(CLASSIC), "Confirm"), (Setup(CLASSIC, 1), "Play")):
            async with playing(store, launch) as player:
                await player.press("left down right up u")
                assert player.screen == screen


async def test_an_unfinished_game_resumes_and_after_a_finished_one_comes_the_menu(store):
    async with playing(store) as player:
        assert player.screen == "Setup"
    game = store.start(setup_on(ONE_FROM_WINNING))
    for change, opens in (
        (lambda: None, "Play"),
        (lambda: move(game, LEFT), "Menu"),
        (game.keep_going, "Play"),
    ):
        change()
        store.save(game)
        async with playing(store) as player:
            assert player.screen == opens
            assert player.game.state == game.state


async def test_one_line_says_that_the_last_game_is_damaged(store, monkeypatch):
    def damaged():
        raise DamagedGameError

    monkeypatch.setattr(store, "last_played", damaged)
    async with playing(store) as player:
        assert player.screen == "Setup"
        await player.sees("damaged")


async def test_a_window_too_small_says_what_it_needs_and_the_game_goes_on(store):
    async with playing(store, Setup(ENDLESS, 1), size=(31, 10)) as player:
        await player.press("left down")
        assert "at least 32×11" in player.words
        assert player.game.state.moves == 0
        await player.resize(32, 11)
        assert "at least" not in player.text
        await player.press("left down")
        assert player.game.state.moves == 2


async def test_quitting_asks_first_if_moves_would_be_lost(store, monkeypatch):
    async with playing(store, Setup(CLASSIC, 1)) as player:
        monkeypatch.setattr(store, "moves_at_risk", lambda: 12)
        await player.press("q")
        await player.sees("12 moves are not saved")
        await player.press("left q escape")
        assert not player.has_quit
        await player.press("q enter")
        assert player.has_quit


async def test_the_question_about_unsaved_moves_goes_when_they_are_saved(store, monkeypatch):
    changes = []
    monkeypatch.setattr(store, "watch", lambda call_later, on_change: changes.append(on_change))
    async with playing(store, Setup(CLASSIC, 1)) as player:
        monkeypatch.setattr(store, "moves_at_risk", lambda: 24)
        await player.press("q")
        await player.sees("24 moves are not saved")
        player.app.call_later(changes[0])
        await player.until(lambda: player.screen == "Play")
        assert "not saved" not in player.text


@pytest.mark.parametrize("key", ["left", "q", "n", "p"])
async def test_any_key_but_the_speeds_only_takes_the_game_back_from_autoplay(store, key):
    async with playing(store, Setup(CLASSIC, 1)) as player:
        await player.press("p minus minus plus")
        await player.sees("2 moves a second")
        await player.until(lambda: player.game.state.moves)
        await player.press(key)
        assert "Your move." in player.words
        assert player.screen == "Play"
        assert not player.has_quit


async def test_the_coach_plays_a_copy_that_is_never_the_players_best(store):
    own = play(store.add(ranked_game()), 20)
    score = own.state.score
    async with playing(store) as player:
        await player.press("p plus plus plus plus")
        await player.until(lambda: player.game.state.score > score + 50)
        await player.click_on("slower")
        assert "32 moves a second" in player.words
        await player.click_on("stop")
        assert "Your move." in player.words
        assert player.game.origin is Origin.AUTOPLAY
        assert player.figure("BEST") == str(score)
        assert stored(store, store.id_of(own)).state.score == score


async def test_autoplay_stops_at_a_win(store):
    async with playing(store, setup_on("4 4 / 0 0", target=8)) as player:
        await player.press("p")
        await player.sees("You won")
        await player.press("enter")
        assert "undo" in player.key_bar


async def test_the_board_is_drawn_anew_when_plain_drawing_is_turned_on(store):
    async with playing(store, setup_on(MIDDLE)) as player:
        assert "64" not in player.text  # its digits are blocks
        await player.send(messages.Remember({"plain_drawing": True}))
        await player.sees("64")


async def test_a_game_that_the_coach_loses_is_not_held_against_the_player(store):
    async with playing(store, Setup(Rules(Mode.CLASSIC, 2, 2))) as player:
        await player.press("p plus plus plus plus")
        await player.sees("You lost", "The coach played this game")
        assert "Lesson" not in player.text
        assert not store.review_causes("corner", 1)
