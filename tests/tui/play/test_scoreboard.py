"""What goes with the board: the score, the best, the clock and splits."""

from textual.geometry import Region

from tests.helpers import CLASSIC, ENDLESS, ONE_FROM_WINNING, grid, move, play, ranked_game, setup_on
from tests.tui.player import playing
from tui2048.game import Game, Origin, Setup
from tui2048.tui.board.digits import large_text


async def test_the_best_score_is_that_of_these_rules_whether_or_not_the_game_is_helped(store):
    best = play(store.add(ranked_game())).state.score
    play(store.add(ranked_game(ENDLESS)), 1000)
    async with playing(store, Setup(CLASSIC)) as player:
        assert player.figure("BEST") == f"{best:,}"
        await player.press("left down u")
        assert player.figure("BEST") == f"{best:,}"


async def test_the_clock_runs_from_the_first_move_and_only_while_the_board_is_on_screen(store, now):
    store.remember(clock=True)
    async with playing(store, Setup(ENDLESS, 1)) as player:
        now[0] += 50
        await player.press("left up")
        now[0] += 65
        await player.sees("1:05")
        await player.press("question_mark")
        now[0] += 100
        await player.press("escape")
        now[0] += 2
        await player.sees("1:07")


async def test_the_clock_has_a_place_in_any_window(store, now):
    store.remember(clock=True)
    async with playing(store, Setup(CLASSIC)) as player:
        for size in [(40, 12), (80, 24), (100, 30)]:
            await player.resize(*size)
            assert "0:00" in player.text
        await player.resize(200, 60)
        assert large_text("0:00", 1, player.app.appearance)[1] in player.text


async def test_the_clock_stands_still_while_the_game_is_suspended(store, now):
    async with playing(store, Setup(ENDLESS, 1)) as player:
        assert "TIME" not in player.text
        await player.press("left down")
        for signal, seconds in ((player.app.app_suspend_signal, 100), (player.app.app_resume_signal, 3)):
            signal.publish(player.app)
            await player.settle()
            now[0] += seconds
        assert player.game.clock.seconds == 3


async def test_with_the_clock_the_last_split_is_set_against_the_fastest(store, now):
    def new_game():
        board = grid("0 0 0 0 / 64 0 0 0 / 0 64 0 0 / 0 0 0 0")
        return store.add(Game.new(CLASSIC, 1, board, Origin.RANDOM))

    store.remember(clock=True)
    fastest = move(new_game(), "left")
    now[0] += 30
    move(fastest, "down")
    new_game()
    async with playing(store) as player:
        await player.press("left")
        now[0] += 24
        await player.press("down right")
        assert "128 0:24 -0:06" in player.words


async def test_after_keeping_going_the_target_is_the_next_tile_and_the_rules_stay(store):
    async with playing(store, setup_on(ONE_FROM_WINNING)) as player:
        await player.press("left enter")
        assert player.figure("TARGET") == "4096"
        assert player.game.rules.target == 2048


async def test_in_a_large_window_the_figures_are_large_and_in_line(store):
    score = f"{play(store.add(ranked_game()), 30).state.score}"
    async with playing(store, size=(170, 48)) as player:
        x, y = player.place_of("BEST")
        digits = large_text(score, 1, player.app.appearance)
        assert player.text_in(Region(x, y + 1, len(digits[0]), 3)).splitlines() == digits
        assert player.place_of("BEST")[0] == player.place_of("TARGET")[0]


async def test_tab_scrolls_words_that_have_no_room(store):
    async with playing(store, setup_on("2 4 / 0 0"), size=(30, 8)) as player:
        await player.press("up")
        assert "direction." not in player.text
        await player.press("tab")
        assert "direction." in player.text
        await player.press("tab")
        assert "SCORE" in player.text


async def test_figures_in_a_narrow_line_do_not_touch(store, now):
    store.remember(clock=True)
    score = play(store.add(ranked_game()), 38).state.score
    async with playing(store, size=(32, 7)) as player:
        assert player.text.splitlines()[4].split() == ["SCORE", str(score), "TIME", "0:00"]
