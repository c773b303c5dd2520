import pytest

from tests.helpers import CLASSIC, LEFT, ONE_FROM_LOSING, ONE_FROM_WINNING, grid, play, setup_on
from tests.tui.games import make_reviews_endless
from tests.tui.player import playing
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin, Setup, daily

FIVE = "1024 1024 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 2"
SIXTEEN = "/".join(["1024 1024" + " 0" * 14] + ["0 " * 16] * 15)


def ranked_from(board):
    return Game.new(setup_on(board).rules, 1, grid(board), Origin.RANDOM)


def one_from_winning(store, now, seconds, board=FIVE):
    """A ranked game that a move left wins, after so many seconds."""
    game = store.add(ranked_from(board))
    game.move(next(move for move in game.state.legal_moves if move in ("up", "down")))
    for _ in range(4):
        now[0] += seconds / 4
        game.clock.resume()
    game.clock.pause()
    return game


async def test_a_win_stays_until_enter_and_is_not_asked_again(store):
    async with playing(store, setup_on(ONE_FROM_WINNING)) as player:
        await player.press("left right down s j space escape tab")
        assert "You won" in player.text
        assert player.game.state.moves == 1
        await player.click_on("Keep going")
        await player.press("right")
        assert player.screen == "Play"
        assert player.game.state.moves == 2


async def test_a_loss_can_be_undone_and_enter_opens_setup(store):
    async with playing(store, setup_on(ONE_FROM_LOSING)) as player:
        await player.press("left left space u")
        assert "Press u again" in player.words
        await player.press("u")
        assert player.screen == "Play"
        assert player.game.state.moves == 0
        steps = [
            ("r", "Ending"),
            ("enter", "Setup"),
            ("escape", "Ending"),
            ("m", "Menu"),
            ("escape", "Ending"),
        ]
        for key, screen in steps:
            await player.press(key)
            assert player.screen == screen


async def test_a_win_tells_its_record_time_and_splits(store, now):
    one_from_winning(store, now, 854).move(LEFT)
    one_from_winning(store, now, 848, FIVE.replace("0 0 0 0 2", "0 0 0 64 64"))
    async with playing(store) as player:
        await player.press("left")
        await player.sees("You won", "New best, was 2,048", "2 moves in 14:08", "2048    14:08  -0:06")


async def test_a_helped_game_sets_no_record(store, now):
    one_from_winning(store, now, 854).move(LEFT)
    one_from_winning(store, now, 60, FIVE.replace("0 0 0 0 2", "0 0 0 64 64")).consult_coach()
    async with playing(store) as player:
        await player.press("left")
        assert "The coach helped" in player.words
        assert "New best" not in player.words
        assert "-13:14" not in player.words


async def test_a_loss_gets_a_verdict_that_is_kept_and_leaves_no_mark(store):
    game = store.add(ranked_from(ONE_FROM_LOSING))
    async with playing(store) as player:
        await player.press("left")
        await player.sees("You lost", "Move 1")
        assert player.game.marks == ()
        assert [position.game for position in store.practice_positions("corner", 9)] == [store.id_of(game)]


@pytest.mark.parametrize("key", ["q", "m", "y"])
async def test_the_verdict_holds_up_no_key_and_stops_when_it_is_not_wanted(store, monkeypatch, key):
    started, stopped = make_reviews_endless(monkeypatch)
    async with playing(store, setup_on(ONE_FROM_LOSING)) as player:
        await player.press("left")
        await player.until(started.is_set)
        await player.press(key)
        await player.until(stopped.is_set)


async def test_the_same_again_has_the_rules_and_another_seed(store):
    async with playing(store, setup_on(ONE_FROM_WINNING)) as player:
        await player.press("left y")
        assert player.game.rules == Rules(Mode.TWOS, 4, 4)
        assert player.game.marks == ()
        assert player.game.seed != 1
        assert player.game.board is None


async def test_a_daily_ends_in_a_result_that_is_copied_and_printed_whatever_is_played_next(store):
    game = play(store.daily(daily.today()))
    async with playing(store) as player:
        await player.press("escape")
        await player.sees("Time 0:0", "■ ■ ■ ■", "1-day streak")
        await player.press("c y")
        assert player.app.clipboard == daily.share(game, 1)
        assert list(player.app.daily_results.values()) == [daily.share(game, 1)]
        assert player.game.rules == CLASSIC
        assert player.game.origin is Origin.RANDOM


@pytest.mark.parametrize("board", ["2 4 / 4 2", ONE_FROM_WINNING, FIVE, SIXTEEN], ids=range(4))
async def test_the_board_stays_in_view_in_any_window(store, board):
    async with playing(store, setup_on(board)) as player:
        await player.press("left")
        for size in [(200, 60), (60, 20), (30, 12), (80, 24)]:
            await player.resize(*size)
            assert "You won" in player.text or "You lost" in player.text
            assert "enter" in player.key_bar
            if arrangement := player.app.play_screen.view.arrangement:
                assert not player.app.screen.query_one("Panel").region.overlaps(arrangement.board)


async def test_a_short_window_leaves_out_whole_phrases(store, now):
    one_from_winning(store, now, 854)
    async with playing(store, size=(30, 8)) as player:
        await player.press("left")
        assert player.words == "You won! 2,048"


async def test_a_loss_after_playing_on_recalls_the_win(store):
    async with playing(store, Setup(Rules(Mode.TWOS, 2, 2, 4), seed=1)) as player:
        await player.press("left down right up " * 2)
        await player.sees("You reached 4.")
        await player.press("enter " + "left down right up " * 20)
        await player.sees("You lost", "You reached")
