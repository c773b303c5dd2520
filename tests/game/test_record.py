import json

import pytest

from tests.formats.samples import played, verse
from tests.helpers import ENDLESS, play, ranked_game, setup_on
from tui2048.game import Game, Record, RecordError
from tui2048.game.record import MAX_BYTES, ImpossibleMoveError, read_record

GOOD = json.loads(play(setup_on("2 0 0 / 0 0 4").start(), 5).record.to_json())


def changed(**fields):
    return json.dumps(GOOD | fields).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_gives_the_same_game_back(encoding):
    game = play(ranked_game())
    assert Game.from_record(Record.parse(game.record.to_json().encode(encoding))).state == game.state


def test_undone_moves_are_not_in_the_record():
    game = play(ranked_game(), 5)
    game.undo()
    assert len(game.record.moves) == 4


def test_a_start_score_is_believed_from_version_2_but_never_ranks():
    first = Game.from_record(Record.parse(changed(version=1, score=10**6, moves="")))
    second = Game.from_record(Record.parse(changed(version=2, score=10**6, board=None, moves="")))
    assert first.state.score == 0
    assert second.state.score == 10**6
    assert not second.origin.ranks


@pytest.mark.parametrize(
    "wrapping",
    ["```json\n{}\n```", "My best game:\r\n```\r\n{}\r\n```\r\nWhat went wrong?", "```{}```", "`{}`"],
)
def test_a_record_from_a_chat(wrapping):
    assert read_record(wrapping.format(json.dumps(GOOD)).encode()) == (Record.parse(changed()), None)


def test_another_programs_game_is_read_as_a_record():
    records, end = played()
    record, format_name = read_record(verse(records).encode())
    assert format_name == "2048verse"
    assert Game.from_record(record).state.grid == end.grid


def test_there_is_room_for_ten_million_moves():
    data = json.dumps(GOOD | {"moves": "LR" * 5_000_000}).encode("utf-16")
    assert len(Record.parse(data).moves) == 10_000_000


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "broken JSON"),
        (changed()[:-9], "broken JSON at line 1"),
        (b"\xff\xfe\x00", "JSON"),
        (b"[" * 100_000, "JSON"),
        (b"[" + b"[]," * 20_000 + b"0]", "too many items"),
        (changed() + b"\n" + changed(), "several records"),
        (b"[]", "not a tui2048"),
        (b" " * (MAX_BYTES + 1), "24 MiB"),
        (changed(version=3, moves=None), "newer tui2048"),
        (changed(version=2, score=-1), '"score" must be 0 or more'),
        (changed(version=2, score="7"), '"score" must be a whole number'),
        (changed(version=2, tiles=[]), '"tiles" must be text'),
        (changed(version=2, tiles="a1=2 d1=2"), "move 2 is 'd1=2'"),
        (changed(version=2, tiles="a1=8"), "move 1 is 'a1=8'"),
        (changed(version=2, tiles="a1=2 " * 6), "more tiles than there are moves"),
        (changed(version=2, tiles="a1=2 " * 1_000_001), "at most 1,000,000"),
        (changed(version=0), "version"),
        (changed(seed=True), '"seed" must be a whole number'),
        (changed(seed=1.5), '"seed" must be a whole number'),
        (changed().replace(b'"seed": 1', b'"seed": ' + b"9" * 5000), "4,000 digits"),
        (changed().replace(b'"moves"', b'"m"'), '"moves" is missing'),
        (changed(moves="LR\x1b"), "move 3 is '\\\\x1b'"),
        (changed(rules=GOOD["rules"] | {"rows": 10**6}), "2 to 20"),
        (changed(rules=GOOD["rules"] | {"mode": "fives"}), "'fives' is not a mode"),
        (changed(rules=GOOD["rules"] | {"target": 0}), "winning number"),
        (changed(board=[[2, 0, 0]]), "must be 2x3"),
        (changed(board=7), "rows of numbers"),
        (changed(board=[[2, 0, 0], [0, 0, 3]]), "3 is not a tile"),
        (changed(board=[[2, 0, 0], [0, 0, [4]]]), "rows of numbers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, words):
    with pytest.raises(RecordError, match=words):
        Record.parse(data)


def test_an_impossible_move_is_named_by_its_number():
    record = Record.parse(changed(board=[[2, 4, 8], [16, 32, 0]], moves="RR"))
    with pytest.raises(ImpossibleMoveError, match="move 2 is impossible: nothing moves right"):
        record.play()


def test_a_long_record_reports_its_progress():
    reports = []
    play(ranked_game(ENDLESS), 2500).record.play(reports.append)
    assert reports == [1000, 2000]
