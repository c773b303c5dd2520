"""What goes with the board: the clock, splits, the goal, what ranks, and the settings."""

import pytest

from tests.helpers import CLASSIC, ENDLESS, ONE_FROM_WINNING, grid, play, ranked_game, setup_on
from tests.tui.driving import running, screen, text, until
from tui2048.engine import Mode, Rules
from tui2048.game import Game, Origin, Setup
from tui2048.tui.board.painter import Painter


@pytest.fixture
def now(monkeypatch):
    """The clock's seconds, which a test sets."""
    seconds = [0.0]
    monkeypatch.setattr("tui2048.game.clock.monotonic", lambda: seconds[0])
    return seconds


async def test_the_clock_runs_from_the_first_move_and_only_while_the_board_is_on_screen(store, now):
    async with running(store, Setup(ENDLESS, 1)) as (app, pilot):
        assert "Time" not in text(app)
        now[0] += 50
        await pilot.press("c", "left", "up")
        now[0] += 65
        await until(pilot, lambda: "1:05" in text(app))
        await pilot.press("question_mark")
        now[0] += 100
        await pilot.press("escape")
        now[0] += 2
        await until(pilot, lambda: "1:07" in text(app))
        await pilot.press("c")
        assert ("1:07" in text(app), store.settings.clock) == (False, False)


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (100, 30), (200, 60)])
async def test_the_clock_has_a_place_in_any_window(store, size):
    async with running(store, Setup(CLASSIC), size=size) as (app, pilot):
        await pilot.press("c")
        assert "0:00" in text(app) or "TIME" in text(app)


async def test_the_clock_stands_still_while_the_game_is_suspended(store, now):
    async with running(store, Setup(ENDLESS, 1)) as (app, pilot):
        await pilot.press("left", "down")
        for signal, seconds in ((app.app_suspend_signal, 100), (app.app_resume_signal, 3)):
            signal.publish(app)
            await pilot.settle()
            now[0] += seconds
        assert app.game.clock.seconds == 3


async def test_a_split_is_set_against_the_best_for_a_few_seconds(store, now):
    def game():
        board = grid("0 0 0 0 / 64 0 0 0 / 0 64 0 0 / 0 0 0 0")
        return store.add(Game.new(CLASSIC, 1, board, Origin.RANDOM))

    best = game()
    best.move("left")
    now[0] += 30
    best.move("down")
    best.clock.pause()
    game()
    async with running(store) as (app, pilot):
        await pilot.press("left")
        now[0] += 24
        await pilot.press("down", "right")
        assert "128 in 0:24  -0:06" in text(app)
        now[0] += 5
        await pilot.press("left")
        assert "128 in" not in text(app)


async def test_after_keeping_going_the_goal_is_the_next_tile_and_the_rules_stay(store):
    async with running(store, setup_on(ONE_FROM_WINNING)) as (app, pilot):
        await pilot.press("left", "enter")
        assert ("GOAL" in text(app), " 4096" in text(app), app.game.rules.target) == (True, True, 2048)


@pytest.mark.parametrize("size", [(80, 24), (50, 24)], ids=["beside the board", "under it"])
async def test_a_helped_game_says_how_much_of_it_ranks(store, size):
    score = play(store.add(ranked_game()), 30).state.score
    async with running(store, size=size) as (app, pilot):
        await pilot.press("u", "u")
        assert f"Ranked score: {score}" in text(app)


@pytest.mark.parametrize(("size", "rows"), [((80, 24), 1), ((100, 30), 3), ((200, 60), 6)])
async def test_the_score_grows_with_the_window(store, size, rows):
    async with running(store, Setup(CLASSIC), size=size) as (app, _):
        region = app.screen.query_one("#score").region
        lines = text(app).splitlines()[region.y + 1 : region.bottom]
        drawn = sum(bool(line[region.x : region.right].strip()) for line in lines)
        assert rows - 1 <= drawn <= rows


async def test_slides_have_a_speed_which_is_remembered(store, monkeypatch):
    speeds, move = [], Painter.move
    monkeypatch.setattr(Painter, "move", lambda *it, **how: speeds.append(how["speed"]) or move(*it, **how))
    async with running(store, Setup(Rules(Mode.CORNER, 4, 4), 1)) as (_, pilot):
        await pilot.press("left", "minus", "up", "minus", "right", "minus", "minus", "down")
        assert (speeds, store.settings.slide_speed, store.settings.animation) == ([2, 1, 0.5], "slow", True)


@pytest.mark.parametrize("slides", [True, False])
async def test_a_win_is_celebrated_only_with_animation_and_keys_do_not_wait(store, monkeypatch, slides):
    grids, celebration = [], Painter.celebration
    monkeypatch.setattr(Painter, "celebration", lambda *it: grids.append(it[1]) or celebration(*it))
    async with running(store, setup_on(ONE_FROM_WINNING)) as (app, pilot):
        await pilot.press(*["minus"] * slides, "left", "enter", "right")
        assert (len(grids), screen(app), app.game.state.moves) == (slides, "Play", 2)


async def test_hints_follow_the_style_which_is_remembered(store):
    async with running(store, setup_on("0 0 0 0 / 0 0 0 0 / 2 0 0 0 / 256 64 64 0")) as (app, pilot):
        await pilot.press("space", "space")
        await until(pilot, lambda: "Hint ← left" in text(app))
        assert ("It merges the 64s." in text(app), app.play_screen.scene.lit) == (True, {(3, 1), (3, 2)})
        await pilot.press("b")
        assert store.settings.style == "best"


async def test_news_with_no_room_is_shown_in_parts_and_ends_on_the_first(store, monkeypatch):
    monkeypatch.setattr("tui2048.tui.board.status.PART_SECONDS", 0.01)
    play(store.add(ranked_game()), 30)
    async with running(store, size=(50, 24)) as (app, pilot):
        shown, status = [], app.screen.query_one("#status")
        monkeypatch.setattr(status, "update", lambda part, layout: shown.append(part.plain))
        await pilot.press("u")
        await until(pilot, lambda: len(shown) == 3)
        first = "Press u again to undo. Only your score so far …"
        assert shown == [first, "stays ranked.", first]


async def test_figures_in_a_narrow_line_do_not_touch(store):
    play(store.add(ranked_game()), 38)
    async with running(store, size=(32, 7)) as (app, pilot):
        await pilot.press("c")
        assert "38 " in text(app).splitlines()[0]
