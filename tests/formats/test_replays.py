import pytest

from tests.formats.samples import AS_SAVED, CODE, ROWS, league, played, verse
from tui2048.engine import place, slide
from tui2048.formats import FormatError, read_replay

RECORDS, END = played()


def last_grid(replay):
    board = replay.start
    for direction, (cell, tile) in replay.steps:
        board = place(slide(board, direction)[0], cell, tile)
    return board


@pytest.mark.parametrize(
    "text",
    [verse(RECORDS), *(league(RECORDS, prefix) for prefix in ("", "replay", "replay_", "replay:4x4"))],
    ids=lambda text: text[:8],
)
def test_each_format_however_it_is_saved(text):
    for how, save in AS_SAVED.items():
        assert last_grid(read_replay(save(text))) == END.grid, how


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_no_time_that_a_move_took_makes_a_replay_pass_for_another_encoding(encoding):
    direction, cell, tile = RECORDS[2]
    for digit in map(chr, range(0xC0, 0x100)):
        text = verse(RECORDS[:3]).replace("¾", digit)
        assert read_replay(text.encode(encoding)).steps == [(direction, (cell, tile))]


def test_the_size_is_rows_by_columns():
    records, end = played(3, 4, 20)
    for text in (verse(records, "3x4"), league(records, "replay_3x4")):
        assert last_grid(read_replay(text.encode())) == end.grid


def test_a_space_is_a_record():
    replay = read_replay(b" !D \n")
    assert replay.start[0][0] == 2
    assert len(replay.steps) == 2


@pytest.mark.parametrize("text", ['{"format": "tui2048"}', ' {"format": 1}', '  {\n"format": 1}'])
def test_json_is_left_for_our_own_reader(text):
    assert read_replay(text.encode()) is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (verse(RECORDS)[:-1], "move 40 is cut short"),
        (verse(RECORDS[:4]) + "0\x1b0", r"move 3 has '\\x1b'"),
        (verse(RECORDS[:4]) + "008", "move 3 has a tile that is neither"),
        (verse(RECORDS[:1]), "two start tiles"),
        (verse(RECORDS[:1] * 2), "same cell"),
        (verse(RECORDS, "9x9"), "2 to 8"),
        (verse([*RECORDS[:2], ("up", (4, 0), 2)]), "move 1 puts a tile outside"),
        (verse(RECORDS) + "000" * 1_000_000, "at most 1,000,000 moves"),
        (league(RECORDS) + "€", "move 41 is '€'"),
        (league(RECORDS) + "a" * 1_000_000, "at most 1,000,000 moves"),
        (league(RECORDS, "replay_5x5"), "2 to 4"),
        (CODE, "hex format, which has no moves"),
        (ROWS, "not a game record"),
        (" ".join(ROWS.split()), "not a game record"),
        ("974651321 note", "not a game record"),
        ("", "not a game record"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals(text, words):
    with pytest.raises(FormatError, match=f"(?i){words}"):
        read_replay(text.encode())
