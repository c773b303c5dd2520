from tests.helpers import UP, setup_on
from tests.tui.coached import lost_game, shown, words
from tests.tui.driving import running, screen
from tui2048.game.launch import Viewing


async def test_a_chosen_move_is_explained_and_not_made(store):
    async with running(store, setup_on("0 0 0 0 / 0 0 0 0 / 4 0 0 0 / 256 64 8 8")) as (app, pilot):
        await pilot.press("i", "i")
        await shown(pilot, "Compare")
        assert "Left merges two 8s." in words(app)
        await pilot.press("up")
        assert "Up pulls your 256 out of its corner" in words(app)
        assert (app.screen.scene.hint, app.screen.scene.lit) == (UP, {(3, 0)})
        await pilot.click_on("moves nothing")
        assert "Nothing moves down" in words(app)
        await pilot.press("b")
        await shown(pilot, "Compare")
        assert app.screen.comparison.style == store.settings.style == "best"
        await pilot.press("i")
        assert (screen(app), app.game.state.moves, "coach" in app.game.marks) == ("Play", 0, True)


async def test_any_position_of_a_replay_can_be_compared(store):
    game = lost_game()
    async with running(store, Viewing(game)) as (app, pilot):
        await pilot.press("space", "g", "9", "enter", "i")
        await shown(pilot, "Compare")
        assert app.screen.comparison.grid == game.timeline.state(9).grid
        await pilot.press("escape", "end", "i")
        await shown(pilot, "Compare")
        assert "No move is left." in words(app)


async def test_a_mistake_in_a_review_is_marked_as_the_move_played(store):
    async with running(store, Viewing(lost_game(), review=True)) as (app, pilot):
        await shown(pilot, "Review")
        await pilot.press("i")
        await shown(pilot, "Compare")
        assert "you played this" in words(app)
