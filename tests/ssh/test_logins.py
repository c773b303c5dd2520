import re

import asyncssh
import pytest

from tests.ssh.hosting import Server, eventually
from tui2048.ssh.keys import authorized_keys
from tui2048.ssh.limits import Limits, ServeError


def public_line():
    return asyncssh.generate_private_key("ssh-ed25519").export_public_key().decode().strip()


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("ssh-ed25519 AAAAcut", "not a public key"),
        ('from="unclosed {key}', "not a public key"),
        ("ann's laptop \\", "not a public key"),
        ('expiry-time="soon" {key}', "not a public key"),
        ("cert-authority {key}", "cert-authority is not supported"),
        ('principals="a b",cert-authority {key}', "cert-authority is not supported"),
    ],
)
def test_a_bad_line_of_authorized_keys_is_skipped_and_logged_once(tmp_path, caplog, line, why):
    path = tmp_path / "members"
    bad = line.format(key=public_line())
    path.write_text(f"# members\n{public_line()} no cert-authority here\n\n{bad}\n{public_line()}\n")
    assert [len(authorized_keys(path)) for _ in range(2)] == [2, 2]
    (logged,) = caplog.messages
    assert f"line 4, is skipped: {why}" in logged


def test_a_file_with_no_usable_line_is_refused(tmp_path):
    (tmp_path / "members").write_text("hello\n")
    with pytest.raises(ServeError, match="not a list of public keys"):
        authorized_keys(tmp_path / "members")


def test_there_is_as_long_to_log_in_as_openssh_gives():
    assert Limits().login_seconds == 120


def test_a_member_whose_key_is_the_twentieth_offered_gets_in(tmp_path):
    (tmp_path / "members").write_text(public_line())
    with Server(tmp_path, "--authorized-keys", "members") as server:
        keys = [server.key(f"key{number}") for number in range(20)]
        (tmp_path / "members").write_text('from="unclosed\n' + (tmp_path / "key19.key.pub").read_text())
        offered = [part for key in keys[1:] for part in ("-i", str(key))]
        assert "Score" in server.run("key0", *offered).stdout
        assert server.log.count("line 1, is skipped") == 1


@pytest.mark.parametrize(
    ("name", "shown"), [("ann🙂", "ann🙂#"), ("\u05d01", "\u05d01#"), ("a\u202eb", "ab#")]
)
def test_a_name_that_asyncssh_would_refuse_gets_in(server, name, shown):
    assert f"club, {shown}" in server.run("ann", name=name).stderr


@pytest.mark.parametrize("name", ["x" * 2000, "caf\udce9"], ids=["long", "latin-1"])
def test_a_name_that_cannot_be_read_gets_a_clear_line(server, name):
    assert "too long, or is not UTF-8" in server.run("ann", name=name).stderr


def test_a_typed_size_report_does_not_pass_the_limits(server):
    with server.terminal("sly") as sly:
        sly.wait_for("Board size")
        sly.press("enter")
        sly.wait_for("MOVES")
        sly.press("\x1b[48;300;900;3000;9000t", "left", "up", "right", "down")
        with server.store("sly") as store:
            assert eventually(lambda: sly.settle(0.2) == 0 and store.last_played().state.moves)
        places = [tuple(map(int, it)) for it in re.findall(rb"\x1b\[(\d+);(\d+)H", sly.output)]
        assert places
        assert all(row <= 24 and column <= 80 for row, column in places)
