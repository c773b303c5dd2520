import random
from itertools import pairwise

import pytest
from textual import events

from tests.helpers import CLASSIC, ONE_FROM_LOSING, grid, play, ranked_game, setup_on
from tests.tui.coached import lost_game, shown, words
from tests.tui.driving import mouse_event, running, screen, text, until
from tui2048.coach.review import review
from tui2048.coach.terms import Style
from tui2048.engine import Mode, Rules, slide
from tui2048.game import Game, Origin
from tui2048.game.launch import Viewing
from tui2048.storage import Player, Store
from tui2048.tui.theme.appearance import Appearance
from tui2048.tui.study.chart import Chart


@pytest.fixture(scope="module")
def found():
    game = lost_game()
    result = review(game.timeline.start, game.directions, style=Style.CORNER)
    assert len(result.mistakes) > 1
    return result


def reviewing(store, game, **options):
    return running(store, Viewing(game, review=True), **options)


async def test_each_turning_point_is_told_with_its_tiles_lit_and_then_the_whole_game(store, found):
    async with reviewing(store, store.add(lost_game())) as (app, pilot):
        await shown(pilot, "Review")
        assert app.screen.view.arrangement.tiles.width >= 9  # large digits
        for number, mistake in enumerate(found.mistakes, 1):
            assert f"{number} of {len(found.mistakes)} {mistake.title}" in words(app)
            assert mistake.reason in words(app)
            assert "you played this" in words(app)
            assert (app.screen.scene.state.grid, app.screen.scene.lit) == (mistake.grid, set(mistake.cells))
            await pilot.press("down")
        assert all(it in words(app) for it in (found.habit, found.praise, found.luck))
        assert store.unreviewed_games("corner", 5) == []

        x, y, _, height = app.screen.query_one("ChartView").region
        for kind in (events.MouseDown, events.MouseUp):
            app.post_message(mouse_event(kind, text(app).splitlines()[y + height - 2].index("▲", x), y + 1))
        await until(pilot, lambda: app.screen.position == found.mistakes[0].number - 1)


async def test_no_sentence_is_cut_off_in_any_window(store, found):
    async with reviewing(store, lost_game()) as (app, pilot):
        await shown(pilot, "Review")
        for size in [(200, 60), (60, 50), (60, 20), (80, 10), (40, 12), (30, 8)]:
            await pilot.resize_terminal(*size)
            await pilot.settle()
            read = []
            for _ in app.screen.view.words.pages:
                read.append(words(app).removesuffix("tab more").strip())
                await pilot.press("tab")
            assert found.mistakes[0].reason in " ".join(read), size


async def test_a_second_try_is_judged_at_once_and_can_be_played_on(store, found):
    first, second = found.mistakes[:2]
    async with reviewing(store, store.add(lost_game())) as (app, pilot):
        await shown(pilot, "Review")
        board = app.screen.view.board.region
        await pilot.press("enter", first.played)
        assert (app.screen.view.board.region, app.screen.scene.state.grid) == (board, first.grid)
        assert "No, that is the move that you played." in words(app)
        await pilot.press(first.better)
        assert "Yes" in words(app)
        assert app.screen.scene.state.grid == slide(first.grid, first.better)[0]
        assert store.practice_positions("corner", 1)[0].correct is False

        await pilot.press("space", "escape")
        assert (screen(app), app.screen.position) == ("Review", second.number - 1)
        await pilot.press("enter", second.better)
        assert f"2 of {len(found.mistakes)}" in words(app)
        await pilot.press("enter")
        assert (screen(app), app.game.origin) == ("Play", Origin.PRACTICE)
        assert app.game.directions == [*lost_game().directions[: second.number - 1], second.better]


async def test_a_round_of_second_tries_ends_at_the_summary(store):
    async with running(store, setup_on(ONE_FROM_LOSING)) as (app, pilot):
        await pilot.press("left", "v")
        await shown(pilot, "Review")
        await pilot.press("enter", "i", "space", "space")
        assert (screen(app), "at the first try in 0 of 1" in words(app)) == ("Review", True)


async def test_the_style_can_be_changed(store):
    async with reviewing(store, store.add(lost_game())) as (app, pilot):
        await shown(pilot, "Review")
        await pilot.press("b")
        await until(pilot, lambda: "Best style" in text(app))
        assert (store.settings.style, store.unreviewed_games("best", 5)) == ("best", [])


async def test_a_won_game_that_may_go_on_for_rank_keeps_its_tiles_secret_on_a_server(database):
    game = Game.new(CLASSIC, 1, grid("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 1024 1024 0 0"), Origin.RANDOM)
    game.move("left")
    with Store(database, Player("a", "ann")) as store:
        async with reviewing(store, store.add(game)) as (app, pilot):
            await shown(pilot, "Review")
            assert "A clean game" in words(app)
            await pilot.press("i", "enter", "left", "enter")
            assert (screen(app), "play on" in text(app)) == ("Review", False)


@pytest.mark.parametrize(("side", "moves", "said"), [(5, 0, "nothing to review"), (20, 3, "A clean game")])
async def test_a_game_of_no_moves_and_the_largest_board(store, side, moves, said):
    async with reviewing(store, play(ranked_game(Rules(Mode.TWOS, side, side)), moves).record) as (
        app,
        pilot,
    ):
        await shown(pilot, "Review")
        assert said in words(app)


def test_the_charts_markers_and_numbers_never_touch():
    chance = random.Random(1)
    for _ in range(300):
        moves, width = chance.choice([5, 40, 999, 120_000]), chance.randint(16, 120)
        start = chance.choice([0, moves // 2, moves - 5])
        marked = sorted(chance.sample(range(start, min(moves, start + chance.choice([5, moves]))), 2))
        marked = chance.choice([marked, list(range(moves - 5, moves))])
        chart = Chart([0.5] * 9, [64] * 9, moves, marked)
        picture = chart.draw(width, 6, marked[0], Appearance())
        axis, labels = ("".join(it.glyph for it in row) for row in picture[-2:])
        columns = [x for x, glyph in enumerate(axis) if glyph == "▲"]
        assert {len(row) for row in picture} == {width}
        assert [f"{axis}─"[x : x + 3] for x in columns] == [f"▲{it + 1}─" for it in range(len(marked))]
        assert [chart.position_at(x, width) for x in columns] == marked
        ticks = labels.replace(",", "").split()
        assert len(ticks) > 1 or width < 30
        assert all(int(one) < int(other) <= moves for one, other in pairwise(ticks))
