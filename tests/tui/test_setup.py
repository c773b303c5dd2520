import os
from pathlib import Path

import pytest

from tests.helpers import grid
from tests.tui.driving import running, screen, text
from tui2048.engine import Mode, Rules
from tui2048.game import Setup, daily
from tui2048.storage import Player, Store


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ("", Rules()),
        ("right right", Rules(Mode.CLASSIC, 4, 4)),
        ("tab 3 x 8 down 1 0 0", Rules(Mode.TWOS, 3, 8, 100)),
        ("3 x 4", Rules(Mode.TWOS, 3, 4)),
        ("tab 6 up right", Rules(Mode.CORNER, 6, 6)),
    ],
)
async def test_choices(store, keys, rules):
    async with running(store) as (app, pilot):
        await pilot.press(*keys.split(), "enter")
        assert (screen(app), app.game.rules, store.settings.rules) == ("Play", rules, rules)


async def test_the_daily_is_offered(store):
    async with running(store) as (app, pilot):
        await pilot.press("left", "enter")
        assert app.game.day == daily.today()


async def test_a_mistake_is_explained_under_its_field_as_plain_text(store):
    async with running(store) as (app, pilot):
        await pilot.press("tab", *"[b]q", "tab", "0", "enter")
        assert "'[b]q' is not a board size" in text(app).split("Board size")[1].split("Winning")[0]
        assert "'0' is not a winning" in text(app)
        await pilot.press("4", "tab", "8", "enter")
        assert app.game.rules == Rules(Mode.TWOS, 4, 4, 8)


@pytest.mark.parametrize(
    ("name", "words"), [("bad", "bad: line 2: '3'"), ("none", "No such"), ("fifo", "not a file")]
)
async def test_a_bad_file(store, name, words):
    Path("bad").write_text("2 0\n3 0")
    os.mkfifo("fifo")
    async with running(store) as (app, pilot):
        await pilot.press("tab", "tab", "tab", *name, "enter")
        assert (screen(app), words in text(app)) == ("Setup", True)


@pytest.mark.parametrize(
    ("keys", "used"), [("", True), ("right", True), ("right right", False), ("tab 5", False)]
)
async def test_the_folders_board_fills_the_field_until_a_size_or_a_mode_is_chosen(store, keys, used):
    Path("2048.txt").write_text("8 4\n0 0")
    async with running(store) as (app, pilot):
        await pilot.press(*keys.split(), "enter")
        assert (app.game.state.grid == grid("8 4 / 0 0"), "2048.txt" in text(app)) == (used, used)


async def test_a_remote_player_gets_no_files(database):
    Path("2048.txt").write_text("8 4\n0 0")
    with Store(database, Player("key", "sam")) as store:
        async with running(store) as (app, pilot):
            assert "Board file" not in text(app)
            await pilot.press("enter")
            assert app.game.board is None


async def test_escape_keeps_the_game_and_the_buttons_can_be_clicked(store):
    async with running(store, Setup(seed=1)) as (app, pilot):
        await pilot.press("left", "up")
        game = app.game
        await pilot.press("n", "escape")
        assert (screen(app), app.game) == ("Play", game)
        await pilot.press("n")
        await pilot.click_on("enter play")
        assert app.game is not game
        assert store.load(1).state == game.state
