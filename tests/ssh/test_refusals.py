import asyncio
import socket
import time
from contextlib import closing

import asyncssh
import pytest

from tests.helpers import ENDLESS, command, play, ranked_game
from tests.ssh.hosting import Server, alive, eventually
from tui2048.club import Club


def test_no_commands(server):
    done = server.run("ann", then=["touch", str(server.folder / "made")])
    assert done.returncode == 1
    assert "runs no commands" in done.stderr
    assert done.stdout == ""
    assert not (server.folder / "made").exists()


def test_no_sftp(server):
    assert "subsystem request failed" in server.run("ann", "-s", then=["sftp"]).stderr
    assert eventually(lambda: "refused 127.0.0.1: It asked for something other than a game." in server.log)


async def test_no_forwarding_of_any_kind(server, tmp_path):
    async with server.connect("ann") as connection:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_connection("127.0.0.1", server.port)
        with socket.socket(socket.AF_UNIX) as own:
            own.bind("own.sock")
            own.listen()
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.open_unix_connection(str(tmp_path / "own.sock"))
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", server.port)
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_path(str(tmp_path / "made.sock"), str(tmp_path / "own.sock"))


async def test_one_game_to_a_connection(server):
    async with server.connect("ann") as connection:
        await connection.create_process()
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.create_process()


def test_a_port_in_use_is_named(server):
    done = command("serve", "--port", server.port)
    assert done.returncode == 2
    assert "already in use" in done.stderr


def test_too_many_connections_and_then_sigterm(tmp_path):
    with Server(tmp_path, "--max-connections", 2, "--max-per-address", 1) as server:
        with server.terminal("ann") as ann:
            ann.wait_for("Board size")
            assert "your address" in server.run("bob").stderr
            with server.terminal("cat", "-b", "127.0.0.2") as cat:
                cat.wait_for("Board size")
                assert "is full" in server.run("bob", "-b", "127.0.0.3").stderr
            assert eventually(lambda: "left 'cat'" in server.log)
            assert "Score" in server.run("bob", "-b", "127.0.0.3").stdout

            assert eventually(lambda: "left 'bob'" in server.log)
            processes = server.processes()
            server.process.terminate()
            ann.wait_for("shutting down")
            assert ann.wait(10) is not None
            assert ann.restored
        assert server.process.wait(10) == 0
        assert eventually(lambda: not any(map(alive, processes)))
    logged = [line.split()[2] for line in server.log.splitlines()]
    assert logged == ["arrived", "refused", "arrived", "refused", "left", "arrived", "left", "left"]


@pytest.mark.full
def test_too_slow_to_log_in_or_to_press_a_key_unless_watching_live_play(tmp_path):
    with (
        Server(tmp_path, "--login-seconds", 2, "--idle-seconds", 3) as server,
        socket.create_connection(("127.0.0.1", server.port), timeout=20) as silent,
        server.store("cat") as store,
        closing(Club(server.data, store)) as cat,
    ):
        game = ranked_game(ENDLESS)
        cat.show(game.state)
        with server.terminal("ann") as ann, server.terminal("bob", "-N") as bob:
            ann.wait_for("Board size")
            ann.press("o")
            ann.wait_for("PLAYERS")
            ann.press("enter")
            ann.wait_for("Watching cat")
            end = time.monotonic() + 4
            while time.monotonic() < end:
                cat.show(play(game, 1).state)
                assert ann.wait(0.3) is None
            ann.wait_for("No key for 3 seconds")
            assert ann.wait(10) == 1
            assert ann.restored
            assert b"Too slow to log in" in silent.makefile("rb").read()
            bob.wait_for("Too slow to log in")


def test_a_window_too_large_at_first_or_later(server):
    with server.terminal("ann", size=(501, 24)) as wide, server.terminal("ann") as growing:
        wide.wait_for("too large")
        growing.wait_for("Board size")
        growing.resize((80, 201))
        growing.wait_for(r"too large \(the limit is 500x200\)")


def test_a_burst_of_a_thousand_keys_is_not_a_flood(server):
    with server.store("fast") as store:
        store.add(ranked_game(ENDLESS))
    assert server.run("fast", typed="left\ndown\nright\nup\n" * 250).stdout.count("Score") > 990


@pytest.mark.parametrize("amount", [100_000, pytest.param(20_000_000, marks=pytest.mark.full)])
def test_a_flood_is_refused_and_others_play_on(server, amount):
    assert "Too much input" in server.run("flood", typed="x" * amount).stderr
    assert "Score" in server.run("ann").stdout


@pytest.mark.full
async def test_a_client_that_stops_reading_stops_only_its_own_game(server):
    with server.store("deaf") as store:
        store.add(ranked_game(ENDLESS))
        async with server.connect("deaf") as connection:
            game = await connection.create_process(
                term_type="xterm", term_size=(200, 60), window=8192, encoding=None
            )
            while b"MOVES" not in await game.stdout.read(1 << 16):
                pass
            [process] = server.players()
            for key in "asdw" * 50:
                game.stdin.write(key.encode())
                await asyncio.sleep(0.01)
            assert "Score" in (await asyncio.to_thread(server.run, "ann")).stdout
            assert store.last_played().state.moves < 150
            reading = asyncio.create_task(game.stdout.read())
            async with asyncio.timeout(30):
                while store.last_played().state.moves <= 190:
                    await asyncio.sleep(0.05)
            reading.cancel()
    assert eventually(lambda: not alive(process))
