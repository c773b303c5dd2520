import os
from pathlib import Path

import pytest

from tests.formats.samples import AS_SAVED, BOARD, CODE, POSITIONS, ROWS
from tests.helpers import grid
from tui2048.engine import Mode
from tui2048.formats import FormatError, Position, hex_code, read_position
from tui2048.game import Setup, SetupError


@pytest.mark.parametrize("name", POSITIONS)
def test_each_format_however_it_is_saved(name):
    text, words, score = POSITIONS[name]
    for how, save in AS_SAVED.items():
        position = read_position(save(text))
        assert (position.grid, position.score, words in position.format) == (BOARD, score, True), how


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("1024\n2048\n8192\n4096\n", "1024 2048 / 8192 4096"),
        ("4 2\n8 2\n0 8\n2 4", "4 2 / 8 2 / 0 8 / 2 4"),
        ("2 0\n0 4\nscore 20 max 4 sum 6", "2 0 / 0 4"),
        ('{"grid": [[2, 0], [0, 4]]}', "2 0 / 0 4"),
        (f"# https://2048verse.com/p/{CODE}\n// int[][] a = {{{{2, 2}}}};\n2 0\n0 4", "2 0 / 0 4"),
    ],
)
def test_our_own_files_are_taken_for_no_other_programs(text, board):
    assert read_position(text.encode()) == Position(grid(board))


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("2 2\n4 0\n8 2\n20", "4 0 / 8 2"),
        ("2 3\n4 0 0\n8 2 0\n0", "4 0 0 / 8 2 0"),
        ("0000\n0002\n0016\n0128", "0 0 0 0 / 0 0 0 4 / 0 0 2 64 / 0 2 4 256"),
        ("2048verse.com/p/12a24603h", "2 4 1024 / 4 16 64 / 0 8 131072"),
        ("https://example.org/play?board=000000000012345b", "0 0 0 0 / 0 0 0 0 / 0 0 2 4 / 8 16 32 2048"),
    ],
)
def test_other_shapes(text, board):
    assert read_position(text.encode()).grid == grid(board)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("0x9006001c72a03b50", "order of cells"),
        ("13288780497942810887", "order of cells"),
        ("cbc41d90d690", "12 do not say what shape"),
        ("https://2048verse.com/p/000000000000000z", "'z'"),
        ("https://2048verse.com/4x4", "does not end in a code"),
        ("1024\n2048\n4097\n8192", "line 3: '4097'"),
        ("2 2\n4 0\n8 2\n8", "line 4 is 1 wide"),
        (f"5 4\n{ROWS}900", "GNOME.*5 rows, but has 4"),
        (f"4\n0\n{ROWS.replace('16', '15')}", "UCSD.*'15' in row 3"),
        ("21\n0\n2 2", "2 to 20"),
        ("2:0,0:0,\n4:0,\n", "row 2 should have 2 cells"),
        ("Location_0_0=2\nLocation_1_1=2\nLocation_0_1=2", "Location_1_0 is missing"),
        (POSITIONS["web"][0][:-9], "cut short"),
        (POSITIONS["web"][0].replace("900", "-9"), "'-9' is not a score"),
        (POSITIONS["web"][0].replace("900", "9" * 5000), "JSON is broken"),
        ('{"grid": {"cells": [[null, ' + "[" * 60_000, "JSON is broken"),
        (POSITIONS["marked, score"][0] * 2, "several boards"),
        ("int[][] a = {{2, 0}, {0, 4}, 8};", "row 3 is broken"),
        ("int[][] a = " + "{" * 60_000, "row 1 is broken"),
        (POSITIONS["java"][0] * 2, "2 arrays"),
        (CODE + " " * 65536, "64 KiB"),
        ("4x4-1_¾ú0¾úQ", "a whole game"),
        ('{"format": "tui2048", "version": 1}', "a whole game"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals(text, words):
    with pytest.raises(FormatError, match=words):
        read_position(text.encode())


def test_writing_a_code():
    assert hex_code.write(BOARD) == CODE
    assert hex_code.write(BOARD[:3]) is hex_code.write(((2**18,) * 4,) * 4) is None


def test_a_save_is_classic_keeps_its_score_says_its_format_and_never_ranks():
    Path("saved").write_text(POSITIONS["gnome"][0])
    setup = Setup.choose(board_file="saved")
    game = setup.start()
    assert (game.rules.mode, game.state.score, game.marks) == (Mode.CLASSIC, 900, ("import",))
    assert (game.state.won, game.ending) == (True, None)
    assert setup.notices == ["Starting from saved, a GNOME 2048 save."]
    assert Setup.choose(Mode.TWOS, board_file="saved").rules.mode is Mode.TWOS


def test_a_file_comes_before_a_code_unless_files_are_forbidden():
    assert Setup.choose(board_file=CODE).board == BOARD
    Path(CODE).write_text("2 0\n0 0")
    assert Setup.choose(board_file=CODE).board == grid("2 0 / 0 0")
    assert Setup.choose(board_file=CODE, files=False).board == BOARD
    with pytest.raises(SetupError, match="files cannot be opened"):
        Setup.choose(board_file=f"./{CODE}", files=False)


def test_pasted_text_is_never_a_files_name():
    Path("board").write_text(ROWS)
    assert Setup.from_text(ROWS).board == Setup.from_text(CODE).board == BOARD
    with pytest.raises(SetupError, match="no rows"):
        Setup.from_text("board")


@pytest.mark.parametrize(
    "dropped",
    [
        "{}/my board's.txt",
        r"{}/my\ board\'s.txt ",
        '"{}/my board\'s.txt"',
        r"'{}/my board'\''s.txt' ",
        "file://{}/my%20board's.txt",
        "file://localhost{}/my%20board%27s.txt\r\n",
    ],
)
def test_a_dropped_file(dropped):
    Path("my board's.txt").write_text(ROWS)
    setup = Setup.choose(board_file=dropped.format(os.fspath(Path.cwd())))
    assert (setup.board, setup.notices) == (BOARD, ["Starting from my board's.txt."])
