import os
from contextlib import suppress
from pathlib import Path

import pytest

from tests.formats.samples import AS_SAVED, BOARD, CODE, POSITIONS, ROWS, league, played
from tests.helpers import grid
from tui2048.engine import Mode
from tui2048.formats import FormatError, Position, hex_code, read_position
from tui2048.game import Setup, SetupError


@pytest.mark.parametrize("name", POSITIONS)
def test_each_format_however_it_is_saved(name):
    text, format_name, score = POSITIONS[name]
    for how, save in AS_SAVED.items():
        assert read_position(save(text)) == Position(BOARD, score, format_name), how


@pytest.mark.parametrize("name", POSITIONS)
def test_two_saves_in_one_file_are_refused(name):
    text, _format_name, _score = POSITIONS[name]
    with pytest.raises(FormatError):
        read_position(f"{text}\n{text}")


def test_a_cpp_save_that_is_cut_never_gives_another_board_or_score():
    text = "2:0,16:0,\n4:0,256:0,\n[1234:70]"
    read = []
    for end in range(len("2:0,16:0"), len(text)):
        with suppress(FormatError):
            read.append(read_position(text[:end]))
    assert set(read) == {Position(grid("2 16 / 4 256"), 0, "2048.cpp")}


@pytest.mark.parametrize(
    ("code", "board", "notice"),
    [
        ("123f012f001fffff", "2 4 8 / 0 2 4 / 0 0 2", "f round the board is read as a wall"),
        ("ffff12340001ffff", "2 4 8 16 / 0 0 0 2", "wall. The board was read as 2x4"),
        ("123400010002ffff", "2 4 8 16 / 0 0 0 2 / 0 0 0 4", "wall. The board was read as 3x4"),
        ("10ff000000000000", "2 0 32768 32768 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0", "Here they can merge"),
        ("0x0000001012348765", "0 0 0 0 / 0 0 2 0 / 2 4 8 16 / 256 128 64 32", "from the top left"),
    ],
)
def test_a_code_that_programs_read_differently_gets_a_notice(code, board, notice):
    position = read_position(code)
    assert position.grid == grid(board)
    assert notice in " ".join(position.notices)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("2 0 0 4\n0 0 0 0\n0 16 0 8\n\n" * 2, "6x4"),
        (("2 " * 16 + "\n") * 2, "2x16"),
        ("2 0 4   0 0 8\n" * 3, "3x6"),
        ("2,0,\n0,4,", "2x3"),
        (",2,0\n,0,4", "2x3"),
        ("2\t0\t\n0\t4\t\n0\t8\t", "3x2"),
        ("Title,,\n,,\n2,0,0\n0,4,0", "2x3"),
        ("Title,\n,\n2,\n,4", "3x2"),
        ("2 3\n4 0 0\n8 2 0\n0", "2x3"),
    ],
)
def test_a_board_that_is_not_square_is_announced_with_its_size(text, size):
    assert f"The board was read as {size}, which is not square." in Setup.from_text(text).notices


