import pytest

from tests.helpers import CLASSIC, LEFT, ONE_FROM_LOSING, ONE_FROM_WINNING, grid, move, play, setup_on, stored
from tests.tui.games import lost_game, make_reviews_endless
from tests.tui.player import playing
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin, daily
from tui2048.learning.course import next_step
from tui2048.storage import Player, Store, StoreFullError

FIVE = "1024 1024 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 2"
HIGHER_SCORING = FIVE.replace("0 0 0 0 2", "0 0 0 64 64")
MOVE_KEYS = "left right down up w a s d h j k l space escape tab"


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
    store.save(game)
    return game


async def test_a_win_stays_until_enter_and_is_not_shown_again(store):
    async with playing(store, setup_on(ONE_FROM_WINNING)) as player:
        await player.press(f"left {MOVE_KEYS}")
        assert "You won" in player.text
        assert player.game.state.moves == 1
        await player.click_on("Keep going")
        assert stored(store).kept_going
        await player.press("right")
        assert player.screen == "Play"
        assert player.game.state.moves == 2


async def test_a_loss_stays_and_can_be_undone(store):
    async with playing(store, setup_on(ONE_FROM_LOSING)) as player:
        await player.press(f"left {MOVE_KEYS}")
        assert "You lost" in player.text
        steps = [
            ("u", "Play"),
            ("r", "Loss"),
            ("n", "Setup"),
            ("escape", "Loss"),
            ("m", "Menu"),
            ("escape", "Loss"),
        ]
        for key, screen in steps:
            await player.press(key)
            assert player.screen == screen


async def test_after_a_loss_enter_plays_the_same_rules_with_new_tiles(store):
    async with playing(store, setup_on(ONE_FROM_LOSING)) as player:
        await player.press("left down down enter")
        assert player.screen == "Play"
        assert player.game.rules == Rules(Mode.TWOS, 4, 4)
        assert player.game.origin is Origin.RANDOM
        assert player.game.state.moves == 0


async def test_a_first_win_says_so_and_in_twos_offers_classic(store, now):
    one_from_winning(store, now, 854)
    async with playing(store) as player:
        await player.press("left")
        await player.sees("Your first 2048!", "2,048", "14:14", "Try Classic")
        assert player.text.count("14:14") == 1  # no split, as the clock is not shown
        await player.press("c")
        assert player.game.rules == CLASSIC


async def test_a_later_win_tells_its_best_score_and_with_the_clock_its_splits(store, now):
    store.remember(clock=True)
    move(one_from_winning(store, now, 854), LEFT)
    one_from_winning(store, now, 848, HIGHER_SCORING)
    async with playing(store) as player:
        await player.press("left")
        await player.sees("You won", "Your best score yet!", "2048    14:08 -0:06")


async def test_a_win_that_leaves_no_move_says_so_and_enter_plays_again(store):
    async with playing(store, setup_on("32 32 / 4 8", target=64)) as player:
        await player.press("left")
        await player.sees("You won", "No move is left.")
        await player.press("enter")
        assert player.screen == "Play"
        assert player.game.state.moves == 0


async def test_a_loss_names_a_move_whose_review_is_kept_and_leaves_no_mark(store):
    game = store.add(lost_game())
    async with playing(store) as player:
        await player.press("escape")
        await player.sees("You lost", "Try move")
        assert player.game.marks == ()
        assert {position.game for position in store.practice_positions("corner", 9)} == {store.id_of(game)}


async def test_the_ending_offers_the_next_step(store):
    store.add(lost_game())
    async with playing(store) as player:
        await player.press("escape")
        await player.sees("Try move")
        step = next_step(store)
        await player.sees(step.label)
        await player.press("f")
        assert player.screen == "Lesson"
        assert player.reads(step.title)


@pytest.mark.parametrize("key", ["q", "m", "enter"])
async def test_the_verdict_holds_up_no_key_and_stops_when_it_is_not_wanted(store, monkeypatch, key):
    started, stopped = make_reviews_endless(monkeypatch)
    async with playing(store, setup_on(ONE_FROM_LOSING)) as player:
        await player.press("left")
        await player.until(started.is_set)
        await player.press(key)
        await player.until(stopped.is_set)


async def test_a_daily_ends_in_a_result_that_is_copied_and_printed_whatever_is_played_next(store):
    game = play(store.daily(daily.today()))
    async with playing(store) as player:
        await player.press("escape")
        await player.sees("Daily", "You lost", "1-day streak")
        assert "■" not in player.text
        await player.press("c enter")
        assert player.app.clipboard == daily.share(game, 1)
        assert list(player.app.printed_at_exit.values()) == [daily.share(game, 1)]
        assert player.game.rules == CLASSIC
        assert player.game.origin is Origin.RANDOM


@pytest.mark.parametrize("board", ["2 4 / 4 2", ONE_FROM_WINNING, FIVE], ids=range(3))
async def test_the_board_stays_in_view_and_a_small_window_still_has_the_ending(store, board):
    async with playing(store, setup_on(board)) as player:
        await player.press("left")
        for size in [(200, 60), (30, 12), (80, 24)]:
            await player.resize(*size)
            box = player.app.screen.query_one("SideBox").region
            assert "You won" in player.text or "You lost" in player.text
            assert "enter" in player.text_in(box)
            assert size < (80, 24) or not box.overlaps(player.board.region)


async def test_play_again_on_a_full_server_says_why_it_cannot(database):
    with Store(database, Player("key", "sam", max_games=1)) as store:
        async with playing(store, setup_on(ONE_FROM_LOSING)) as player:
            await player.press("left enter")
            await player.sees(str(StoreFullError(1))[:40])
            assert player.screen == "Loss"
