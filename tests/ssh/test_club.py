"""The club beside a real server, with OpenSSH's client."""

import json
import os
import re
import signal
from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.club.house import refresh
from tests.helpers import ENDLESS, ranked_game
from tests.ssh.hosting import Server, alive, eventually
from tui2048.club import Club
from tui2048.club.host import Host

DUMB = {"TERM": "dumb"}
NAMES = ("ann", "bob", "cat")


@contextmanager
def window(server, name):
    """A player in the test's own process, who shows the lobby."""
    with server.store(name) as store, closing(Club(server.data, store)) as club:
        club.show_lobby(True)
        yield club


def online(club):
    return {player.name.partition("#")[0]: player for player in refresh(club).lobby.players}


def test_a_plain_player_is_greeted_listed_and_told_the_hosts_message(server):
    with server.store("ann") as store:
        store.add(ranked_game(ENDLESS, seed=0))  # in which each of wasd moves
    with server.terminal("ann", env=DUMB) as ann, window(server, "bob") as bob:
        ann.wait_for(r"(?s)Welcome to the tui2048 club, ann#\d.*Score: 0")
        assert eventually(lambda: online(bob)["ann"].watchable)
        bob.watch(online(bob)["ann"].id)
        ann.press("wa")
        assert Host(server.data).say("Tea [b]now") == 2
        ann.wait_for(r"From the host: Tea \[b\]now")
        ann.press("sd\r")  # the message took nothing from the line being typed
        assert eventually(lambda: refresh(bob).watching.state.moves == 4)


def test_a_stopped_player_delays_nobody_and_a_killed_one_leaves_no_ghost(server):
    with window(server, "bob") as bob, server.terminal("cat", env=DUMB) as cat:
        cat.wait_for("Score")
        [process] = server.players()
        os.kill(process, signal.SIGSTOP)
        host = Host(server.data)
        for _ in range(60):  # more than its socket holds
            host.say("Tea " * 50)
        assert len(refresh(bob).messages) == 60
        assert "cat" in online(bob)
        os.kill(process, signal.SIGKILL)
        assert eventually(lambda: "cat" not in online(bob))


def test_a_ban_ends_a_players_connections_and_keeps_them_out(server):
    host = Host(server.data)
    with server.terminal("ann") as ann, server.terminal("bob", env=DUMB) as bob:
        ann.wait_for("Board size")
        bob.wait_for("Score")
        host.say("Tea [b]now")
        ann.wait_for(r"Tea \[b\]now")
        with server.store("ann") as store:
            number = store.player_id
        host.set_banned(number, True)
        ann.wait_for("banned you")
        assert ann.wait(10) == 1
        assert ann.restored
        assert bob.wait(0) is None
    refused = server.run("ann", name="another")
    assert refused.returncode == 1
    assert "banned you" in refused.stderr
    assert refused.stdout == ""
    host.set_banned(number, False)
    assert "Score" in server.run("ann").stdout


def rejoin(server, stack, name):
    """Connect in the middle of a race. The club's list opens on the race."""
    player = stack.enter_context(server.terminal(name))
    player.wait_for("Your race is still on")
    player.press("o")
    player.wait_for("you are in")
    player.press("enter")
    player.wait_for(r"Place \d of 3")
    return player


def make_moves(player):
    """Returns the count of moves and the board, as they are drawn."""
    player.wait_for(r"(?s)MOVES.*give up")
    player.press("asdw" * 2)
    player.wait_for(r"MOVES.*\n.* [3-8] +32 ")
    return board(player)


def board(player):
    player.wait_for(r"(?s)MOVES.*give up")
    player.settle(0.5)
    return player.moves, [line[:50] for line in player.text.splitlines()[:-1]]


def win(winner, players):
    while "You won!" not in winner.text:
        winner.press("asdw" * 5)
        winner.settle(0.1)
    for player in players:
        player.wait_for("BEST TIME")


def rematch(players):
    for count, player in enumerate(players):
        if count:
            player.wait_for(rf"{count} of 3 \w+ ready")
        player.press("enter")
    for player in players:
        player.wait_for(r"Place \d of 3")


@pytest.mark.full
def test_a_series_of_three_outlasts_a_dropped_line_and_a_killed_server(tmp_path):
    with Server(tmp_path) as first, ExitStack() as stack:
        players = [stack.enter_context(first.terminal(name)) for name in NAMES]
        for player in players:
            player.wait_for("Board size")
        ann, bob, cat = players
        ann.press("o")
        ann.wait_for("Open a race")
        ann.press("n", "up", "up", "up", "right", "down", "enter")
        ann.wait_for("Waiting for another player")
        for player in (bob, cat):
            player.press("o")
            player.wait_for("enter join")
            player.press("enter")
            player.wait_for("Waiting for ann")
        ann.press("enter")
        for player in players:
            player.wait_for(r"Place \d of 3")
        before = make_moves(bob)
        bob.hang_up()
        ann.wait_for("away")
        bob = rejoin(first, stack, "bob")
        assert board(bob) == before
        win(bob, [ann, bob, cat])

        rematch([ann, bob, cat])
        before = [make_moves(player) for player in (ann, bob, cat)]
        processes = first.processes()
        first.process.kill()
        assert eventually(lambda: not any(map(alive, processes)))

    with Server(tmp_path) as second, ExitStack() as stack:
        ann, bob, cat = players = [rejoin(second, stack, name) for name in NAMES]
        assert [board(player) for player in players] == before
        win(cat, players)
        rematch(players)
        win(cat, players)
        assert re.search(r"RACE 1 +RACE 2 +RACE 3", ann.text)
        ann.wait_for(r"cat#\d +\d +1 +1 ")  # the rows may come a moment after their headings
        with second.store("bob") as store:
            assert eventually(lambda: store.game_count() == 2)  # he made no move in the last

    results = json.loads(second.club("results", "--json").stdout)
    assert [race["places"][0]["name"][:3] for race in results] == ["cat", "cat", "bob"]
    assert {race["series"] for race in results} == {1}
    assert "Traceback" not in second.log
