import itertools
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import grid
from tui2048.engine import BoardError, parse_board

BOARD = grid("2 0 0 4 / 0 0 0 0 / 0 16 0 128")
ROWS = "2 0 0 4\n0 0 0 0\n0 16 0 128\n"
SQUARE = f"{ROWS}2 4 8 16\n"
WITH_NONE = [[tile or None for tile in row] for row in BOARD]
RULE = "+---+----+---+-----+\n"


@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        f"```text\n{ROWS}```",
        ROWS.replace("\n", "\r"),
        ROWS.replace("\n", "\r\n\r\n"),
        ROWS.replace(" ", "\u00a0"),
        ROWS.replace(" ", ", "),
        ROWS.replace(" ", ",\t"),
        ROWS.replace(" ", "\t").replace("\n", "\t\n"),
        ROWS.replace("0 ", "- ").replace(" 0", " -"),
        "2 . . 4\n_ _ _ _\n. 16 . 128",
        "2,,,4\n,,,\n,16,,128\n",
        "2\t\t\t4\r\n\t\t\t\r\n\t16\t\t128\r\n",
        'Level 2;;;\n"2";"0";"0";"4"\n"0";"0";"0";"0"\n"0";"16";"0";"128"\n',
        "2.0 0.0 0.0 4.0\n0.0 0.0 0.0 0.0\n0.0 16.0 0.0 128.0",
        f"2048 - Level 2\n4x4\n2026-01-31\n=======\n{ROWS}\t\n----\nScore: 1024 Moves: 64\n",
        f"# 2 2 2 2\n{ROWS}// the end".replace("4\n", "4  # top row\n"),
        "2,0;0,0;0,0;4,0\n0,0;0,0;0,0;0,0\n0,0;16,0;0,0;128,0",
        "2,00\t\t\t4,00\n0\t0\t0\t0\n\t16,00\t\t128,00",
        "2,0 0,0 0,0 4,0\n0,0 0,0 0,0 0,0\n0,0 16,0 0,0 128,0",
        '"2,0","0,0","0,0","4,0"\n"0,0","0,0","0,0","0,0"\n"0,0","16,0","0,0","128,0"',
        "My board,,,\n,,,\n" + ROWS.replace(" ", ","),
        "[2 0 0 4; 0 0 0 0; 0 16 0 128];",
        "A,B,C,D\n" + ROWS.replace(" ", ","),
        f"=== 2048 ===\n{ROWS}",
        f"2048 from last week\n{ROWS}Score: 64 Moves: 8",
        f"--  --  --  ---\n{ROWS}--  --  --  ---",
        "board = [[2, 0, 0, 4],\n  [0, 0, 0, 0],\n  [0, 16, 0, 128]]",
        "array([[  2,   0,   0,   4],\n       [  0,   0,   0,   0],\n       [  0,  16,   0, 128]])",
        "array([[2, 0, 0, 4],\n       [0, 0, 0, 0],\n       [0, 16, 0, 128]], dtype=int32)",
        "tensor([[2, 0, 0, 4], [0, 0, 0, 0], [0, 16, 0, 128]],\n       dtype=torch.int32)",
        "2 0 0 4 / 0 0 0 0 / 0 16 0 128",
        "31/12/2026 10\n2,0,0,4/0,0,0,0/0,16,0,128\n",
        ROWS.replace(" ", "\N{FULLWIDTH COMMA}"),
        ROWS.replace(" ", "\N{IDEOGRAPHIC COMMA}"),
        ROWS.replace(" ", "\N{IDEOGRAPHIC SPACE}").replace("2", "\N{FULLWIDTH DIGIT TWO}"),
        f"盤\n{ROWS}",
        f"~~~\n{ROWS}~~~",
        "[[2, 0, 0, 4], [0, 0, 0, 0], [0, 16, 0, 128]]",
        "board = [\n\t[2, 0, 0, 4],\n\t[0, 0, 0, 0],\n\t[0, 16, 0, 128],\n]\n",
        json.dumps(BOARD, indent=2),
        json.dumps([list(map(float, row)) for row in BOARD], indent=2),
        "2E+00,0E+00,0E+00,4E+00\n0E+00,0E+00,0E+00,0E+00\n0E+00,1.6E+01,0E+00,1.28E+02",
        json.dumps(WITH_NONE),
        json.dumps(WITH_NONE, indent=2),
        f"board = {WITH_NONE}",
        f"None left to win\n{ROWS}",
        json.dumps(BOARD, indent="\t").replace("\n", "\r\n"),
        "board = " + json.dumps(BOARD, indent=4).replace("\n    ]", ",\n    ]"),
        "[\n  2, 0, 0, 4\n  0, 0, 0, 0\n  0, 16, 0, 128\n]",
        "[[  2   0   0   4]\n [  0   0   0   0]\n [  0  16   0 128]]",
        "[2] [ ] [ ] [4]\n[ ] [ ] [ ] [ ]\n[ ] [16] [ ] [128]",
        f"{RULE}| 2 |    |   |   4 |\n{RULE}|   |    |   |     |\n{RULE}|   | 16 |   | 128 |\n{RULE}",
        "┌────────────┐\n│            │\n│ 2  0 0   4 │\n│ 0  0 0   0 │\n│ 0 16 0 128 │\n└────────────┘",
    ],
)
def test_forms(text):
    assert parse_board(text.encode()) == BOARD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(encoding):
    assert parse_board(f"Première partie\r\n{ROWS}".encode(encoding)) == BOARD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize(
    "text", [f"Моя доска\n{ROWS}", ROWS.replace(" ", "\xa0"), "2 · · 4\n· · · ·\n· 16 · 128"], ids=ascii
)
def test_characters_beyond_ascii(text, encoding):
    assert parse_board(text.encode(encoding)) == BOARD


