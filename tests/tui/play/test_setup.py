import os
from pathlib import Path

import pytest

from tests.formats.samples import POSITIONS
from tests.helpers import grid, play, ranked_game
from tests.tui.player import playing
from tui2048.engine import Mode, Rules
from tui2048.game import Setup, SetupError
from tui2048.storage import Player, Store


def pictured(player):
    return player.app.screen.query_one("Thumbnail").grid


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ("", Rules()),
        ("right right", Rules(Mode.CLASSIC, 4, 4)),
        ("tab 3 x 8 down 1 0 0", Rules(Mode.TWOS, 3, 8, 100)),
        ("9 9 backspace x 8", Rules(Mode.TWOS, 9, 8)),
        ("tab 6 up right", Rules(Mode.CORNER, 6, 6)),
    ],
)
async def test_choices_and_the_moves_typed_in_the_same_burst(store, keys, rules):
    async with playing(store) as player:
        await player.press(f"{keys} enter left up right down")
        assert player.game.rules == rules
        assert store.settings.rules == rules
        assert player.game.state.moves >= 2


async def test_it_says_what_each_mode_is_and_offers_a_new_player_the_lessons(store):
    async with playing(store) as player:
        assert "much easier" in player.text
        assert "New to 2048?" in player.text
        await player.press("left")
        assert "The web game" in player.text
    play(store.add(ranked_game()), 1)
    async with playing(store) as player:
        await player.press("n")
        assert "New to 2048?" not in player.text


async def test_a_commands_letter_works_outside_a_field_and_is_typed_in_one(store):
    async with playing(store) as player:
        await player.press("g")
        assert player.screen == "History"
        await player.press("escape tab g m")
        assert player.screen == "Setup"


async def test_a_mistake_is_explained_under_its_field_as_plain_text(store):
    async with playing(store) as player:
        await player.press("tab [ b ] q tab 0 enter")
        assert "'[b]q' is not a board size" in player.text.split("Board size")[1].split("Winning")[0]
        assert "'0' is not a winning" in player.text
        await player.press("4 tab 8 enter")
        assert player.game.rules == Rules(Mode.TWOS, 4, 4, 8)


async def test_a_bad_file(store):
    Path("bad").write_text("2 0\n3 0")
    os.mkfifo("fifo")
    async with playing(store) as player:
        await player.press("up")
        for name, words in [("bad", "Line 2: '3'"), ("none", "No such"), ("fifo", "not a file")]:
            await player.press(f"ctrl+u {' '.join(name)} enter")
            assert player.screen == "Setup"
            assert words in player.text


@pytest.mark.parametrize(
    ("keys", "used"), [("", True), ("right", True), ("right right", False), ("tab 5", False)]
)
async def test_the_folders_board_fills_the_field_until_a_size_or_a_mode_is_chosen(store, keys, used):
    Path("2048.txt").write_text("8 4\n0 0")
    async with playing(store) as player:
        await player.press(f"{keys} enter")
        assert (player.grid == grid("8 4 / 0 0")) == used
        assert ("2048.txt" in player.text) == used


async def test_a_remote_player_may_give_a_code_but_gets_no_files(database):
    for name in ("2048.txt", "mine"):
        Path(name).write_text("8 4\n0 0")
    with Store(database, Player("key", "sam")) as store:
        async with playing(store) as player:
            assert "2048.txt" not in player.text
            await player.press("up m i n e enter")
            assert "Board code" in player.text
            assert "not a hex code" in player.text
            await player.press(f"ctrl+u {' '.join('0000000000000123')} enter")
            assert player.game.board[-1] == (0, 2, 4, 8)


async def test_escape_keeps_the_game_and_the_key_bar_can_be_clicked(store):
    async with playing(store, Setup(seed=1)) as player:
        await player.press("left up")
        game = player.game
        await player.press("n escape")
        assert player.screen == "Play"
        assert player.game is game
        await player.press("n")
        await player.click_on("enter play")
        assert player.game is not game
        assert store.load(1).state == game.state


async def test_the_picture_follows_the_choice_and_outlasts_a_mistake(store):
    Path("mine").write_text("8 4\n0 0")
    async with playing(store) as player:
        for keys, shape in (("right", (4, 4)), ("3 x 2 0", (3, 20)), ("0", (3, 20))):
            await player.press(keys)
            assert (len(pictured(player)), len(pictured(player)[0])) == shape
        assert "Corner 3×20 to 2048" in player.text
        assert "Board file" not in player.text
        await player.press("tab tab m i n e")
        assert "Board file" in player.text
        assert pictured(player) == grid("8 4 / 0 0")


async def test_a_dropped_file_is_the_board_file(store):
    Path("my board").write_text("8 4\n0 0")
    async with playing(store) as player:
        await player.paste("my\\ board ")
        await player.press("enter")
        assert player.game.board == grid("8 4 / 0 0")


@pytest.mark.parametrize(
    ("keys", "sample"),
    [("", "web"), ("tab", "exponent rows"), ("up", "web")],
    ids=["on the mode", "in another field", "in its field"],
)
async def test_a_pasted_save_is_read_whole_and_shows_its_mode(database, keys, sample):
    pasted = POSITIONS[sample][0]
    wanted = Setup.from_text(pasted)
    with Store(database, Player("key", "sam")) as store:
        async with playing(store) as player:
            await player.press(keys)
            await player.paste(pasted)
            await player.sees("The web game")
            await player.press("enter")
            assert player.game.board == wanted.board
            assert player.game.state.score == wanted.score
            assert player.game.rules == Rules(Mode.CLASSIC, 4, 4)


def test_a_save_given_as_a_files_name_is_refused_briefly():
    with pytest.raises(SetupError, match=r"^.{,30} is too long for a file's name"):
        Setup.choose(board_file=POSITIONS["web"][0])


async def test_the_menus_key_is_offered_only_while_it_would_not_be_typed(store):
    async with playing(store) as player:
        assert "Press m" in player.text
        await player.press("down")
        assert "Press m" not in player.text
        await player.press("up")
        assert "Press m" in player.text
