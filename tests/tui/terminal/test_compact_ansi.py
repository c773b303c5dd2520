import pyte
from hypothesis import given
from hypothesis import strategies as st

from tui2048.tui.terminal.compact_ansi import compact_ansi

FOREGROUNDS = ["", "38;2;48;2;1;", "38;5;48;", "1;38;5;9;", "7;", "31;"]
BACKGROUNDS = ["48;2;38;5;1", "48;5;17", "44"]
runs = st.builds(
    "\x1b[{}{}m{}\x1b[0m".format, *map(st.sampled_from, (FOREGROUNDS, BACKGROUNDS, ["  ", "▄2", "8 "]))
)
between = st.sampled_from(["\x1b[2;3H", "\n\x1b[1;1H", "\n", "bare"])


def seen(frame):
    screen = pyte.Screen(200, 40)
    pyte.Stream(screen).feed(frame + "after")
    cells = [screen.buffer[y][x] for y in range(3) for x in range(200)]
    return [cell._replace(fg="") if cell.data == " " and not cell.reverse else cell for cell in cells]


@given(st.lists(runs | runs | between, max_size=25).map("".join))
def test_the_picture_is_the_same(frame):
    assert seen(compact_ansi(frame)) == seen(frame)


def test_only_the_last_of_several_jumps_is_sent():
    frame = "\x1b[48;5;2m \x1b[0m\x1b[1;9H\n\x1b[2;1H\x1b[48;5;2m \x1b[0m"
    assert compact_ansi(frame) == "\x1b[48;5;2m \x1b[2;1H \x1b[0m"


def test_a_colour_is_sent_once():
    frame = "\x1b[38;5;1;48;5;2ma\x1b[0m\n\x1b[2;1H\x1b[48;5;2m \x1b[0m\x1b[38;5;1;48;5;3mb\x1b[0m"
    assert compact_ansi(frame) == "\x1b[38;5;1;48;5;2ma\x1b[2;1H \x1b[48;5;3mb\x1b[0m"
