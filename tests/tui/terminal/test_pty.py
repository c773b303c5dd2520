"""The installed command, in a real pty."""

import os
import random
import re
import select
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.helpers import ENDLESS, ONE_FROM_LOSING, ranked_game
from tests.terminal import Terminal
from tui2048.engine import Direction
from tui2048.storage import Store

GAME = ["tui2048", "-m", "classic", "--seed", "1"]


def full(*cases):
    return [pytest.param(case, marks=pytest.mark.full) for case in cases]


def started(command=GAME, **options):
    terminal = Terminal(command, **options)
    terminal.wait_for("MOVES")
    terminal.settle()
    return terminal


def test_from_setup_to_a_win_and_a_loss():
    with Terminal(["tui2048"]) as terminal:
        terminal.wait_for("Winning number +2048")
        terminal.press("tab", "2", "tab", "4", "enter")
        terminal.wait_for("2×2")
        terminal.press("asdw" * 5)
        terminal.wait_for("You won")
        terminal.press("enter")
        terminal.settle()
        terminal.press("asdw" * 20)
        terminal.wait_for("You lost")
        terminal.press("q")
        assert terminal.wait(10) == 0
        assert terminal.restored


def test_a_thousand_keys_in_one_write_are_all_played_in_order(database, home):
    expected = ranked_game(ENDLESS)
    keys = ["left", "down", "right", "up", "down"] * 200
    for key in keys:
        expected.move(Direction(key))
    with Store(database) as store:
        store.add(ranked_game(ENDLESS))
    with started(["tui2048"], env=home) as terminal:
        terminal.press(*keys, "q")
        assert terminal.wait(60) == 0
    with Store(database) as store:
        assert store.last_played().state == expected.state


@pytest.mark.parametrize("how", ["SIGTERM", *full("SIGHUP", "SIGINT", "ctrl+c")])
def test_however_it_is_ended_the_terminal_is_restored(how):
    with started() as terminal:
        assert not terminal.restored
        if how == "ctrl+c":
            terminal.press(how)
        else:
            os.kill(terminal.pid, signal.Signals[how])
        assert terminal.wait(10) == 0
        terminal.settle(0.05)
        assert terminal.restored


@pytest.mark.full
def test_it_exits_when_the_pty_closes_with_no_signal():
    with started(["sh", "-c", "setsid -w " + " ".join(GAME) + " <&0; :"]) as terminal:
        parents = [terminal.pid]
        while children := Path(f"/proc/{parents[-1]}/task/{parents[-1]}/children").read_text().split():
            parents.append(int(children[0]))
        game = os.pidfd_open(parents[-1])
        terminal.hang_up()
        assert select.select([game], [], [], 10)[0]
        os.close(game)


@pytest.mark.full
def test_when_the_far_end_stops_reading_moves_are_saved_and_a_signal_still_ends_it(database, home):
    with started(["tui2048", "-n", "8"], env=home, size=(200, 60)) as terminal, Store(database) as store:
        for key in "asdw" * 25:
            terminal.press(key)
            time.sleep(0.02)
        assert store.last_played().state.moves > 0
        os.kill(terminal.pid, signal.SIGTERM)
        ended = os.pidfd_open(terminal.pid)
        assert select.select([ended], [], [], 10)[0]
        os.close(ended)


def test_with_no_input_it_is_plain_and_ends():
    with Terminal(["sh", "-c", "tui2048 </dev/null"]) as terminal:
        assert terminal.wait(10) == 0
        terminal.wait_for("Score: 0")


@pytest.mark.full
def test_with_standard_error_redirected_it_plays_normally():
    with started(["sh", "-c", " ".join(GAME) + " 2>errors"]) as terminal:
        terminal.press("q")
        assert terminal.wait(10) == 0
        assert Path("errors").read_bytes() == b""


def test_bytes_that_are_not_utf8_are_ignored_and_the_keys_around_them_are_not():
    with started(["tui2048", "-m", "corner"]) as terminal:
        os.write(terminal.fd, b"a\xff\xfe\xc3w\x80\x10")  # the last would open a command palette
        terminal.wait_for(r"\b2 +2048")
        terminal.settle()
        assert "Search" not in terminal.text


@pytest.mark.full
def test_an_arrow_split_by_a_slow_link_is_its_own_move(database, home):
    expected = ranked_game(ENDLESS)
    with Store(database) as store:
        store.add(ranked_game(ENDLESS))
    with started(["tui2048"], env=home) as terminal:
        for first, rest, direction in (("\x1b", "[A", "up"), ("\x1b[", "D", "left"), ("", "ы", "down")):
            terminal.press(first)
            time.sleep(0.3)
            terminal.press(rest)
            expected.move(Direction(direction))
        terminal.press("\x1b[1089::99;5u")  # Ctrl+C on a Russian layout
        assert terminal.wait(10) == 0
    with Store(database) as store:
        assert store.last_played().state == expected.state


@pytest.mark.full
def test_cyrillic_letters_move_as_chosen_and_the_others_go_by_place():
    with started(["tui2048", "-m", "corner", "--keys", "йцук"]) as terminal:
        terminal.press("ц", "Й")
        terminal.wait_for(r"\b2 +2048")
        terminal.press("т")  # in the place of n
        terminal.wait_for("Board size")


