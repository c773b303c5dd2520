"""The real command, with a home that it cannot write, a disk that fills, and a kill."""

import os
import random
import re
import signal
import sys
import time
from contextlib import nullcontext

import pytest

from tests.cli.running import run
from tests.helpers import ENDLESS, ranked_game
from tests.storage.failures import locked, sql
from tests.terminal import Terminal
from tui2048.storage import Store


@pytest.mark.parametrize("mode", [[], ["--plain"]])
def test_a_home_that_cannot_be_written_never_stops_play(tmp_path, mode):
    (tmp_path / "file").touch()  # not even root can make a folder inside a file
    home = {"HOME": str(tmp_path / "file")}
    with Terminal(["tui2048", "-m", "corner", *mode], env=home) as terminal:
        terminal.wait_for("Saving is off")
        terminal.press("d\r")
        terminal.wait_for("Nothing moves right")


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_never_stops_play_and_loses_nothing_once_there_is_room(database, home):
    import resource

    with Terminal(["tui2048", "-n", "8", "--seed", "1"], env=home) as terminal:
        terminal.wait_for("MOVES")
        resource.prlimit(terminal.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        terminal.press("asdw" * 5)
        terminal.wait_for("Saving is off: the disk")
        terminal.wait_for(r"\b20 +2048")
        resource.prlimit(terminal.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        terminal.press("a")
        terminal.wait_for(r"\b21 +2048")
        terminal.settle()
        assert "Saving is off" not in terminal.text
    with Store(database) as store:
        assert store.last_played().state.moves == 21


def test_restore_is_refused_while_another_process_plays_and_undoes_what_a_kill_left(database, home):
    with Terminal(["tui2048", "--plain", "-m", "corner", "--seed", "1"], env=home) as terminal:
        terminal.press("a\rscore\r")
        terminal.wait_for("Move 1")
        assert run("backup", "copy.db").status == 0
        terminal.press("sd\rscore\r")
        terminal.wait_for("Move 3")
        assert "a game is open" in run("restore", "copy.db").err
        os.kill(terminal.pid, signal.SIGKILL)
        terminal.wait(5)
    assert run("restore", "copy.db").status == 0
    assert sql(database, "SELECT position FROM games") == [(1,)]
    assert sql(database.with_name("replaced-1.db"), "SELECT position FROM games") == [(3,)]


def kill_at_a_random_moment(home, chance, *, plain, moves_before):
    """Play for a moment, kill the command, and return how many moves it had shown."""
    with Terminal(["tui2048", "--plain"] if plain else ["tui2048"], env=home) as terminal:
        terminal.wait_for("Score" if plain else "help")
        if not plain:
            terminal.wait_for(rf"\b{moves_before:,} +\d")  # the rest of the frame
            assert terminal.moves == moves_before
        deadline = time.monotonic() + chance.uniform(0.01, 0.12)
        while time.monotonic() < deadline:
            terminal.press(chance.choice("wasd"), "\r" if plain else "")
            terminal.read(chance.uniform(0, 0.01))
        os.kill(terminal.pid, signal.SIGKILL)
        terminal.wait(5)
        terminal.settle(0.01)
        if plain:
            return moves_before + len(re.findall(b"Score", terminal.output)) - 1
        return terminal.moves


@pytest.mark.parametrize(
    ("plain", "under_a_lock", "kills"),
    [
        (True, False, 4),
        (True, True, 2),
        (False, False, 4),
        pytest.param(True, False, 40, marks=pytest.mark.full),
        pytest.param(True, True, 10, marks=pytest.mark.full),
        pytest.param(False, False, 50, marks=pytest.mark.full),
    ],
)
def test_killed_at_random_moments_it_has_every_move_that_it_showed(
    database, home, plain, under_a_lock, kills
):
    chance = random.Random(kills)
    with Store(database) as store:
        game = store.add(ranked_game(ENDLESS))
    for _ in range(kills):
        with locked(database) if under_a_lock else nullcontext():
            shown = kill_at_a_random_moment(home, chance, plain=plain, moves_before=game.state.moves)
        with Store(database) as store:
            game = store.last_played()
        assert game.state.moves >= shown
    assert game.state.moves > kills
    assert game.marks == ()
    assert game.record.play().state(game.state.moves) == game.state
