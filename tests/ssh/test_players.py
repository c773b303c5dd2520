import os
import re
import stat
import subprocess
from pathlib import Path

import asyncssh
import pytest

from tests.helpers import ENDLESS, ranked_game
from tests.ssh.hosting import Server, alive, eventually
from tui2048.ssh.connection import display_name


def last_board(output):
    return re.findall(r"(?:[ \d]+\n)+Score: \d+", output)[-1]


def test_two_players_meet_on_the_leaderboard_and_resume_after_the_server_is_killed(tmp_path):
    with Server(tmp_path) as first, first.terminal("ann") as ann, first.terminal("bob") as bob:
        screens = []
        for player in (ann, bob):
            player.wait_for("Winning number")
            player.press("enter")
            player.settle(1)
            player.press("asdw" * 5)
            player.wait_for(r"\b(1\d|20) +2048")
            player.settle(1)
            screens.append(player.text)
        for player in (ann, bob):
            player.press("g")
            player.wait_for("Leaderboard")
            player.press("left")
            player.wait_for(r"(?s)(?=.*\d  (★ )?ann#\d)(?=.*\d  (★ )?bob#\d)")
        processes = first.processes()
        first.process.kill()
        assert eventually(lambda: not any(map(alive, processes)))
    with Server(tmp_path) as second:
        assert second.banner.splitlines()[1] == first.banner.splitlines()[1]  # the host key
        for name, before in zip(("ann", "bob"), screens, strict=True):
            with second.terminal(name) as player:
                player.wait_for("MOVES")
                player.settle(1)
                assert [line[:53] for line in player.text.splitlines()] == [
                    line[:53] for line in before.splitlines()
                ]


def test_sigterm_restores_terminals_and_leaves_no_process(tmp_path):
    with Server(tmp_path) as server, server.terminal("ann") as ann:
        ann.wait_for("Winning number")
        processes = server.processes()
        server.process.terminate()
        ann.wait_for("shutting down")
        assert ann.wait(10) is not None
        assert (ann.restored, server.process.wait(10)) == (True, 0)
        assert eventually(lambda: not any(map(alive, processes)))
        assert [line.split()[2] for line in server.log.splitlines()] == ["arrived", "left"]


def test_the_host_key_is_private_and_the_hosts_games_are_apart(server):
    assert stat.S_IMODE((server.data / "host_key").stat().st_mode) == 0o600
    assert not (server.data.parent / "games.db").exists()


def test_with_no_pty_it_is_plain_and_the_key_finds_the_game_under_any_name(server):
    first = server.run("cat", typed="wasd\n")
    assert (first.returncode, "Board size" in first.stdout, "4096" in first.stdout) == (0, False, False)
    again = server.run("cat", name="kitten")
    assert (last_board(again.stdout), "Resuming" in again.stderr) == (last_board(first.stdout), True)
    assert "Resuming" not in server.run("dog", name="cat").stderr


def test_someone_with_no_key_is_a_guest_whose_games_are_not_kept(server):
    for _ in range(2):
        done = server.run(None, typed="wasd\n")
        assert ("guest" in done.stderr, "Resuming" in done.stderr, "Score" in done.stdout) == (
            True,
            False,
            True,
        )


def test_someone_whose_key_fails_to_sign_is_not_made_a_guest(server):
    """As with a mistyped passphrase: the key is offered, and then never signs."""
    path = server.key("locked")
    subprocess.run(["ssh-keygen", "-q", "-p", "-P", "", "-N", "a passphrase", "-f", path], check=True)
    with server.terminal("locked", "-o", "NumberOfPasswordPrompts=1") as terminal:
        terminal.wait_for("passphrase")
        terminal.press("wrong\r")
        terminal.wait_for("Permission denied")
        assert terminal.wait(10) == 255


def test_a_private_server_admits_only_its_members(tmp_path):
    member = asyncssh.generate_private_key("ssh-ed25519")
    member.write_private_key(tmp_path / "ann.key")
    (tmp_path / "ann.key").chmod(0o600)
    (tmp_path / "members").write_bytes(b"\xef\xbb\xbf" + member.export_public_key().replace(b"\n", b"\r\n"))
    with Server(tmp_path, "--authorized-keys", "members") as server:
        assert "Score" in server.run("ann").stdout
        for stranger in ("bob", None):
            done = server.run(stranger)
            assert ("private" in done.stderr, "Permission denied" in done.stderr, done.stdout) == (
                True,
                True,
                "",
            )
        with (tmp_path / "members").open("a") as members:
            members.write((tmp_path / "bob.key.pub").read_text())
        assert "Score" in server.run("bob").stdout


@pytest.mark.parametrize(
    ("user_name", "shown"),
    [
        ("ann", "ann"),
        ("ann#1", "ann1"),
        ("ann\uff031", "ann1"),
        ("\x1b[2J\u202ea\n", "[2Ja"),
        ("x" * 99, "x" * 16),
        (" ", "player"),
    ],
)
def test_names(user_name, shown):
    assert display_name(user_name) == shown


def test_each_players_terminal_is_their_own(server):
    with server.store("eve") as store:
        store.add(ranked_game(ENDLESS))
    rich = server.terminal("eve", "-o", "SetEnv=COLORTERM=truecolor TEXTUAL_ANIMATIONS=none", size=(120, 40))
    poor = server.terminal("eve", "-o", "SetEnv=LANG=C", env={"TERM": "xterm"})
    with rich, poor:
        for terminal in (rich, poor):
            terminal.wait_for("quit")
        assert (b"8;2;" in rich.output, "quit" in rich.screen.display[39]) == (True, True)
        assert (b"8;5;" in poor.output, poor.output.isascii()) == (False, True)
        rich.press("ctrl+z", "left", "up")
        rich.wait_for(r"\b[12] +1\.1e18")
        rich.settle()
        assert "•" not in rich.text
        rich.resize((25, 8))
        rich.wait_for("Too small")


def test_nothing_is_imported_from_the_folder_that_the_host_is_in(tmp_path):
    (tmp_path / "numpy.py").write_text("raise SystemExit")
    with Server(tmp_path) as server:
        assert "Hint: " in server.run("ann", typed="hint\n").stdout


def test_ctrl_c_ends_a_game_on_a_dumb_terminal(server):
    with server.terminal("dot", env={"TERM": "dumb"}) as dot:
        dot.wait_for("Score: 0")
        dot.press("\x03")
        assert dot.wait(10) == 0


def test_a_coach_on_a_dumb_terminal_gives_way_too(tmp_path):
    with Server(tmp_path) as server:
        before = set(server.processes())
        with server.terminal("ann") as ann, server.terminal("dot", env={"TERM": "dumb"}) as dot:
            ann.wait_for("Winning number")
            dot.wait_for("Score: 0")
            first, second = set(server.processes()) - before
            assert os.getsid(first) == os.getsid(second)


def test_a_coach_gives_way_to_other_players(tmp_path):
    """Linux may weigh priorities only within a session."""
    with Server(tmp_path) as server:
        before = set(server.processes())
        with server.terminal("ann") as ann, server.terminal("bob") as bob:
            for player in (ann, bob):
                player.wait_for("Winning number")
            first, second = set(server.processes()) - before
            assert os.getsid(first) == os.getsid(second) != os.getsid(server.process.pid)
            threads = [int(task.name) for task in Path(f"/proc/{first}/task").iterdir()]
            assert 19 in [os.getpriority(os.PRIO_PROCESS, thread) for thread in threads]
