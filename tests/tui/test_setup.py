import os
from pathlib import Path

import pytest
from textual import events

from tests.formats.samples import POSITIONS
from tests.helpers import grid, play, ranked_game
from tests.tui.driving import running, screen, text, until
from tui2048.engine import Mode, Rules
from tui2048.game import Setup, SetupError, daily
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


async def test_the_games_can_be_reached_without_starting_one(store):
    play(store.add(ranked_game()))
    async with running(store) as (app, pilot):
        await pilot.press("g")
        assert "Game 1" in text(app)
        await pilot.press("escape", "tab", "g")
        assert screen(app) == "Setup"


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


async def test_the_picture_follows_the_choice_and_outlasts_a_mistake(store):
    async with running(store) as (app, pilot):
        picture = app.screen.query_one("BoardPicture")
        for keys, shape in (("right", (4, 4)), ("3 x 2 0", (3, 20)), ("0", (3, 20))):
            await pilot.press(*keys.split())
            assert (len(picture.grid), len(picture.grid[0])) == shape
        assert "Corner 3×20 to 2048" in text(app)


async def test_the_board_file_is_named_only_once_it_is_reached(store):
    Path("mine").write_text("8 4\n0 0")
    async with running(store) as (app, pilot):
        assert "Board file" not in text(app)
        await pilot.press("tab", "tab", "tab")
        assert "Board file" in text(app)
        await pilot.press(*"mine")
        assert app.screen.query_one("BoardPicture").grid == grid("8 4 / 0 0")


async def test_a_dropped_file_is_the_board_file(store):
    Path("my board").write_text("8 4\n0 0")
    async with running(store) as (app, pilot):
        app.post_message(events.Paste("my\\ board "))
        await pilot.press("enter")
        assert app.game.board == grid("8 4 / 0 0")


async def test_a_remote_player_may_give_a_code_but_not_a_files_name(database):
    Path("mine").write_text("8 4\n0 0")
    with Store(database, Player("key", "sam")) as store:
        async with running(store) as (app, pilot):
            await pilot.press("up", *"mine", "enter")
            assert (screen(app), "not a hex code" in text(app)) == ("Setup", True)
            await pilot.press("ctrl+u", *"0000000000000123", "enter")
            assert app.game.board[-1] == (0, 2, 4, 8)


async def test_the_daily_says_before_a_repeat_that_it_will_not_rank(store):
    for warned in (False, True):
        async with running(store) as (app, pilot):
            await pilot.press("left")
            assert ("not rank" in text(app)) == warned
        play(store.daily(daily.today()))


async def test_the_lessons_are_offered_once(store):
    async with running(store) as (app, pilot):
        await until(pilot, lambda: "Press e" in text(app) and store.settings.lessons_offered)
        await pilot.press("e")
        assert screen(app) == "Learn"
    async with running(store) as (app, _):
        assert (screen(app), "lessons" in text(app)) == ("Setup", False)


@pytest.mark.parametrize("keys", ["", "tab", "up"], ids=["on the mode", "in another field", "in its field"])
@pytest.mark.parametrize("sample", ["web", "exponent rows"])
async def test_a_pasted_save_is_read_whole_and_shows_its_mode(database, keys, sample):
    pasted = POSITIONS[sample][0]
    with Store(database, Player("key", "sam")) as store:
        async with running(store) as (app, pilot):
            await pilot.press(*keys.split())
            app.post_message(events.Paste(pasted))
            await until(pilot, lambda: "One new tile in ten is a 4." in text(app))
            await pilot.press("enter")
            wanted = Setup.from_text(pasted)
            assert (app.game.board, app.game.state.score) == (wanted.board, wanted.score)
            assert app.game.rules == Rules(Mode.CLASSIC, 4, 4)


def test_a_save_given_as_a_files_name_is_refused_briefly():
    with pytest.raises(SetupError, match=r"^.{,30} is too long for a file's name"):
        Setup.choose(board_file=POSITIONS["web"][0])