@pytest.mark.parametrize("encoding", ["shift_jis", "euc_jp", "gb18030"])
@pytest.mark.parametrize(
    "title",
    ["盤面", "ゲーム", "あと少し", "私のボード", "もうすぐ", "2048の局面", "問題1", "レベル 2"],
    ids=ascii,
)
def test_a_title_in_an_east_asian_code_page(title, encoding):
    assert parse_board(f"{title}\r\n{ROWS}".encode(encoding)) == BOARD


@pytest.mark.parametrize("separator", [" ", ",", ";", "\t"])
@pytest.mark.parametrize(
    "tiles",
    [
        ("1k", "16K", "1M"),
        ("2^10", "^14", "2^20"),
        ('"1,024"', '"16,384"', '"1,048,576"'),
        ("1,024", "16,384", "1,048,576"),
        ("1,024.00", "16,384.00", "1,048,576.00"),
        ("1.024", "16.384", "1.048.576"),
        ("1 024", "16\xa0384", "1\u202f048\u202f576"),
        ("1'024", "16'384", "1'048'576"),
        ("1.024E+03", "1,6384E+04", "1.048576e6"),
    ],
    ids=lambda tiles: tiles[0],
)
def test_large_tiles_as_programs_and_spreadsheets_write_them(tiles, separator):
    small, middle, large = tiles
    rows = [["2", small, "128"], [middle, "512", large]]
    text = "\n".join(separator.join(row) for row in rows)
    assert parse_board(text) == grid("2 1024 128 / 16384 512 1048576")


def test_no_row_of_tiles_is_taken_for_one_tile_with_its_thousands_apart():
    tiles = [2**exponent for exponent in range(1, 10)]
    for row in itertools.product(tiles, repeat=3):
        assert parse_board(f"{','.join(map(str, row))}\n0,0,0")[0] == row


@pytest.mark.parametrize("line_end", ["\n", "\n\n", "\n-------\n"])
def test_a_tall_board_with_even_spacing_is_one_board(line_end):
    assert len(parse_board((SQUARE * 2).replace("\n", line_end))) == 8


@pytest.mark.parametrize(
    "text",
    [
        "2 0 4 8",
        "2\n0\n4\n8\n",
        "[2, 0, 4, 8]",
        "[2,0;4,8]",
        "[2,\n0,\n4,\n8]",
        "array([2, 0, 4, 8], dtype=int8)",
    ],
)
def test_one_row_or_column_is_a_square(text):
    assert parse_board(text.encode()) == grid("2 0 / 4 8")


