"""The club beside a real server, with OpenSSH's client."""

import os
import re
import shutil
import signal
from contextlib import contextmanager

from tests.club.looking import lobby
from tests.helpers import ENDLESS, ranked_game
from tests.ssh.hosting import Server, alive, eventually
from tui2048.club import Club

DUMB = {"TERM": "dumb"}


@contextmanager
def window(server, name):
    """A player in the test's own process."""
    with server.store(name) as store, Club(server.data, store) as club:
        yield club


def online(club):
    return {it.name.partition("#")[0]: it for it in lobby(club).players}


def test_a_plain_player_is_greeted_listed_and_told_the_hosts_message(server):
    with server.store("ann") as store:
        store.add(ranked_game(ENDLESS, seed=0))  # in which each of wasd moves
    with server.terminal("ann", env=DUMB) as ann, window(server, "bob") as bob:
        ann.wait_for(r"(?s)Welcome to the tui2048 club, ann#\d.*Score: 0")
        assert eventually(lambda: online(bob)["ann"].watchable)
        bob.watch(online(bob)["ann"].id)
        ann.press("wa")
        assert server.club("say", "Tea", "[b]now").stdout == "Sent to 2 players.\n"
        ann.wait_for(r"From the host: Tea \[b\]now")
        ann.press("sd\r")  # the message took nothing from the line being typed
        with server.store("ann") as store:
            assert eventually(lambda: ann.settle(0.1) == 0 and store.last_played().state.moves == 4)
        assert eventually(lambda: bob.refresh() or bob.view.watching.board.state.moves == 4)


def test_a_killed_player_leaves_no_ghost(server):
    with window(server, "bob") as bob:
        assert eventually(lambda: list(online(bob)) == ["bob"])
        before = set(server.processes())
        with server.terminal("cat", env=DUMB) as cat:
            cat.wait_for("Score")
            assert "cat" in online(bob)
            (process,) = set(server.processes()) - before
            os.kill(process, signal.SIGKILL)
            assert eventually(lambda: "cat" not in online(bob))


def test_a_ban_ends_connections_and_outlasts_a_killed_server_which_leaves_no_ghost(tmp_path):
    with Server(tmp_path) as first, first.terminal("ann") as ann, first.terminal("bob", env=DUMB) as bob:
        ann.wait_for("Board size"), bob.wait_for("Score")
        first.club("say", "Tea [b]now")
        ann.wait_for(r"Tea \[b\]now")
        number = re.search(r"online .* ann#(\d)", first.club("players").stdout)[1]
        assert first.club("ban", number).returncode == 0
        ann.wait_for("banned you")
        assert (ann.wait(10), ann.restored, bob.wait(0)) == (1, True, None)
        processes = first.processes()
        for process in reversed(processes):
            if alive(process):
                os.kill(process, signal.SIGKILL)
        assert eventually(lambda: not any(map(alive, processes)))
    with Server(tmp_path) as second:
        assert len(list((second.data / "pipes").iterdir())) == 2  # its own pipe, and its fork server's socket
        refused = second.run("ann", name="another")
        assert (refused.returncode, "banned you" in refused.stderr, refused.stdout) == (1, True, "")
        assert "Nobody else is online" in second.run("cat").stderr
        second.club("unban", number)
        assert eventually(lambda: "Score" in second.run("ann").stdout)


def test_a_busy_server_says_so_and_logins_outlast_a_cleaning_of_the_temporary_folder(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    with Server(tmp_path, "--max-slides", 1, env={"TMPDIR": str(temporary)}) as server:
        shutil.rmtree(temporary)
        with window(server, "bob") as bob, server.terminal("ann", env=DUMB) as ann:
            ann.wait_for("Score")
            assert eventually(lambda: ann.press("\r") or bob.refresh() or bob.view.busy)


def test_a_race_between_two_terminals(server):
    with server.terminal("dee") as dee, server.terminal("eve") as eve:
        for player in (dee, eve):
            player.wait_for("Board size")
        dee.press("enter", "o", "n", "left", "left", "left", "enter")
        dee.wait_for("Waiting for another player")
        eve.press("enter", "o", "enter")
        dee.wait_for(r"(?s)eve#\d.*Press enter to start")
        dee.press("enter")
        eve.wait_for("Race · 1st of 2")
        eve.press("asdw" * 20)
        eve.wait_for("You won!")
        dee.wait_for(r"(?s)eve#\d+ won.*First to 32")
