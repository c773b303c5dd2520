import threading

from tests.tui.coached import lost_game, shown, words
from tests.tui.driving import running, screen, until
from tui2048.coach import review as coach
from tui2048.game.launch import Practice


async def test_with_no_games_it_says_what_will_come_and_offers_one(store):
    async with running(store, Practice()) as (app, pilot):
        await shown(pilot, "Practice")
        assert "Finish a game" in words(app)
        await pilot.press("left", "space", "i", "enter")
        assert (screen(app), app.return_code) == ("Play", None)


async def test_a_missed_position_comes_back_in_the_round_and_first_in_the_next(store):
    store.add(lost_game())
    async with running(store, Practice()) as (app, pilot):
        await until(pilot, lambda: screen(app) == "Practice" and app.screen.scene)
        page, count = app.screen, app.screen.practice.total
        *known, missed = page.practice.problems
        for problem in known:
            await pilot.press(page.comparisons[problem.grid, problem.rules].best)
            assert "Yes" in words(app)
            await pilot.press("enter")
        await pilot.press(missed.played)
        assert "No," in words(app)
        await pilot.press("space")
        assert (page.scene.state.grid, "Once more" in words(app)) == (missed.grid, True)
        await pilot.press("i", "space")
        assert f"in {count - 1} of {count}" in words(app)
        await pilot.press("space")
        await shown(pilot, "Practice")
        assert page.scene.state.grid == missed.grid


async def test_the_first_reviews_can_be_cancelled_and_those_done_are_kept(store, monkeypatch):
    real, calls, stopped = coach.review, [], threading.Event()

    def second_is_endless(start, moves, progress, style):
        calls.append(start)
        while len(calls) > 1 and not stopped.wait(0.01):
            progress(1)
        return real(start, moves, progress, style)

    monkeypatch.setattr(coach, "review", second_is_endless)
    store.add(lost_game()), store.add(lost_game())
    try:
        async with running(store, Practice()) as (app, pilot):
            await until(pilot, lambda: len(calls) == 2)
            await pilot.press("escape")
            await until(pilot, lambda: app.return_code == 0)
    finally:
        stopped.set()
    assert store.unreviewed_games("corner", 5) == [1]
