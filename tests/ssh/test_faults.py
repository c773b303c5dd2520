"""A server on a host where things are missing or go wrong."""

import asyncio
import errno
import os
import re
import shutil
import signal
import socket
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.club.house import refresh
from tests.helpers import ENDLESS, ranked_game
from tests.ssh.hosting import Server, alive, eventually
from tui2048.club import Club
from tui2048.ssh import fork_server
from tui2048.ssh.child import ChildConfig
from tui2048.ssh.player_process import PlayerProcess
from tui2048.storage import Player

AS_A_USER_WITH_NO_HOME = """
import os, pwd, sys
del os.environ["HOME"]
pwd.getpwuid = {}.__getitem__
from tui2048.cli import main
sys.exit(main())
"""
# Root is held to no limit on processes, so this stands in for one while the file `limit` exists.
LIMIT_ON_THREADS = """
import os, threading

def refuse(thread):
    raise RuntimeError("can't start new thread")

def in_child():
    if os.path.exists("limit"):
        threading.Thread.start = refuse

os.register_at_fork(after_in_child=in_child)
"""


@pytest.mark.full
def test_a_service_under_nohup_with_no_home_no_temporary_folder_and_no_working_numpy(tmp_path):
    broken = tmp_path / "broken"
    broken.mkdir()
    (broken / "numpy.py").write_text("raise RuntimeError('built for another processor')")
    (broken / "sitecustomize.py").write_text(LIMIT_ON_THREADS)
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    environment = {"PYTHONPATH": str(broken), "TMPDIR": str(temporary)}
    # A shell without job control starts a command in the background with SIGINT ignored.
    program = [
        "sh",
        "-c",
        'trap "" INT; exec "$@"',
        "sh",
        "nohup",
        sys.executable,
        "-c",
        AS_A_USER_WITH_NO_HOME,
    ]
    with Server(tmp_path, "--max-games", 2, "--max-slides", 1, env=environment, program=program) as server:
        assert "The coach is missing" in server.log
        shutil.rmtree(temporary)
        server.process.send_signal(signal.SIGHUP)
        (tmp_path / "limit").touch()
        with server.terminal("bob") as bob:
            bob.wait_for("cannot start another game just now")
            assert bob.wait(10) == 1
        assert re.search("cannot start a game: .*can't start new thread", server.log)
        (tmp_path / "limit").unlink()

        with server.terminal("bob") as bob:
            bob.wait_for("Board size")
            bob.press("enter")
            bob.wait_for("MOVES")
            bob.press("space", "enter")
            bob.wait_for("The coach is missing")

        done = server.run("ann", typed="wasd\nnew\nwasd\nnew\nwasd\nhint\n")
        assert "The coach is missing" in done.stdout
        assert "keeps 2 games" in done.stdout
        with server.store("ann") as store:
            assert len(store.latest(0, 9)) == 2
            assert store.last_played().state.moves > 0

            # This server is busy from two moves a second, and the club must hear of it.
            with (
                closing(Club(server.data, store)) as club,
                server.terminal("dot", env={"TERM": "dumb"}) as dot,
            ):
                dot.wait_for("Score")
                assert eventually(lambda: dot.press("\r") or refresh(club).load)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0
    assert "Traceback" not in server.log


@pytest.mark.full
def test_players_outlive_the_fork_server_and_see_no_path_of_a_damaged_database(tmp_path):
    with Server(tmp_path) as server:
        with server.store("ann") as store:
            store.add(ranked_game(ENDLESS, seed=0))  # in which each of wasd moves
        with server.terminal("ann") as ann:
            ann.wait_for("MOVES")
            killed = server.fork_server()
            os.kill(killed, signal.SIGKILL)
            assert eventually(lambda: not alive(killed))
            assert "Score" in server.run("bob").stdout
            assert "the fork server has ended with status -9" in server.log
            ann.press("wasd")
            assert eventually(lambda: ann.settle(0.1) == 0 and ann.moves == 4)
            ann.press("ctrl+c")
            assert ann.wait(10) == 0
            assert ann.restored

        for side_file in server.data.glob("games.db-*"):
            side_file.unlink()
        (server.data / "games.db").write_bytes(b"scribble" * 1024)
        with server.terminal("cat") as cat:
            cat.wait_for("Board size")
            cat.press("ctrl+c")
            cat.wait(10)
            cat.wait_for("Saving is off")
            assert str(tmp_path).encode() not in cat.output


async def test_a_fork_that_fails_is_reported_and_ends_nothing_else(monkeypatch):
    def fail():
        raise BlockingIOError(errno.EAGAIN, "No more processes")

    monkeypatch.setattr(os, "fork", fail)
    server_end, fork_server_end = socket.socketpair()
    forks = SimpleNamespace(fork=lambda descriptors: socket.send_fds(server_end, [b"."], descriptors))
    config = ChildConfig(Path(), Player("key", "ann"), {})
    outcomes = asyncio.Queue()
    with server_end, fork_server_end:
        for _ in range(2):
            PlayerProcess(forks, config, None, print, outcomes.put_nowait)
        server_end.shutdown(socket.SHUT_WR)
        fork_server.serve_requests(fork_server_end)
    for _ in range(2):
        outcome = await outcomes.get()
        assert outcome.pid is None
        assert outcome.error == "No more processes"