def test_one_32768_needs_no_notice():
    assert read_position("f" + CODE[1:]).notices == ()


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
    position = read_position(text.encode())
    assert position.grid == grid(board)
    assert position.format is None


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
        ("cbc41d90d690", "16 digits, not 12"),
        ("https://2048verse.com/p/000000000000000z", "'z'"),
        ("https://2048verse.com/4x4", "does not end in a code"),
        ("1024\n2048\n4097\n8192", "line 3: '4097'"),
        ("2 2\n4 0\n8 2\n8", "line 4 is 1 wide"),
        (f"5 4\n{ROWS}900", "GNOME.*Row 5 is missing"),
        (f"4\n0\n{ROWS.replace('16', '15')}", "UCSD.*'15' in row 3"),
        ("21\n0\n2 2", "2 to 20"),
        ("2:0,0:0,\n4:0,\n", "Row 2 does not fit a 2x2"),
        ("Location_0_0=2\nLocation_1_1=2\nLocation_0_1=2", "Location_1_0 is missing"),
        (POSITIONS["web"][0][:-9], "cut short"),
        (POSITIONS["web"][0].replace("900", "-9"), "'-9' is not a score"),
        (POSITIONS["web"][0].replace("900", "9" * 5000), "damaged"),
        ('{"grid": {"cells": [[null, ' + "[" * 60_000, "damaged"),
        (POSITIONS["marked, score"][0] * 2, "several boards"),
        ("int[][] a = {{2, 0}, {0, 4}, 8};", "damaged"),
        ("int[][] a = " + "{" * 60_000, "damaged"),
        (POSITIONS["java"][0] * 2, "several boards"),
        (CODE + " " * 65536, "64 KiB"),
        (POSITIONS["web"][0] * 2, "several boards"),
        (POSITIONS["fx2048"][0] * 2, "several boards"),
        (POSITIONS["fx2048"][0] + POSITIONS["java"][0], "several boards"),
        ("2 4 8 O 0 0 0 0 0 0 0 0 0 0 0 0", "line 1: 'O'"),
        ("974651321 note", "no rows of numbers"),
        (league(played()[0], prefix=""), "a whole game"),
        ('```json\n{"format": "tui2048", "moves": "' + "L" * 70_000, "a whole game"),
        ("4x4-1_¾ú0¾úQ", "a whole game"),
        ('{"format": "tui2048", "version": 1}', "a whole game"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals(text, words):
    with pytest.raises(FormatError, match=f"(?i){words}"):
        read_position(text.encode())


def test_writing_a_code():
    assert hex_code.write(BOARD) == CODE


@pytest.mark.parametrize("board", [BOARD[:3], ((2**18,) * 4,) * 4, (*BOARD[:3], (32768,) * 4)])
def test_a_board_that_would_not_read_back_has_no_code(board):
    assert hex_code.write(board) is None


def test_a_save_is_classic_keeps_its_score_says_its_format_and_never_ranks():
    Path("saved").write_text(POSITIONS["gnome"][0])
    setup = Setup.choose(board_file="saved")
    game = setup.start()
    assert game.rules.mode is Mode.CLASSIC
    assert game.state.score == 900
    assert game.marks == ("import",)
    assert game.state.won
    assert game.ending is None
    assert setup.notices == ["Starting from saved.", "Read in the GNOME 2048 format."]
    assert Setup.choose(Mode.TWOS, board_file="saved").rules.mode is Mode.TWOS


def test_a_file_comes_before_a_code():
    assert Setup.choose(board_file=CODE).board == BOARD
    Path(CODE).write_text("2 0\n0 0")
    assert Setup.choose(board_file=CODE).board == grid("2 0 / 0 0")


def test_a_pasted_word_is_never_a_files_name():
    Path("board").write_text(ROWS)
    assert Setup.from_text(ROWS).board == BOARD
    assert Setup.from_text(CODE).board == BOARD
    with pytest.raises(SetupError, match="No rows"):
        Setup.from_text("board", files=True)


@pytest.mark.unix("Windows has no pipes among its files")
def test_a_dropped_pipe_is_not_waited_for():
    os.mkfifo("pipe")
    with pytest.raises(SetupError, match="not a file"):
        Setup.from_text(os.fspath(Path("pipe").resolve()), files=True)


@pytest.mark.parametrize("options", [{"seed": 1}, {"size": (4, 4)}, {"mode": Mode.CLASSIC}], ids=str)
def test_the_folders_board_is_not_passed_over_in_silence(options):
    assert Setup.from_options(**options).notices == []
    Path("2048.txt").write_text(ROWS)
    setup = Setup.from_options(**options)
    assert setup.board is None
    assert setup.notices == ["2048.txt is not used. To start from it, add --board 2048.txt."]
    assert Setup.from_options(Mode.CORNER, target=64).board == BOARD


@pytest.mark.parametrize(
    "dropped",
    [
        "{}/my board's.txt",
        pytest.param(r"{}/my\ board\'s.txt ", marks=pytest.mark.unix("a Unix shell's quoting")),
        '"{}/my board\'s.txt"',
        pytest.param(r"'{}/my board'\''s.txt' ", marks=pytest.mark.unix("a Unix shell's quoting")),
        "file://{url}/my%20board's.txt",
        "file://localhost{url}/my%20board%27s.txt\r\n",
    ],
)
def test_a_dropped_file(dropped):
    Path("my board's.txt").write_text(ROWS)
    typed = dropped.format(Path.cwd(), url=Path.cwd().as_uri().removeprefix("file://"))
    for setup in (Setup.choose(board_file=typed), Setup.from_text(typed, files=True)):
        assert setup.board == BOARD
        assert setup.notices == ["Starting from my board's.txt."]
    with pytest.raises(SetupError, match="the name of a file"):
        Setup.from_text(typed)