def test_a_nested_list_keeps_its_shape_even_with_a_square_number_of_cells():
    assert len(parse_board(str([[2] * 8, [0] * 8]).encode())) == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2 0\n0 3", "line 2: '3'"),
        ("2 0\n0 1", "line 2: '1'"),
        ("2 0\n0 -4", "line 2: '-4'"),
        ("1,025 0\n0 0", "line 1: '1,025'"),
        ('2,0\n"1,025",0', "line 2: '1,025'"),
        ("2;0\n1 025;0", "line 2: '1 025'"),
        ("2;0\n1,02E+03;0", r"line 2: '1,02E\+03'"),
        ("2,0\n1.02E+03,0", r"line 2: '1.02E\+03'"),
        ("2 3 128\n0 0 0", "line 1: '3'"),
        ("2 0\n0 3k", "line 2: '3k'"),
        ("2 0\n0 2^99999999999", r"line 2: '2\^9"),
        ("2 0\n0 ^0", r"line 2: '\^0'"),
        (f"{SQUARE}\n{SQUARE}", "several boards"),
        (f"{SQUARE}\n" * 6, "several boards"),
        (f"{SQUARE}-------\n{SQUARE}", "several boards"),
        (f"{SQUARE}\n{SQUARE}".replace("\n", "\n\n"), "several boards"),
        ("+---+---+\n| 2 |   |\n+---+---+\n|   | 4 |\n+---+---+\n" * 2, "several boards"),
        ("[[2, 0], [0, 4]]\n" * 2, "several boards"),
        ("2 0 / 0 4\n" * 2, "several boards"),
        (json.dumps([BOARD, BOARD]), "several boards"),
        (json.dumps([BOARD, BOARD], indent=2), "several boards"),
        ("2 0 0\n0 0\n0 0 0", "line 2 is 2 wide"),
        ("2 0\n0 0 0\n0 0 0", "line 1 is 2 wide"),
        (f"O 2 0 0\n{ROWS}", "line 1: 'O'"),
        (f"O O O O\n{ROWS}", "line 1: 'O'"),
        (f"{ROWS}2 0 four 0", "line 4: 'four'"),
        (f"2 four 8 sixteen\n{ROWS}", "line 1: 'four'"),
        (f"{ROWS}12 24 48 abc", "line 4: '12'"),
        (f"{ROWS}oo 2 oo 4", "line 4: 'oo'"),
        (json.dumps([[2, 0], [0, 3]], indent=2), "line 6: '3'"),
        ("2 xx\n2 4\n4 2", "line 1: 'xx'"),
        ("[[xx, xx, 2],\n [2, 4, 8],\n [4, 8, 2]]", "line 1: 'xx'"),
        ("-- --\n 2  4\n 4  2", "line 1 may be an empty row"),
        ("\t2 0\n\t0 4", "indent or an empty cell"),
        (f"2 0 0 4 and this is the top row\n{ROWS}", "line 1: 'and'"),
        (f"{ROWS}Score: 4\n{ROWS}", "line 4: 'Score:'"),
        ("| 2 |   |\n|   |   |\n|   | 4 |", "line 2 may be an empty row"),
        ("2 0\n0 \x1b[2J", "line 2: '\\\\x1b'"),
        ("#DIV/0!,0\n2,0\n0,4", "line 1: '#DIV/0!'"),
        ("2,0\n0,#N/A", "line 2: '#N/A'"),
        (",,\n2,0,0\n0,4,0", "line 1 may be an empty row, or only a gap"),
        ("Exponents\n0000\n0002\n0016\n0128", "line 2 may be a tile or a row of exponents"),
        ("0000 0002 0016 0128", "line 1 may be a tile or a row of exponents"),
        ("0000,0010,1234,8765", "line 1 may be a tile or a row of exponents"),
        ("2 0 0", "3 cannot fill a square"),
        ("2", "1 cannot fill a square"),
        ("2 2\n" * 21, "2 to 20"),
        ("0 " * 441, "2 to 20"),
        ("", "no rows"),
        ("just words", "no rows"),
        (f"2 0\n0 {'8' * 5000}", "line 2: .*4,000 digits"),
        (ROWS + " " * 65536, "64 KiB"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(text, words):
    with pytest.raises(BoardError, match=f"(?i){words}"):
        parse_board(text.encode())


@given(st.binary() | st.text("024 \t\n,;|[]-.#ab²٢").map(str.encode))
def test_anything_is_read_as_a_rectangle_or_refused(data):
    try:
        board = parse_board(data)
    except BoardError:
        return
    assert len({len(row) for row in board}) == 1
    assert min(len(board), len(board[0])) >= 2


def test_a_title_as_wide_as_the_rows_is_still_a_title():
    assert parse_board(b"Level 3\n2 0\n0 4\nScore: 4") == grid("2 0 / 0 4")


@pytest.mark.parametrize("text", ["2,0\n4,0", '"2,0"\n"4,0"', "2,0 \n4,0 ", "| 2,0 |\n| 4,0 |"])
def test_a_comma_is_no_decimal_point_if_nothing_else_divides_the_cells(text):
    assert parse_board(text.encode()) == grid("2 0 / 4 0")


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("2,,4\n,,\n,8,", "2 0 4 / 0 0 0 / 0 8 0"),
        ("| 2 |   |\n| 4 |   |", "2 0 / 4 0"),
        ("2,\n4,", "2 0 / 4 0"),
    ],
)
def test_nothing_between_separators_is_an_empty_cell(text, board):
    assert parse_board(text) == grid(board)
