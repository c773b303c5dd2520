import asyncio
import socket

import asyncssh
import pytest

from tests.helpers import ENDLESS, command, ranked_game
from tests.ssh.hosting import Server, alive, eventually


def test_no_commands(server):
    done = server.run("ann", then=["touch", str(server.folder / "made")])
    assert (done.returncode, "runs no commands" in done.stderr, done.stdout) == (1, True, "")
    assert not (server.folder / "made").exists()


def test_no_sftp(server):
    assert "subsystem request failed" in server.run("ann", "-s", then=["sftp"]).stderr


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
    assert (done.returncode, "already in use" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("limit", "words"), [("--max-connections", "is full"), ("--max-per-address", "your address")]
)
def test_too_many_connections(tmp_path, limit, words):
    with Server(tmp_path, limit, 1) as server:
        with server.terminal("ann") as ann:
            ann.wait_for("Winning number")
            assert words in server.run("bob").stderr
        assert eventually(lambda: "Score" in server.run("bob").stdout)


def test_too_slow_to_log_in(tmp_path):
    with Server(tmp_path, "--login-seconds", 2) as server:
        with socket.create_connection(("127.0.0.1", server.port), timeout=20) as silent:
            assert b"Too slow to log in" in silent.makefile("rb").read()
        assert "Too slow to log in" in server.run("ann", "-N").stderr


def test_idle(tmp_path):
    with Server(tmp_path, "--idle-seconds", 2) as server, server.terminal("ann") as ann:
        ann.wait_for("No key for 2 seconds")
        assert (ann.wait(10), ann.restored) == (1, True)


def test_a_window_too_large_at_first_or_later(server):
    with server.terminal("ann", size=(501, 24)) as wide, server.terminal("ann") as growing:
        wide.wait_for("too large")
        growing.wait_for("New game")
        growing.resize((80, 201))
        growing.wait_for(r"too large \(the limit is 500x200\)")


def test_too_many_games(tmp_path):
    with Server(tmp_path, "--max-games", 2) as server:
        done = server.run("ann", typed="wasd\nnew\nwasd\nnew\nwasd\n")
        assert "keeps 2 games" in done.stderr
        with server.store("ann") as store:
            assert (len(store.latest(0, 9)), store.last_played().state.moves > 0) == (2, True)


def test_a_burst_of_a_thousand_keys_is_not_a_flood(server):
    with server.store("fast") as store:
        store.add(ranked_game(ENDLESS))
    assert server.run("fast", typed="left\ndown\nright\nup\n" * 250).stdout.count("Score") > 990


@pytest.mark.parametrize("amount", [100_000, 20_000_000])
def test_a_flood_is_refused_and_others_play_on(server, amount):
    assert "Too much input" in server.run("flood", typed="x" * amount).stderr
    assert "Score" in server.run("ann").stdout


async def test_a_client_that_stops_reading_stops_only_its_own_game(server):
    with server.store("deaf") as store:
        store.add(ranked_game(ENDLESS))
        async with server.connect("deaf") as connection:
            before = set(server.processes())
            game = await connection.create_process(
                term_type="xterm", term_size=(200, 60), window=8192, encoding=None
            )
            while b"MOVES" not in await game.stdout.read(1 << 16):
                pass
            (process,) = set(server.processes()) - before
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


def test_a_damaged_database_shows_players_no_path(tmp_path):
    with Server(tmp_path) as server:
        (server.data / "games.db").write_bytes(b"scribble" * 1024)
        with server.terminal("ann") as ann:
            ann.wait_for("Winning number")
            ann.press("ctrl+c")
            ann.wait(10)
            ann.wait_for("tui2048: Saving is off")
            assert str(tmp_path).encode() not in ann.output
