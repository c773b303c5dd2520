"""What holds for every screen: help, keys typed ahead, and being freed once closed."""

import pytest
from textual import events

from tests.helpers import CLASSIC, play, ranked_game
from tests.tui.driving import key_event, mouse_event, running, screen, text, until
from tui2048.engine import Direction
from tui2048.game import Setup
from tui2048.tui.keys import Keys


@pytest.fixture
def played(store):
    play(store.add(ranked_game()))
    play(store.add(ranked_game(seed=2)), 5)
    return store


@pytest.mark.parametrize("keys", ["q g", "q g up left down", "q n", "g q r", "n q enter"])
async def test_nothing_happens_after_quit(played, keys):
    async with running(played) as (app, pilot):
        await pilot.press(*keys.split())
    assert (app.return_code, app.game.state.moves) == (0, 5)


async def test_a_click_and_a_key_in_one_burst_act_in_order_on_the_screen_that_is_open(played):
    async with running(played) as (app, pilot):
        await pilot.press("g")
        x = text(app).splitlines()[-1].index("delete")
        click = [events.MouseDown, events.MouseUp]
        for event in [mouse_event(kind, x, 23) for kind in click * 2] + [key_event("g")]:
            app.post_message(event)
        await pilot.settle()
        assert [type(it).__name__ for it in app.screen_stack[1:]] == ["GamesScreen", "DeleteScreen"]
        await pilot.press("y")
        assert (screen(app), played.load(2)) == ("Games", None)


async def test_keys_in_the_same_burst_as_setup_are_all_obeyed(store):
    async with running(store) as (app, pilot):
        await pilot.press("9", "9", "backspace", "x", "8", "enter", "left", "up", "right", "down")
        assert (app.game.rules.rows, app.game.rules.columns) == (9, 8)
        assert app.game.directions[-2:] == [Direction.RIGHT, Direction.DOWN]


@pytest.mark.parametrize(
    ("keys", "opens", "words"),
    [
        ("t", "Play", "drag the mouse"),
        ("n", "Setup", "next field"),
        ("n tab", "Setup", "next field"),
        ("g", "Games", "delete"),
        ("g down enter", "Replay", "tenth"),
        ("g down v", "Review", "tenth"),
        ("g down c", "Ending", "undo"),
        ("i i", "Compare", "bar"),
        ("question_mark e", "Learn", "lesson"),
        ("question_mark x", "Practice", "your own"),
        ("question_mark m", "Analyse", "cell"),
    ],
)
async def test_each_screen_has_its_own_help_and_is_freed_once_closed(played, keys, opens, words):
    async with running(played) as (app, pilot):
        await pilot.press(*keys.split())
        await until(pilot, lambda: screen(app) == opens)
        await pilot.press("question_mark")
        assert (screen(app), words in text(app)) == ("Help", True)
        await pilot.press(*["escape"] * 4, "n", "enter")
        await until(pilot, lambda: not pilot.closed_but_alive())


async def test_notices_that_replace_each_other_leave_no_widget_behind(played):
    async with running(played) as (app, pilot):
        widgets = len(app.screen.query("*"))
        for speed in ("fast", "normal", "slow"):
            await pilot.press("minus")
            await until(pilot, lambda speed=speed: f"Slides: {speed}" in text(app))
        await until(pilot, lambda: len(app.screen.query("*")) == widgets)


async def test_review_and_autoplay_are_named_at_80_columns_and_the_way_out_at_30(store):
    async with running(store, Setup(CLASSIC)) as (app, pilot):
        assert {"review", "autoplay", "help", "quit"} <= set(text(app).splitlines()[-1].split())
        await pilot.resize_terminal(30, 12)
        await until(pilot, lambda: text(app).splitlines()[-1].strip().endswith("? help   q quit"))


async def test_a_paused_replay_offers_to_play(played):
    async with running(played) as (app, pilot):
        await pilot.press("g", "down", "enter")
        assert "space pause" in text(app)
        await pilot.press("space")
        assert "space play" in text(app)


@pytest.mark.parametrize(
    ("letters", "released"),
    [("wasd", "urpvngtqc"), ("zqsd", "urpvngtxc"), ("urpv", "byoengtqc"), ("nqtg", "urpvmbaxc")],
)
def test_a_released_command_keeps_its_letter(letters, released):
    names = ["undo", "redo", "autoplay", "review", "new", "games", "theme", "quit", "copy"]
    assert "".join(Keys(letters).commands[name] for name in names) == released
