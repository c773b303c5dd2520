from tests.tui.coached import words
from tests.tui.driving import running, screen, until
from tui2048.game.launch import Lessons
from tui2048.learning.lessons import lessons


async def test_the_course_is_played_through_and_ends_in_a_game(store):
    async with running(store, Lessons()) as (app, pilot):
        for exercise in (it for lesson in lessons() for it in lesson.exercises):
            assert exercise.say in words(app)
            await pilot.press(*exercise.solution)
            assert exercise.praise in words(app)
            last = words(app)
            await pilot.press("enter")
        assert "every lesson" in last
        assert (screen(app), store.settings.lessons_done) == ("Play", tuple(it.id for it in lessons()))


async def test_it_begins_at_the_next_lesson_and_any_can_be_chosen(store):
    store.remember(lessons_done=(lessons()[0].id,))
    async with running(store, Lessons()) as (app, pilot):
        assert "Lesson 2 of" in words(app)
        await pilot.press("1", "space")
        assert lessons()[0].exercises[0].tip in words(app)
        await pilot.press("up", "u")
        assert app.screen.scene.state == lessons()[0].exercises[0].start
        await pilot.press("2", "left", "right", "left")
        assert "try again" in words(app)
        await pilot.press("enter", "3", "up")
        assert (app.screen.scene.state.moves, "out of its corner" in words(app)) == (0, True)
        await pilot.press("escape")
        await until(pilot, lambda: app.return_code == 0)
