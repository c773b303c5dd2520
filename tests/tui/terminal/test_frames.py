import pyte
from hypothesis import given
from hypothesis import strategies as st

from tui2048.tui.terminal.frames import FrameFilter

STYLES = ["48;5;17", "38;2;48;2;1;48;2;38;5;1", "1;38;5;9;44", "7;31;44", None]
TEXTS = ["  ", "▄2", "8 ", "2 2"]


def run(style, text):
    return f"\x1b[{style}m{text}\x1b[0m" if style else text


def line(row, column, *runs):
    return f"\x1b[{row};{column}H{''.join(runs)}"


def frame(*lines):
    """As Textual writes one. No two of its lines overlap."""
    return "\n".join(lines) + "\x1b[1;1H"


runs = st.builds(run, st.sampled_from(STYLES), st.sampled_from(TEXTS))
rows = st.dictionaries(
    st.integers(1, 3), st.tuples(st.integers(1, 4), st.lists(runs, max_size=4)), min_size=1
)
frames = rows.map(lambda rows: frame(*(line(y, x, *runs) for y, (x, runs) in sorted(rows.items()))))


def seen(frames):
    screen = pyte.Screen(20, 4)
    pyte.Stream(screen).feed("".join(frames) + "after")
    return [screen.buffer[y][x] for y in range(4) for x in range(20)]


@given(st.lists(frames, max_size=6))
def test_the_picture_is_the_same(frames):
    assert seen(map(FrameFilter().filter, frames)) == seen(frames)


def test_a_run_that_is_on_the_screen_is_left_out():
    send = FrameFilter().filter
    send(frame(line(2, 1, run(41, "中"), run(42, "two"))))
    assert send(frame(line(2, 1, run(41, "中"), run(42, "six")))) == "\x1b[0;42m\x1b[2;3Hsix\x1b[0m\x1b[1;1H"


def test_a_style_is_sent_once():
    sent = FrameFilter().filter(frame(*(line(y, 1, run(41, "a"), run(42, "b")) for y in (2, 3))))
    assert sent.count("41m") == 1


def test_a_frame_from_the_top_left_is_sent_whole_as_the_screen_may_have_been_cleared():
    send = FrameFilter().filter
    whole = frame(line(1, 1, run(41, "top")), line(2, 1, run(42, "foot")))
    assert send(whole) == send(whole)


def test_what_is_not_understood_is_passed_on():
    send = FrameFilter().filter
    plain = frame(line(2, 1, run(41, "text")))
    link = frame(line(2, 1, "\x1b]8;;file:///\x1b\\", run(41, "link"), "\x1b]8;;\x1b\\"))
    send(plain)
    assert send("\x1b[?25h") == "\x1b[?25h"
    assert send(link) == link
    assert "text" in send(plain)
