from datetime import timedelta

from tests.helpers import LEFT, ONE_FROM_LOSING, play, ranked_game, setup_on
from tests.tui.driving import running, screen, text, until
from tui2048.engine import Mode, Rules
from tui2048.game import Setup, daily
from tui2048.learning.reviews import FOR_PROGRESS


def figures(app):
    return [figure.value for figure in app.screen.pane.query("Figure")]


async def test_with_no_games_or_one_it_says_what_will_appear(store):
    async with running(store, Setup(seed=1)) as (app, pilot):
        await pilot.press("g", "left", "enter", "down")
        assert (screen(app), "will show your scores over time" in text(app)) == ("Games", True)
        await pilot.press("escape", "left", "up", "g", "left")
        assert "Your next games will line up here" in text(app)


async def test_each_set_of_rules_has_its_own_figures_without_take_overs(store):
    small = play(store.add(ranked_game(Rules(Mode.TWOS, 3, 3, 64))), 9)
    games = [play(store.daily(daily.today() - timedelta(days)), 30 + 30 * days) for days in (2, 1, 0)]
    play(store.add(games[0].take_over(50)), 20)
    scores = [game.state.score for game in games]
    async with running(store) as (app, pilot):
        await pilot.press("g", "left")
        assert figures(app) == [max(scores), sum(scores[:2]) // 2, 3, 3]
        assert "Classic 4×4 to 2048 (1 of 2)" in text(app)
        await pilot.press("down")
        assert figures(app) == [small.state.score, small.state.score, 1, 3]
        assert "Twos 3×3 to 64 (2 of 2)" in text(app)


async def test_the_costliest_mistake_comes_from_the_last_games_and_leads_to_practice(store):
    for _ in range(FOR_PROGRESS + 2):
        store.start(setup_on(ONE_FROM_LOSING)).move(LEFT)
    async with running(store, Setup()) as (app, pilot):
        await pilot.press("g", "left")
        await until(pilot, lambda: "the same as before" in text(app))
        await pilot.press("left", "right")
        await app.workers.wait_for_complete()
        assert ("in 10 of your last 10" in text(app), store.unreviewed_games("corner", 9)) == (True, [2, 1])
        await pilot.press("enter")
        await until(pilot, lambda: screen(app) == "Practice")


async def test_more_games_than_columns_are_charted_as_means(store):
    for seed in range(100):
        play(store.add(ranked_game(seed=seed)), 2)
    async with running(store) as (app, pilot):
        await pilot.press("g", "left")
        assert "mean score of each 2 games" in text(app)
