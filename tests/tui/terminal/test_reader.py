"""Bytes as terminals send them, and the keys that the app gets."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from tui2048.tui.terminal.layouts import by_place
from tui2048.tui.terminal.reader import Reader


def read(*chunks, own_letters="wasd"):
    """A long silence follows each chunk."""
    reader, messages = Reader(), []
    for chunk in chunks:
        messages += [*reader.feed(chunk if isinstance(chunk, bytes) else chunk.encode()), *reader.silence()]
        assert list(reader.silence()) == []
    return [by_place(it, own_letters) if isinstance(it, events.Key) else it for it in messages]


def keys(*chunks, **options):
    return " ".join(it.key for it in read(*chunks, **options))


@pytest.mark.parametrize(
    ("sequence", "key"),
    [
        ("\x1b[A", "up"),
        ("\x1bOD", "left"),
        ("\x1b[1;129A", "up"),
        ("\x1b[1;5D", "ctrl+left"),
        ("\x1b[97;;97u", "a"),
        ("\x1b[[A", "f1"),
    ],
)
def test_a_sequence_split_anywhere_for_any_time_is_its_own_key(sequence, key):
    for cuts in itertools.product((False, True), repeat=len(sequence) - 1):
        chunks = "".join(it + "|" * cut for it, cut in zip(sequence, (*cuts, False), strict=True)).split("|")
        assert keys(*chunks, "s") == "escape " * cuts[0] + f"{key} s"


@pytest.mark.parametrize(
    ("chunks", "expected"),
    [
        (["\x1b"], "escape"),
        (["\x1b", "a"], "escape a"),
        (["\x1b", "\x1b", "\x1b[A"], "escape escape up"),
        (["\x1b\x1b[A"], "escape up"),
        (["\x1b\r"], "escape enter"),
        (["\x1b[", "\x03"], "ctrl+c"),
        (["\x1b[1;", "\x1b[B"], "down"),
        (["\x1bas"], "s"),  # Alt+A
        ([b"a\xff\xfe\xc3w\x80"], "a w"),
        ([b"\xc3", b"\xa9"], "é"),
        (["\x1b", b"\xc3", b"\xa9"], "escape é"),
    ],
)
def test_escape_and_broken_input(chunks, expected):
    assert keys(*chunks) == expected


def test_escape_is_not_lost_to_a_key_that_follows_at_once():
    reader = Reader()
    assert [it.key for chunk in (b"\x1b", b"q") for it in reader.feed(chunk)] == ["escape", "q"]


@pytest.mark.parametrize(
    "sequence",
    [
        "\x1b[48;24;80;0;0t",
        "\x1b[48;9000;9000;1;1t",
        "\x1b[?2048;2$y",
        "\x1b[<35;10;10M",  # hovering
        "\x1b[M ad",
        "\x1b[5X",
        "\x1b[?1;2c",
        "\x1b[" + "1;" * 20_000 + "A",
        "\x1b[9999999u",
        "\x1b[57441;2u",  # Shift
        "\x1b[57358u",  # Caps Lock
        "\x1b[97;1:3u",  # a release
        "\x1b[97;3u",  # Alt+A
    ],
    ids=lambda it: it[1:20],
)
def test_what_means_nothing_is_dropped_whole(sequence):
    assert keys(sequence[:-1], sequence[-1] + "s") == keys(sequence + "s") == "s"


@pytest.mark.parametrize(
    ("report", "key", "character"),
    [
        ("1099::115", "s", "ы"),
        ("1099:1067:115;2;1067", "S", "Ы"),
        ("1491::115;;1491", "s", "ד"),
        ("59::113;;59", "q", ";"),  # Greek
        ("97::113;;97", "a", "a"),  # French: Latin letters are themselves
        ("1089::99;5", "ctrl+c", "\x03"),
        ("1089;5", "ctrl+c", "\x03"),
        ("122;133", "ctrl+z", "\x1a"),
        ("57413", "plus", "+"),
        ("57412;129;45", "minus", "-"),
        ("57404;129", "5", "5"),
        ("57414", "enter", "\r"),
        ("57417", "left", None),
        ("117;2", "U", "U"),
        ("117;65", "U", "U"),
        ("47:63;2", "question_mark", "?"),
        ("61;2;43", "plus", "+"),
        ("32;2;32", "space", " "),
        ("9;2", "shift+tab", None),
        ("27", "escape", "\x1b"),
        ("127", "backspace", "\x7f"),
    ],
)
def test_the_kitty_protocol_gives_plain_names(report, key, character):
    assert [(it.key, it.character) for it in read(f"\x1b[{report}u")] == [(key, character)]


def test_letters_work_by_place_and_still_type_themselves():
    assert keys("цфывЙі", "ςασδΘ") == "w a s d Q s w a s d U"
    assert "".join(it.character for it in read("доска")) == "доска"


def test_a_players_own_letters_keep_their_names():
    assert keys("цЫ\x1b[1099::115uй", own_letters="цфыв") == "ц Ы ы q"


def test_a_paste_arrives_whole_and_presses_no_key():
    paste, key = read("\x1b[20", "0~2 a\r\x1b[A", "\x1b", "[201~s")
    assert (paste.text, key.key) == ("2 a\r\x1b[A", "s")
    [long] = read("\x1b[200~", *["a" * 4096] * 50, "\x1b[20", "1~")
    assert set(long.text) == {"a"}
    assert len(long.text) < 10_000


def test_a_drag_is_in_cells():
    down, drag, up = read("\x1b[48;24;80;0;0t\x1b[<0;5;5M\x1b[<32;15;5M\x1b[<0;15;5m")
    assert [type(it) for it in (down, drag, up)] == [events.MouseDown, events.MouseMove, events.MouseUp]
    assert (drag.x, drag.delta_x) == (14, 10)


@given(st.lists(st.text("\x1b\x1b[[O<;;:0129~uAMm?ы", max_size=12)))
def test_no_input_stops_the_arrows_that_follow(chunks):
    assert read(*chunks, "\x1b[201~", "xxx", "\x1b[A")[-1].key == "up"
