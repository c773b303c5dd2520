import itertools
import threading

import pytest
from textual import events

from tests.helpers import (
    CLASSIC,
    ENDLESS,
    LEFT,
    ONE_FROM_LOSING,
    ONE_FROM_WINNING,
    play,
    ranked_game,
    setup_on,
)
from tests.tui.driving import mouse_event, running, screen, text, until
from tui2048.coach import hint as coach
from tui2048.engine import Direction
from tui2048.game import Setup
from tui2048.tui.keys import Keys
from tui2048.tui.widgets import board

MIDDLE = "0 0 0 0 0 / 0 0 0 0 0 / 0 0 64 0 0 / 0 0 0 0 0 / 0 0 0 0 0"


@pytest.mark.parametrize("keys", ["up left down right", "w a s d", "W A S D", "k h j l", "K H J L"])
async def test_every_set_of_keys_moves(store, keys):
    async with running(store, setup_on(MIDDLE)) as (app, pilot):
        await pilot.press(*keys.split())
        assert app.game.directions == list(Direction)
        assert app.play_screen.view.board.scene.state is app.game.state


async def test_other_letters_move_and_the_command_they_displace_is_shown(store):
    store.remember(keys="zqsd")
    async with running(store, setup_on(MIDDLE)) as (app, pilot):
        await pilot.press("w", "a", "z", "Q", "s", "d")
        assert app.game.directions == list(Direction)
        assert "x quit" in text(app)
        await pilot.press("x")
        assert app.return_code == 0


@pytest.mark.parametrize("letters", ["wasd", "zqsd", "ijkl", ",aoe", "urpv", "nqtg", "цфыв"])
def test_no_key_has_two_meanings(letters):
    keys = ",".join(it for name, it in Keys(letters).by_id.items() if "_letter" not in name).split(",")
    assert len(keys) == len(set(keys))


async def test_a_drag_moves_and_a_click_does_not(store):
    async with running(store, setup_on(MIDDLE)) as (app, pilot):
        for end in ((20, 10), (21, 5), (10, 11), (20, 14), (30, 9)):
            await pilot.mouse_down(offset=(20, 10))
            await pilot.mouse_up(offset=end)
        assert app.game.directions == list(Direction)


async def test_a_blocked_move_says_so(store):
    async with running(store, setup_on("2 4 / 0 0")) as (app, pilot):
        await pilot.press("up")
        assert "Nothing moves up" in text(app)
        assert app.game.state.moves == 0


async def test_a_win_stays_until_enter_and_is_not_asked_again(store):
    async with running(store, setup_on(ONE_FROM_WINNING)) as (app, pilot):
        await pilot.press("left", "right", "down", "s", "j", "space", "escape")
        assert (screen(app), app.game.state.moves) == ("Ending", 1)
        await pilot.press("enter", "right")
        assert (screen(app), app.game.state.moves) == ("Play", 2)


async def test_a_loss_can_be_undone_and_enter_opens_setup(store):
    async with running(store, setup_on(ONE_FROM_LOSING)) as (app, pilot):
        await pilot.press("left", "left", "space", "u")
        assert (screen(app), "again to undo" in text(app)) == ("Ending", True)
        await pilot.press("u")
        assert (screen(app), app.game.state.moves) == ("Play", 0)
        for key, then in (
            ("r", "Ending"),
            ("enter", "Setup"),
            ("escape", "Ending"),
            ("question_mark", "Help"),
        ):
            await pilot.press(key)
            assert screen(app) == then


async def test_a_drag_along_a_key_in_the_footer_does_not_press_it(store):
    async with running(store, setup_on("2 4 / 4 2")) as (app, pilot):
        row, line = next((y, line) for y, line in enumerate(text(app).splitlines()) if "quit" in line)
        for kind, x in ((events.MouseDown, 3), (events.MouseUp, 0)):
            app.post_message(mouse_event(kind, line.index("quit") + x, row))
        await pilot.settle()
        assert (screen(app), app.return_code) == ("Ending", None)


async def test_the_first_help_takes_two_presses_in_a_row(store):
    play(store.add(ranked_game(ENDLESS)), 5)
    async with running(store) as (app, pilot):
        await pilot.press("u", "x", "u", "left", "u", "r", "u", "space", "p", "v")
        assert app.game.marks == ()
        moves = app.game.state.moves
        await pilot.press("u", "u", "u")
        assert (app.game.marks, app.game.state.moves) == (("undo",), moves - 2)


async def test_the_last_game_resumes_unless_it_is_over(store):
    game = store.start(setup_on(ONE_FROM_WINNING))
    for change, opens in (
        (lambda: None, "Play"),
        (lambda: game.move(LEFT), "Setup"),
        (game.keep_going, "Play"),
    ):
        change()
        async with running(store) as (app, _):
            assert (screen(app), app.game.state) == (opens, game.state)


