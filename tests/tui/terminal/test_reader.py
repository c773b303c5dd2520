"""Bytes as terminals send them, and the keys that the app gets."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from tui2048.engine import format_grid
from tui2048.engine.text import MAX_BYTES
from tui2048.game import Setup, SetupError
from tui2048.tui.terminal.layouts import by_place
from tui2048.tui.terminal.reader import Reader


def read(*chunks, own_letters="wasd"):
    """A long silence follows each chunk."""
    reader = Reader()
    messages = []
    for chunk in chunks:
        messages += reader.feed(chunk if isinstance(chunk, bytes) else chunk.encode())
        messages += reader.silence()
        assert list(reader.silence()) == []
    return [by_place(event, own_letters) if isinstance(event, events.Key) else event for event in messages]


def keys(*chunks, **options):
    return " ".join(event.key for event in read(*chunks, **options))


@pytest.mark.parametrize(
    ("sequence", "key"),
    [
        ("\x1b[A", "up"),
        ("\x1bOD", "left"),
        ("\x1b[1;129A", "up"),
        ("\x1b[1;5D", "ctrl+left"),
        ("\x1b[97;;97u", "a"),
        ("\x1b[[A", "f1"),
        ("\x1b[a", "shift+up"),
        ("\x1b[d", "shift+left"),
        ("\x1bOa", "ctrl+up"),
        ("\x1b[3$", "shift+delete"),
        ("\x1b[5^", "ctrl+pageup"),
    ],
)
def test_a_sequence_split_anywhere_for_any_time_is_its_own_key(sequence, key):
    for cuts in itertools.product((False, True), repeat=len(sequence) - 1):
        marked = [character + "|" * cut for character, cut in zip(sequence, (*cuts, False), strict=True)]
        chunks = "".join(marked).split("|")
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
    assert [event.key for chunk in (b"\x1b", b"q") for event in reader.feed(chunk)] == ["escape", "q"]


@pytest.mark.parametrize(
    "sequence",
    [
        "\x1b[48;24;80;0;0t",
        "\x1b[48;9000;9000;1;1t",
        "\x1b[?2048;2$y",
        "\x1b[<35;10;10M",  # hovering
        "\x1b[67;10;10M",  # hovering in urxvt
        "\x1b[10;10;10M",
        "\x1b[99$",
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
    ids=lambda sequence: sequence[1:20],
)
def test_what_means_nothing_is_dropped_whole(sequence):
    assert keys(sequence[:-1], sequence[-1] + "s") == "s"
    assert keys(sequence + "s") == "s"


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
    assert [(event.key, event.character) for event in read(f"\x1b[{report}u")] == [(key, character)]


def test_letters_work_by_place_and_still_type_themselves():
    assert keys("цфывЙі", "ςασδΘ") == "w a s d Q s w a s d U"
    assert "".join(event.character for event in read("доска")) == "доска"


def test_an_input_methods_wide_characters_are_the_keys_that_they_stand_for():
    narrow = "".join(map(chr, range(0x21, 0x7F)))
    wide = "".join(map(chr, range(0xFF01, 0xFF5F)))
    assert keys(wide + "\u3000") == keys(narrow + " ")
    assert "".join(event.character for event in read(wide)) == wide


def test_a_players_own_letters_keep_their_names():
    assert keys("цЫ\x1b[1099::115uй", own_letters="цфыв") == "ц Ы ы q"


def test_a_paste_arrives_whole_and_presses_no_key():
    paste, key = read("\x1b[20", "0~2 a\r\x1b[A", "\x1b", "[201~s")
    assert paste.text == "2 a\r\x1b[A"
    assert key.key == "s"


def pasted(text):
    """The text as it arrives, in reads of 4 KiB."""
    data = f"\x1b[200~{text}\x1b[201~s".encode()
    paste, key = read(*(data[start : start + 4096] for start in range(0, len(data), 4096)))
    assert key.key == "s"
    return paste.text


def test_a_paste_is_whole_up_to_a_board_files_limit_and_then_refused():
    board = ((2,) * 20,) * 20
    longest = format_grid(board).replace("\n", " " * 3000 + "\r").ljust(MAX_BYTES)
    assert pasted(longest) == longest
    assert Setup.from_text(longest).board == board
    too_long = pasted(longest + "\0" * 9 + "2" * 1_000_000)
    assert len(too_long) == MAX_BYTES + 1
    with pytest.raises(SetupError, match="too large"):
        Setup.from_text(too_long)


def test_a_paste_ends_wherever_its_end_mark_is_split():
    for length in range(4080, 4092):
        assert pasted("a" * length) == "a" * length
    assert pasted("") == ""


def test_a_drag_is_in_cells():
    down, drag, up = read("\x1b[48;24;80;0;0t\x1b[<0;5;5M\x1b[<32;15;5M\x1b[<0;15;5m")
    assert [type(event) for event in (down, drag, up)] == [events.MouseDown, events.MouseMove, events.MouseUp]
    assert drag.x == 14
    assert drag.delta_x == 10


def test_urxvts_mouse_is_the_same_as_xterms():
    def seen(text):
        return [(type(event), event.x, event.y, event.button) for event in read(text)]

    urxvt = seen("\x1b[34;60;10M\x1b[66;61;10M\x1b[35;61;10M\x1b[96;1;1M\x1b[32;2;3M\x1b[35;2;3M")
    assert len(urxvt) == 6
    assert urxvt == seen("\x1b[<2;60;10M\x1b[<34;61;10M\x1b[<2;61;10m\x1b[<64;1;1M\x1b[<0;2;3M\x1b[<0;2;3m")


@given(st.lists(st.text("\x1b\x1b[[O<;;:0129~uAMm?ы", max_size=12)))
def test_no_input_stops_the_arrows_that_follow(chunks):
    assert read(*chunks, "\x1b[201~", "xxx", "\x1b[A")[-1].key == "up"
