import os
import re
import signal
import stat
import subprocess
from pathlib import Path

import pytest

from tests.helpers import ENDLESS, ranked_game
from tests.ssh.hosting import Server, alive, eventually
from tui2048.ssh.connection import display_name


def last_board(output):
    return re.findall(r"(?:[ \d]+\n)+Score: \d+", output)[-1]


@pytest.mark.full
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


def test_the_host_key_is_private_and_the_hosts_games_are_apart(server):
    assert stat.S_IMODE((server.data / "host_key").stat().st_mode) == 0o600
    assert not (server.data.parent / "games.db").exists()


def test_with_no_pty_it_is_plain_and_the_key_finds_the_game_under_any_name(server):
    first = server.run("cat", typed="wasd\n")
    assert first.returncode == 0
    assert "Board size" not in first.stdout
    assert "4096" not in first.stdout  # the host's 2048.txt
    again = server.run("cat", name="kitten")
    assert last_board(again.stdout) == last_board(first.stdout)
    assert "Resuming" in again.stderr
    assert "Resuming" not in server.run("dog", name="cat").stderr


def test_someone_with_no_key_is_a_guest_whose_games_are_not_kept(server):
    for _ in range(2):
        done = server.run(None, typed="wasd\n")
        assert "guest" in done.stderr
        assert "Resuming" not in done.stderr
        assert "Score" in done.stdout


def test_someone_whose_key_fails_to_sign_is_not_made_a_guest(server):
    """As with a mistyped passphrase: the key is offered, and then never signs."""
    path = server.key("locked")
    subprocess.run(["ssh-keygen", "-q", "-p", "-P", "", "-N", "a passphrase", "-f", path], check=True)
    with server.terminal("locked", "-o", "NumberOfPasswordPrompts=1") as terminal:
        terminal.wait_for("passphrase")
        terminal.press("wrong\r")
        terminal.wait_for("Permission denied")
        assert terminal.wait(10) == 255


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
            terminal.wait_for("menu")
        assert b"8;2;" in rich.output
        assert "menu" in "".join(rich.screen.display[38:])
        assert b"8;5;" not in poor.output
        assert poor.output.isascii()
        rich.press("ctrl+z", "left", "up")
        rich.wait_for(r"\b[12] +1\.1e18")
        rich.settle()
        assert "•" not in rich.text
        rich.resize((25, 8))
        rich.wait_for("Make the window")


def test_nothing_is_imported_from_the_folder_that_the_host_is_in(server):
    assert (server.folder / "numpy.py").exists()
    assert "Hint: " in server.run("ann", typed="hint\n").stdout


def test_ctrl_c_ends_a_game_on_a_dumb_terminal(server):
    with server.terminal("dot", env={"TERM": "dumb"}) as dot:
        dot.wait_for("Score: 0")
        dot.press("\x03")
        assert dot.wait(10) == 0


def test_players_give_way_to_the_relay_and_coaches_to_players(server):
    with server.terminal("ann") as ann:
        ann.wait_for("Board size")
        ann.press("enter", "space", "enter")  # a hint, for which the coach's thread starts
        with server.terminal("dot", env={"TERM": "dumb"}) as dot:
            dot.wait_for("Score: 0")
            full_screen, plain = server.players()
            assert niceness(server.process.pid) < niceness(full_screen)
            assert niceness(full_screen) < niceness(plain)  # where the coach thinks in the only thread
            threads = Path(f"/proc/{full_screen}/task")
            assert eventually(
                lambda: ann.settle(0) == 0 and 19 in map(niceness, (task.name for task in threads.iterdir()))
            )
            # Linux may weigh priorities only within a session.
            assert os.getsid(full_screen) == os.getsid(plain)
            assert os.getsid(full_screen) != os.getsid(server.process.pid)


def niceness(thread):
    return os.getpriority(os.PRIO_PROCESS, int(thread))


def test_a_player_whose_process_is_killed_gets_their_terminal_back(server):
    with server.terminal("ann") as ann:
        ann.wait_for("Board size")
        os.kill(*server.players(), signal.SIGKILL)
        ann.wait_for("stopped unexpectedly")
        assert ann.wait(10) == 1
        assert ann.restored
    assert re.search(r"the game of 'ann' .* has stopped: it was killed", server.log)
