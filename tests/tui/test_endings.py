import pytest

from tests.helpers import CLASSIC, LEFT, ONE_FROM_LOSING, ONE_FROM_WINNING, grid, play, setup_on
from tests.tui.coached import make_reviews_endless
from tests.tui.driving import running, screen, text, until
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin, daily

FIVE = "1024 1024 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 2"
SIXTEEN = "/".join(["1024 1024" + " 0" * 14] + ["0 " * 16] * 15)


def ranked_from(board):
    return Game.new(setup_on(board).rules, 1, grid(board), Origin.RANDOM)


@pytest.fixture
def now(monkeypatch):
    seconds = [0.0]
    monkeypatch.setattr("tui2048.game.clock.monotonic", lambda: seconds[0])
    return seconds


def one_from_winning(store, now, seconds, board=FIVE):
    """A ranked game that a move left wins, after so many seconds."""
    game = store.add(ranked_from(board))
    game.move(next(it for it in game.state.legal_moves if it in ("up", "down")))
    for _ in range(4):
        now[0] += seconds / 4
        game.clock.resume()
    game.clock.pause()
    return game


async def test_a_win_tells_its_record_time_and_splits(store, now):
    one_from_winning(store, now, 854).move(LEFT)
    one_from_winning(store, now, 848, FIVE.replace("0 0 0 0 2", "0 0 0 64 64"))
    async with running(store) as (app, pilot):
        await pilot.press("left")
        await until(pilot, lambda: "Corner kept" in text(app))
        for words in ("You won", "New best, was 2,048", "2 moves in 14:08", "2048    14:08  -0:06"):
            assert words in text(app)


async def test_a_helped_game_sets_no_record(store, now):
    one_from_winning(store, now, 60).consult_coach()
    async with running(store) as (app, pilot):
        await pilot.press("left")
        assert [it in text(app) for it in ("The coach helped", "New best", "first")] == [True, False, False]


async def test_a_loss_gets_a_verdict_that_is_kept_and_leaves_no_mark(store):
    game = store.add(ranked_from(ONE_FROM_LOSING))
    async with running(store) as (app, pilot):
        await pilot.press("left")
        await until(pilot, lambda: "Move 1: you" in text(app))
        assert ("You lost" in text(app), app.game.marks) == (True, ())
        assert [it.game for it in store.practice_positions("corner", 9)] == [store.id_of(game)]


@pytest.mark.parametrize("key", ["q", "g", "y"])
async def test_the_verdict_holds_up_no_key_and_stops_when_it_is_not_wanted(store, monkeypatch, key):
    started, stopped = make_reviews_endless(monkeypatch)
    async with running(store, setup_on(ONE_FROM_LOSING)) as (_, pilot):
        await pilot.press("left")
        await until(pilot, started.is_set)
        await pilot.press(key)
        await until(pilot, stopped.is_set)


async def test_the_same_again_has_the_rules_and_another_seed(store):
    async with running(store, setup_on(ONE_FROM_WINNING)) as (app, pilot):
        await pilot.press("left", "y")
        game = app.game
        assert (screen(app), game.rules, game.marks) == ("Play", Rules(Mode.TWOS, 4, 4), ())
        assert (game.seed != 1, game.board) == (True, None)


async def test_a_daily_ends_in_a_result_to_share_and_then_an_ordinary_game(store):
    game = play(store.daily(daily.today()))
    async with running(store) as (app, pilot):
        await pilot.press("escape")
        assert all(it in text(app) for it in (f"tui2048 daily {game.day}", "Time 0:0", "■ ■ ■ ■"))
        await pilot.press("c")
        assert (app.clipboard, "Copied" in text(app)) == (daily.share(app.game, 1), False)
        await pilot.press("y")
        assert (app.game.rules, app.game.day, app.game.origin) == (CLASSIC, None, Origin.RANDOM)


@pytest.mark.parametrize("board", ["2 4 / 4 2", ONE_FROM_WINNING, FIVE, SIXTEEN], ids=range(4))
async def test_the_board_stays_in_view_in_any_window(store, board):
    async with running(store, setup_on(board)) as (app, pilot):
        await pilot.press("left")
        for size in [(200, 60), (60, 20), (30, 12), (80, 24)]:
            await pilot.resize_terminal(*size)
            await until(pilot, lambda: "You won" in text(app) or "You lost" in text(app))
            if arrangement := app.play_screen.view.arrangement:
                assert not app.screen.query_one("#ending").region.overlaps(arrangement.board)
            assert "enter" in text(app)


async def test_a_choice_can_be_clicked_and_no_move_key_changes_enter(store):
    async with running(store, setup_on(ONE_FROM_WINNING)) as (app, pilot):
        await pilot.press("left", "down", "down", "space", "escape", "tab", *"wasd")
        assert (screen(app), "enter  Keep going" in text(app)) == ("Ending", True)
        await pilot.click_on("New game")
        assert screen(app) == "Setup"


async def test_a_short_window_leaves_out_whole_phrases(store, now):
    one_from_winning(store, now, 854)
    async with running(store, size=(30, 8)) as (app, pilot):
        await pilot.press("left")
        await until(pilot, lambda: "You won" in text(app))
        assert "You won! 2,048  2048 in 14:14" in [line.strip() for line in text(app).splitlines()]
