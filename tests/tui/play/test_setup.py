from pathlib import Path

import pytest

from tests.formats.samples import POSITIONS
from tests.helpers import grid, play, ranked_game
from tests.tui.player import playing
from tui2048.engine import Mode, Rules
from tui2048.game import Setup, SetupError
from tui2048.storage import Player, Store


def pictured(player):
    return player.app.screen.query_one("Card.-chosen SmallBoard").grid


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ("", Rules()),
        ("right", Rules(Mode.CLASSIC, 4, 4)),
        ("tab 3 x 8 down 1 0 0", Rules(Mode.TWOS, 3, 8, 100)),
        ("9 9 backspace x 8 enter", Rules(Mode.TWOS, 9, 8)),
        ("1 2 enter 6 4", Rules(Mode.TWOS, 12, 12, 64)),
        ("left down 6 up", Rules(Mode.CORNER, 6, 6)),
    ],
)
async def test_choices_and_the_moves_typed_in_the_same_burst(store, keys, rules):
    async with playing(store) as player:
        await player.press(f"{keys} enter left up right down")
        assert player.game.rules == rules
        assert store.settings.rules == rules
        assert player.game.state.moves >= 2


async def test_it_opens_on_the_rules_last_played(store):
    rules = Rules(Mode.CLASSIC, 3, 4, 256)
    async with playing(store, Setup(rules)) as player:
        game = player.game
        await player.press("n enter")
        assert player.game is not game
        assert player.game.rules == rules


async def test_only_a_new_player_is_offered_the_first_lesson(store):
    async with playing(store) as player:
        assert "New to 2048?" in player.text
        await player.press("up enter")
        assert player.screen == "Lesson"
    play(store.add(ranked_game()), 1)
    async with playing(store) as player:
        await player.press("n")
        assert "New to 2048?" not in player.text


async def test_a_field_takes_only_what_it_can_mean_and_commands_work_in_it(store):
    async with playing(store) as player:
        await player.press("tab [ b ] z")
        assert player.app.focused.value == "5"
        await player.press("q")
        assert player.has_quit


async def test_a_bad_value_is_explained_under_its_field(store):
    async with playing(store) as player:
        await player.press("9 9 enter")
        assert "each side must be 2 to 20" in player.words
        await player.press("backspace backspace 4 enter 0 enter")
        assert "each side" not in player.words
        assert "'0' is not a winning number" in player.words
        assert player.place_of("'0'")[1] == player.place_of("Winning number")[1] + 1
        await player.press("backspace 8 enter")
        assert player.game.rules == Rules(Mode.TWOS, 4, 4, 8)


@pytest.mark.parametrize(("keys", "used"), [("", True), ("5", True), ("right", False)])
async def test_the_folders_board_is_a_card_and_is_chosen(store, keys, used):
    Path("2048.txt").write_text("8 4\n0 0")
    async with playing(store) as player:
        assert pictured(player) == grid("8 4 / 0 0")
        await player.press(f"{keys} enter")
        assert (player.grid == grid("8 4 / 0 0")) == used
        assert ("2048.txt" in player.text) == used


async def test_a_bad_board_in_the_folder_is_explained_as_plain_text_and_the_modes_still_play(store):
    Path("2048.txt").write_text("2 0\n[b]3 0")
    async with playing(store) as player:
        await player.press("enter")
        assert player.screen == "Setup"
        assert "Line 2" in player.words
        await player.press("right enter")
        assert player.game.rules == Rules()


async def test_a_remote_player_gets_no_board_from_the_servers_folder(database):
    Path("2048.txt").write_text("8 4\n0 0")
    with Store(database, Player("key", "sam")) as store:
        async with playing(store) as player:
            assert "2048.txt" not in player.text
            await player.press("left enter")
            assert player.game.board is None


async def test_escape_keeps_the_game_and_the_mouse_chooses_and_plays(store):
    async with playing(store, Setup(seed=1)) as player:
        await player.press("left up")
        game = player.game
        await player.press("n escape")
        assert player.screen == "Play"
        assert player.game is game
        await player.press("n")
        await player.click_on("The original")
        await player.click_on("Play")
        assert player.game.rules == Rules(Mode.CLASSIC, 4, 4)
        assert store.load(1).state == game.state


async def test_the_card_follows_the_size_and_outlasts_a_mistake(store):
    async with playing(store) as player:
        for keys, (rows, columns) in (("4", (4, 4)), ("x 2 0", (4, 20)), ("0", (4, 20))):
            await player.press(keys)
            assert (len(pictured(player)), len(pictured(player)[0])) == (rows, columns)
            assert f"{rows}×{columns}, only 2s" in player.words
            assert "5×5" not in player.text


async def test_a_small_window_shows_the_chosen_card_and_both_fields(store):
    async with playing(store, size=(40, 12)) as player:
        await player.press("right")
        assert all(words in player.text for words in ("Classic", "Board size", "Winning number"))


def test_a_save_given_as_a_files_name_is_refused_briefly():
    with pytest.raises(SetupError, match=r"^.{,30} is too long for a file's name"):
        Setup.choose(board_file=POSITIONS["web"][0])