async def test_the_best_score_is_that_of_these_rules(store):
    best = play(store.add(ranked_game())).state.score
    play(store.add(ranked_game(ENDLESS)), 2000)
    async with running(store, Setup(CLASSIC)) as (app, _):
        assert f"0            {best:,} " in text(app)


async def test_a_window_too_small_says_what_it_needs_and_the_game_goes_on(store):
    async with running(store, Setup(ENDLESS, 1), size=(31, 10)) as (app, pilot):
        await pilot.press("left", "down")
        assert ("needs 32×11" in text(app), app.game.state.moves) == (True, 0)
        await pilot.resize_terminal(32, 11)
        await until(pilot, lambda: "Too small" not in text(app))
        await pilot.press("left", "down")
        assert app.game.state.moves


async def test_the_theme_goes_round_and_is_remembered(store):
    async with running(store, Setup()) as (app, pilot):
        await pilot.press("t")
        assert app.play_screen.view.appearance.theme == store.settings.theme == "light"
        await pilot.press("t", "t")
        assert app.appearance.theme == "dark"


async def test_the_footer_can_be_clicked(store):
    async with running(store, Setup()) as (app, pilot):
        await pilot.click(offset=(text(app).splitlines()[-1].index("help"), 23))
        await until(pilot, lambda: screen(app) == "Help")


async def test_a_hint_is_shown_and_marks_the_game(store):
    async with running(store, setup_on("2 2 / 4 8")) as (app, pilot):
        await pilot.press("space", "space")
        await until(pilot, lambda: "Hint" in text(app))
        assert app.play_screen.view.board.scene.hint in (Direction.LEFT, Direction.RIGHT)
        assert "coach" in app.game.marks


async def test_keys_do_not_wait_for_a_hint_and_a_late_one_is_not_shown(store, monkeypatch):
    released, real = threading.Event(), coach.hint
    monkeypatch.setattr(coach, "hint", lambda *position: released.wait(20) and real(*position))
    async with running(store, setup_on(MIDDLE)) as (app, pilot):
        await pilot.press("space", "space", "left")
        assert app.game.state.moves == 1
        released.set()
        await app.workers.wait_for_complete()
        await pilot.pause()
        assert (app.play_screen.view.board.scene.hint, "Hint" in text(app)) == (None, False)


@pytest.mark.parametrize("key", ["left", "q", "n", "p", "x"])
async def test_any_key_but_the_speeds_only_takes_the_game_back_from_autoplay(store, key, monkeypatch):
    moved = []
    async with running(store, Setup(CLASSIC, 1)) as (app, pilot):
        await pilot.press("p", "p", "plus", "plus", "minus")
        await until(pilot, lambda: app.game.state.moves >= 2)
        assert "8 a second" in text(app)
        monkeypatch.setattr(app.game, "play", lambda direction: moved.append(app.focused))
        await pilot.press(key)
        assert (app.play_screen.autoplay.running, screen(app), app.return_code) == (False, "Play", None)
        assert None not in moved  # only the coach moved, while it had the focus


async def test_a_click_on_autoplays_footer_does_what_it_said(store):
    async with running(store, Setup(CLASSIC, 1)) as (app, pilot):
        await pilot.press("p", "p")
        for label, running_after in (("faster", True), ("stop", False)):
            await pilot.click_on(label)
            assert (screen(app), app.play_screen.autoplay.running) == ("Play", running_after)
        assert (app.play_screen.autoplay.speed, app.game.marks) == (8, ("seed", "coach"))


async def test_autoplay_stops_at_a_win(store):
    async with running(store, setup_on("4 4 / 0 0", target=8)) as (app, pilot):
        await pilot.press("p", "p")
        await until(pilot, lambda: app.game.ending)
        assert (screen(app), app.play_screen.autoplay.running) == ("Ending", False)


@pytest.mark.parametrize(
    ("level", "seconds_a_step", "pictures"),
    [("full", 0.001, 5), ("basic", 0.001, 4), ("full", 0.017999999, 5), ("full", 1, 1)],
)
async def test_a_slide_drops_the_frames_that_are_late_and_still_ends(
    store, monkeypatch, level, seconds_a_step, pictures
):
    async with running(store, setup_on(MIDDLE)) as (app, pilot):
        app.animation_level = level
        widget, shown = app.play_screen.view.board, []
        monkeypatch.setattr(board, "monotonic", itertools.count(0, seconds_a_step).__next__)
        monkeypatch.setattr(widget, "_show", shown.append)
        await pilot.press("left")
        await until(pilot, lambda: shown[-1:] == [widget.painter.still(app.game.state.grid, {})])
        assert len(shown) == pictures
