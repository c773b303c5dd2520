import pytest
from textual import events

from tests.helpers import CLASSIC, grid
from tests.tui.coached import shown, words
from tests.tui.driving import mouse_event, running, screen, text
from tui2048.game import Setup
from tui2048.game.launch import Analysis
from tui2048.tui.study.draft import Draft

START = Setup(CLASSIC, board=grid("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 128 64 8 8"), score=100)


def board(app):
    return app.screen.scene.state.grid


async def paste(pilot, pasted):
    pilot.app.post_message(events.Paste(pasted))
    await pilot.settle()
    await shown(pilot, "Analyse")


@pytest.mark.parametrize(
    ("digits", "tile"), [("1", 16), ("12", 128), ("1024", 1024), ("2048", 2048), ("24", 4), ("80", 0)]
)
def test_a_tiles_first_digits_are_enough(digits, tile):
    draft = Draft.of(START)
    for digit in digits:
        draft = draft.with_digit(digit)
    assert draft.tile == tile


async def test_the_comparison_follows_keys_and_clicks_and_each_can_be_taken_back(store):
    async with running(store, Analysis(Setup(CLASSIC, board=((0,) * 4,) * 4))) as (app, pilot):
        await pilot.press("up", "2", "5", "6", "right", "plus", "plus", "plus", "minus", "7")
        assert "No tile begins with 7." in words(app)
        x, y = app.screen.view.board.region.offset
        for kind in (events.MouseDown, events.MouseUp):
            app.post_message(mouse_event(kind, x + 3, y + 2))
        await pilot.press("8")
        await shown(pilot, "Analyse")
        assert app.screen.comparison.grid == board(app) == grid("8 0 0 0 / 0 0 0 0 / 0 0 0 0 / 256 4 0 0")
        await pilot.press("c")
        assert app.clipboard == "3000000000008200"
        assert app.clipboard in words(app)
        await pilot.press(*"uuuuu")
        assert board(app)[3] == (256, 0, 0, 0)
        await pilot.press("u", "u", "right_square_bracket")
        assert board(app) == ((0,) * 5,) * 5


async def test_a_number_that_begins_as_the_cells_own_is_taken_back_alone(store):
    async with running(store, Analysis(START)) as (app, pilot):
        await pilot.press("2", "right", "left", "2", "5", "6", "u")
        assert board(app)[0][0] == 2


@pytest.mark.parametrize(("letters", "left"), [("wasd", "a"), ("wasd", "shift+left"), ("ijkl", "j")])
async def test_a_game_is_followed_in_three_keys_a_move_and_played_on_unranked(store, letters, left):
    store.remember(keys=letters)
    async with running(store, Analysis(START)) as (app, pilot):
        await pilot.press("down", left)
        labels = app.screen.view.letters
        assert len(labels) == 13
        assert all(f" {it} " in text(app) for it in labels)
        await pilot.press(next(it for it in labels if labels[it] == (1, 2)), "4")
        after = grid("0 0 0 0 / 0 0 4 0 / 0 0 0 0 / 128 64 16 0")
        assert board(app) == after
        await pilot.press("enter")
        game = app.game
        assert (screen(app), game.state.grid, game.state.score, game.origin.ranks) == (
            "Play",
            after,
            116,
            False,
        )


async def test_a_paste_is_read_as_a_position_and_never_as_a_files_name(store, tmp_path):
    (file := tmp_path / "board.txt").write_text("2 0\n0 4\n")
    async with running(store, Analysis(START)) as (app, pilot):
        for refused in (str(file), "[b]\x1b[2J"):
            await paste(pilot, refused)
            assert (board(app), "could not be read" in words(app)) == (START.board, True)
        await paste(pilot, "0000000000120abc")
        assert (board(app)[3], "a hex code" in words(app)) == ((0, 1024, 2048, 4096), True)
        await paste(pilot, "2 0 0\r0 4 0\r")
        assert app.screen.comparison.grid == grid("2 0 0 / 0 4 0")
        await pilot.press("u", "enter")
        assert (screen(app), app.game.ending) == ("Play", None)  # its 2048 was not won here


async def test_escape_gives_up_a_move_that_awaits_its_tile_and_keeps_the_position(store):
    async with running(store, Analysis(START)) as (app, pilot):
        await pilot.press("d", "0", "escape")
        assert (screen(app), board(app), app.screen.draft.dealing) == ("Analyse", START.board, None)
