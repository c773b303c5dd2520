"""What goes with the board: the clock, splits, the goal and what ranks."""

from tests.helpers import CLASSIC, ENDLESS, ONE_FROM_WINNING, grid, play, ranked_game, setup_on
from tests.tui.player import playing
from tui2048.game import Game, Origin, Setup
from tui2048.tui.board.digits import large_text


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


async def test_a_split_is_set_against_the_best_for_a_few_seconds(store, now):
    def new_game():
        board = grid("0 0 0 0 / 64 0 0 0 / 0 64 0 0 / 0 0 0 0")
        return store.add(Game.new(CLASSIC, 1, board, Origin.RANDOM))

    best = new_game()
    best.move("left")
    now[0] += 30
    best.move("down")
    best.clock.pause()
    new_game()
    async with playing(store) as player:
        await player.press("left")
        now[0] += 24
        await player.press("down right")
        assert "128 in 0:24  -0:06" in player.text
        now[0] += 5
        await player.press("left")
        assert "128 in" not in player.text


async def test_after_keeping_going_the_goal_is_the_next_tile_and_the_rules_stay(store):
    async with playing(store, setup_on(ONE_FROM_WINNING)) as player:
        await player.press("left enter")
        assert "GOAL" in player.text
        assert " 4096" in player.text
        assert player.game.rules.target == 2048


async def test_a_helped_game_says_how_much_of_it_ranks_beside_the_board_or_under_it(store):
    score = play(store.add(ranked_game()), 30).state.score
    async with playing(store) as player:
        await player.press("u u")
        assert f"Ranked score: {score}" in player.text
        await player.resize(50, 24)
        assert f"Ranked score: {score}" in player.text


async def test_the_score_grows_with_the_window(store):
    score = f"{play(store.add(ranked_game()), 30).state.score}"
    async with playing(store) as player:
        assert score in player.text
        for size, scale in (((100, 30), 1), ((200, 60), 2)):
            await player.resize(*size)
            assert all(line in player.text for line in large_text(score, scale, player.app.appearance))


async def test_a_warning_with_no_room_has_pages_and_is_still_answered(store):
    play(store.add(ranked_game()), 30)
    async with playing(store, size=(40, 12)) as player:
        await player.press("u")
        assert player.words == "Press u again. Only your score tab more"
        await player.press("tab")
        assert player.words == "so far stays ranked."
        await player.press("u")
        assert player.game.state.moves == 29


async def test_figures_in_a_narrow_line_do_not_touch(store, now):
    store.remember(clock=True)
    score = play(store.add(ranked_game()), 38).state.score
    async with playing(store, size=(32, 7)) as player:
        assert player.text.splitlines()[0].split() == ["SCORE", str(score), "TIME", "0:00"]
