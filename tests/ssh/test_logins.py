import re
from hashlib import sha256

import asyncssh
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.ssh.hosting import Server, eventually
from tui2048.club import ClubError
from tui2048.ssh.keys import authorized_keys
from tui2048.ssh.limits import Limits


def public_line():
    return asyncssh.generate_private_key("ssh-ed25519").export_public_key().decode().strip()


def is_admitted(members, line):
    return members.validate(asyncssh.import_public_key(line), "127.0.0.1", "127.0.0.1") is not None


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("ssh-ed25519 AAAAcut", "not a public key"),
        ('from="unclosed {key}', "not a public key"),
        ("ann's laptop \\", "not a public key"),
        ('expiry-time="soon" {key}', "not a public key"),
        ("cert-authority {key}", "the option 'cert-authority' is not supported"),
        ('from="a b",Cert-Authority {key}', "the option 'cert-authority' is not supported"),
        ('command="backup" {key}', "the option 'command' is not supported"),
        ("verify-requird {key}", "the option 'verify-requird' is not supported"),
        ('tui2048-fingerprint="SHA256:x" {key}', "the option 'tui2048-fingerprint' is not supported"),
    ],
)
def test_a_bad_line_of_authorized_keys_is_skipped_and_logged_once(tmp_path, caplog, line, why):
    path = tmp_path / "members"
    first, bad, last = (public_line() for _ in range(3))
    path.write_text(f"# members\n{first} no cert-authority here\n\n{line.format(key=bad)}\n{last}\n")
    for _ in range(2):
        members = authorized_keys(path)
        assert is_admitted(members, first)
        assert not is_admitted(members, bad)
        assert is_admitted(members, last)
    [logged] = caplog.messages
    assert f"line 4 is skipped: {why}" in logged


def test_a_file_with_no_usable_line_is_refused(tmp_path):
    (tmp_path / "members").write_text("hello\n")
    with pytest.raises(ClubError, match="not a list of public keys"):
        authorized_keys(tmp_path / "members")


def test_there_is_as_long_to_log_in_as_openssh_gives():
    assert Limits().login_seconds == 120


async def test_a_private_server(tmp_path, monkeypatch):
    """One test, as each server takes seconds to start."""
    members = tmp_path / "members"
    members.write_text(public_line())
    with Server(tmp_path, "--authorized-keys", "members") as server:
        check_that_only_members_are_admitted(server, members)
        check_that_the_twentieth_key_offered_gets_in(server, members)
        await check_that_options_are_obeyed(server, members, monkeypatch)


def check_that_only_members_are_admitted(server, members):
    ann = asyncssh.read_private_key(server.key("ann"))
    members.write_bytes(b"\xef\xbb\xbf" + ann.export_public_key().replace(b"\n", b"\r\n"))
    assert "Score" in server.run("ann").stdout
    assert f"arrived 'ann' ({ann.get_fingerprint()})" in server.log
    for stranger in ("bob", None):
        done = server.run(stranger)
        assert "private" in done.stderr
        assert "Permission denied" in done.stderr
        assert done.stdout == ""
    assert eventually(lambda: server.log.count("did not sign with a key that is admitted") == 2)
    with members.open("a") as file:
        file.write(server.key("bob").with_suffix(".key.pub").read_text())
    assert "Score" in server.run("bob").stdout


def check_that_the_twentieth_key_offered_gets_in(server, members):
    keys = [server.key(f"key{number}") for number in range(20)]
    members.write_text('from="unclosed\n' + keys[-1].with_suffix(".key.pub").read_text())
    offered = [part for key in keys[1:] for part in ("-i", str(key))]
    assert "Score" in server.run("key0", *offered).stdout
    assert server.log.count("line 1 is skipped") == 1


async def check_that_options_are_obeyed(server, members, monkeypatch):
    touched, with_pin = 0x01, 0x04
    for options, flags, admitted in [
        ("", touched, True),
        ("", 0, False),
        ("no-touch-required", 0, True),
        ("verify-required", touched, False),
        ("verify-required", touched | with_pin, True),
        ('from="192.0.2.1"', touched, False),
        ('expiry-time="20200101"', touched, False),
    ]:
        key = mock_security_key(monkeypatch, flags)
        members.write_text(f"{options} {key.export_public_key().decode()}")
        assert await logs_in(server, key) == admitted, (options, flags)


def mock_security_key(monkeypatch, flags):
    """A key whose device reports these flags when it signs."""
    secret = Ed25519PrivateKey.generate()

    def sign(data, application, *_):
        signed = sha256(application.encode()).digest() + bytes([flags, 0, 0, 0, 1]) + sha256(data).digest()
        return flags, 1, secret.sign(signed), data

    monkeypatch.setattr(
        "asyncssh.sk_eddsa.sk_enroll", lambda *_: (secret.public_key().public_bytes_raw(), b"1")
    )
    monkeypatch.setattr("asyncssh.sk_eddsa.sk_sign", sign)
    return asyncssh.generate_private_key("sk-ssh-ed25519@openssh.com")


async def logs_in(server, key):
    try:
        async with server.connect("ann", client_keys=[key]):
            return True
    except asyncssh.PermissionDenied:
        return False


def test_a_client_with_no_algorithm_in_common_is_logged_with_the_cause(server):
    assert "no matching host key type" in server.run("ann", "-o", "HostKeyAlgorithms=rsa-sha2-512").stderr
    assert eventually(lambda: re.search(r"refused 127.0.0.1: .*server host key", server.log))
    server.run("ann", "-c", "chacha20-poly1305@openssh.com")
    assert eventually(lambda: "refused 127.0.0.1: No matching encryption algorithm" in server.log)


@pytest.mark.parametrize(
    ("name", "shown"), [("ann🙂", "ann🙂#"), ("\u05d01", "\u05d01#"), ("a\u202eb", "ab#")]
)
def test_a_name_that_asyncssh_would_refuse_gets_in(server, name, shown):
    assert f"club, {shown}" in server.run("ann", name=name).stderr


@pytest.mark.parametrize("name", ["x" * 2000, "caf\udce9"], ids=["long", "latin-1"])
def test_a_name_that_cannot_be_read_gets_a_clear_line(server, name):
    assert "too long, or is not UTF-8" in server.run("ann", name=name).stderr
    assert eventually(lambda: "refused 127.0.0.1: That user name" in server.log)


def test_a_typed_size_report_does_not_pass_the_limits(server):
    with server.terminal("sly") as sly:
        sly.wait_for("Board size")
        sly.press("enter")
        sly.wait_for("MOVES")
        sly.press("\x1b[48;300;900;3000;9000t", "left", "up", "right", "down")
        with server.store("sly") as store:
            assert eventually(lambda: sly.settle(0.2) == 0 and store.last_played().state.moves)
        places = [tuple(map(int, place)) for place in re.findall(rb"\x1b\[(\d+);(\d+)H", sly.output)]
        assert places
        assert max(row for row, column in places) <= 24
        assert max(column for row, column in places) <= 80
