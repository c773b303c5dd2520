import re

import pytest

from tests.helpers import CLASSIC, grid
from tests.tui.games import lost_game
from tests.tui.player import playing
from tui2048.engine import format_grid
from tui2048.game import Setup
from tui2048.game.launch import Analysis, Viewing
from tui2048.storage import Player, Store
from tui2048.tui.study.draft import Draft

START = Setup(CLASSIC, board=grid("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 128 64 8 8"), score=100)
EMPTY = Setup(CLASSIC, board=((0,) * 4,) * 4)


@pytest.mark.parametrize(
    ("digits", "tile"), [("1", 16), ("12", 128), ("1024", 1024), ("2048", 2048), ("24", 4), ("80", 0)]
)
def test_a_tiles_first_digits_are_enough(digits, tile):
    draft = Draft.of(START)
    for digit in digits:
        draft = draft.with_digit(digit)
    assert draft.tile == tile


async def test_the_comparison_follows_keys_and_clicks_and_each_can_be_taken_back(store):
    async with playing(store, Analysis(EMPTY)) as player:
        await player.press("up 2 5 6 right asterisk asterisk asterisk slash 7")
        assert "No tile begins with 7." in player.words
        await player.click(6, 3)
        await player.press("8")
        assert player.grid == grid("8 0 0 0 / 0 0 0 0 / 0 0 0 0 / 256 4 0 0")
        await player.sees("loses the corner", "3000000000008200")
        await player.press("c")
        assert player.app.clipboard == "3000000000008200"
        await player.press("u u u u u")
        assert player.grid[3] == (256, 0, 0, 0)
        await player.press("u u right_square_bracket")
        assert player.grid == ((0,) * 5,) * 5


async def test_a_number_that_begins_as_the_cells_own_is_taken_back_alone(store):
    async with playing(store, Analysis(START)) as player:
        await player.press("2 right left 2 5 6 u")
        assert player.grid[0][0] == 2


@pytest.mark.parametrize(("letters", "left"), [("wasd", "left"), ("ijkl", "j")])
async def test_a_game_is_followed_in_three_keys_a_move_and_played_on_unranked(store, letters, left):
    store.remember(keys=letters)
    async with playing(store, Analysis(START)) as player:
        await player.press(left)
        board = "\n".join(line[:43] for line in player.text.splitlines()[:-1])
        cell_letters = re.findall(" ([a-z]) ", board)
        assert len(cell_letters) == 13
        await player.press(f"{cell_letters[6]} 4")
        after = grid("0 0 0 0 / 0 0 4 0 / 0 0 0 0 / 128 64 16 0")
        assert player.grid == after
        await player.press("enter")
        assert player.screen == "Play"
        assert player.grid == after
        assert player.game.state.score == 116
        assert not player.game.origin.ranks


async def test_escape_gives_up_a_move_that_awaits_its_tile_and_keeps_the_position(store):
    async with playing(store, Analysis(START)) as player:
        await player.press("d 0 escape")
        assert player.grid == START.board
        assert player.screen == "Editor"


async def test_a_paste_is_read_as_a_position_and_on_a_server_never_as_a_files_name(database, tmp_path):
    file = tmp_path / "board.txt"
    file.write_text("2 0\n0 4\n")
    large = ((2**20,) * 20,) * 20
    with Store(database, Player("key", "sam")) as store:
        async with playing(store, Analysis(START)) as player:
            for refused in (str(file), "[b]\x1b[2J", "2 " * 40_000):
                before = player.words
                await player.paste(refused)
                assert player.grid == START.board
                assert player.words != before
            await player.paste("0000000000120abc")
            assert player.grid[3] == (0, 1024, 2048, 4096)
            await player.paste(format_grid(large).replace(" ", " " * 24))
            assert player.grid == large
            await player.press("u enter")
            assert player.screen == "Play"
            assert player.game.ending is None  # its 2048 was not won here


async def test_a_games_position_is_edited_and_escape_leads_back(store):
    game = lost_game()
    async with playing(store, Viewing(game)) as player:
        await player.press("pagedown")
        position = player.grid
        await player.press("e 5")
        assert player.grid == ((512, *position[0][1:]), *position[1:])
        await player.press("escape escape")
        assert player.screen == "Study"
        assert player.grid == position


async def test_escape_ends_editing_and_keeps_what_was_typed(store):
    async with playing(store, Analysis(EMPTY)) as player:
        await player.press("5 right 2")
        await player.press("escape")
        await player.sees("This position")
        assert player.grid[0] == (512, 2, 0, 0)