@pytest.mark.full
def test_the_size_is_the_terminals_and_only_drags_and_key_places_are_asked_for():
    with started(env={"COLUMNS": "40", "LINES": "12"}) as misled, started() as usual:
        misled.press("\x1b[?2048;2$y\x1b[48;50;200;0;0t\x1b[<0;1;1M\x1b[<0;1;1m")
        misled.settle()
        assert misled.text == usual.text
        assert set(re.findall(rb"\?(100[23]|1016|2048)[h$]", misled.output)) == {b"1002"}
        assert int(re.search(rb"\x1b\[>(\d+)u", misled.output)[1]) & 4


def test_an_exception_restores_the_terminal_and_says_little(home, database):
    script = "from tui2048 import cli, game; game.Game.move = lambda *_: 1 / 0; exit(cli.main(['-n4']))"
    with started([sys.executable, "-P", "-c", script], env=home) as terminal:
        terminal.press("left")
        assert terminal.wait(20) == 1
        terminal.wait_for("unexpected error")
        assert terminal.restored
        assert b"Traceback" not in terminal.output
    assert "ZeroDivisionError" in database.with_name("crash.log").read_text()


# Each with what it must never be sent.
POOR_TERMINALS = {
    "LANG=C": rb"[\x80-\xff]",
    "NO_COLOR=1": rb"\x1b\[[\d;]*\b(3[0-8]|4[0-8]|9\d|10\d)\b[\d;]*m",
    "TERM=xterm-256color": rb"8;2;",
    "TERM=xterm": rb"8;[25];",
    "TERM=linux": rb"\x1b\[[\d;]*\b10[0-7]\b[\d;]*m|8;[25];|\xe2\x96[\x96-\x9f]",
}


@pytest.mark.parametrize("setting", ["LANG=C", *full(*list(POOR_TERMINALS)[1:])])
def test_a_poor_terminal_gets_nothing_that_it_cannot_show(setting):
    name, value = setting.split("=")
    environment = {"COLORTERM": "", name: value}
    Path("board").write_text(ONE_FROM_LOSING.replace("/", "\n"))
    with started(["tui2048", "-b", "board"], env=environment) as terminal:
        tour = {
            "?": "Help",
            "escape": "MOVES",
            "a": "You lost",
            "v": "step",
            "\x1b": "You lost",
            "n": "Board size",
        }
        for key, words in tour.items():
            terminal.press(key)
            terminal.wait_for(words)
            terminal.settle(0.2)
        assert not re.search(POOR_TERMINALS[setting], terminal.output)


@pytest.mark.parametrize("how", [{"options": ["--no-animation"]}, *full({"TEXTUAL_ANIMATIONS": "none"})])
def test_without_animation_a_move_is_one_frame_and_the_newest_tile_is_marked(how):
    environment = {name: value for name, value in how.items() if name != "options"}
    with started([*GAME, *how.get("options", [])], env=environment) as terminal:
        terminal.press("left")
        terminal.wait_for("•")
        assert terminal.settle() < 3500


def test_only_changed_tiles_are_sent_and_nothing_at_rest():
    rows = [[2 ** (1 + (row + 2 * column) % 7) for column in range(16)] for row in range(16)]
    rows[7][14] = rows[0][15] = 0  # one tile slides, and the game goes on
    Path("board").write_text("\n".join(" ".join(map(str, row)) for row in rows))
    with Terminal(["tui2048", "-b", "board", "--no-animation"], size=(200, 60)) as terminal:
        terminal.wait_for("MOVES")
        terminal.settle()
        whole = len(terminal.output)
        terminal.press("left")
        terminal.wait_for("•")
        terminal.settle()
        assert len(terminal.output) - whole < whole / 40
        assert terminal.settle(1) == 0


@pytest.mark.full
def test_a_resize_leaves_no_debris():
    with started(size=(120, 40)) as resized, started() as fresh:
        for size in ((20, 5), (50, 14), (80, 24)):
            resized.resize(size)
            resized.settle(0.5)
        assert resized.text == fresh.text


@pytest.mark.full
def test_bursts_of_any_keys_never_crash_it(home, database):
    chance = random.Random(0)
    keys = [
        *"asdwasdwuurvvppnggtmmie?c5+-",
        "space",
        "enter",
        "enter",
        "tab",
        "left",
        "down",
        "\x1b[27u",
        "\x1b[27u",
    ]
    with started(["tui2048", "-n", "2x3", "-w", "16"], env=home) as terminal:
        for _ in range(40):
            terminal.press(*chance.choices(keys, k=chance.choice([1, 3, 12])))
            terminal.settle(0.03, limit=0.2)
        terminal.press("ctrl+c")
        assert terminal.wait(60) == 0, database.with_name("crash.log").read_text()


def test_keys_typed_ahead_reach_the_screen_that_they_are_meant_for():
    with started() as terminal:
        terminal.press("n", "tab", "3", "enter")
        terminal.wait_for("3×3")


@pytest.mark.full
def test_with_no_colour_what_is_chosen_stands_out():
    def style_of(word):
        terminal.wait_for(word)
        terminal.settle()
        y, line = next((y, line) for y, line in enumerate(terminal.screen.display) if word in line)
        return terminal.screen.buffer[y][line.index(word)]

    with Terminal(["tui2048"], env={"NO_COLOR": "1"}) as terminal:
        assert not style_of("Corner").reverse
        assert style_of("Twos").reverse
        terminal.press("enter")
        terminal.wait_for("undo")
        terminal.press("left", "right", "g")  # on any new board, at least one of them moves
        assert style_of("unfinished").reverse or style_of("unfinished").underscore
