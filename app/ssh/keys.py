"""The host's key, and the keys that a private server admits."""

import re
from functools import lru_cache
from pathlib import Path

import asyncssh

from ..club import ClubError
from ..club.folder import write_private_file
from ..engine.text import decode
from .log import log

FINGERPRINT_OPTION = "tui2048-fingerprint"
"""Added to each member's line, because asyncssh tells a key's options after a login, but not the key."""

# asyncssh obeys the first two rows. The others are about things that no player can do anyway.
_OBEYED_OPTIONS = {
    *("from", "expiry-time", "restrict", "pty", "environment"),
    *("touch-required", "verify-required"),
    *("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc"),
    *("permitopen", "permitlisten", "tunnel"),
}
_QUOTED = r'"(?:\\"|[^"])*+"'
_OPTIONS_AND_KEY = re.compile(rf'((?:[^\s"]|{_QUOTED})++)\s+(.*)')


class _UnusableLineError(Exception):
    """A line of `authorized_keys` must be skipped. The message says why."""


def host_key(path: Path) -> asyncssh.SSHKey:
    """The server's key, which is made at the first start."""
    try:
        if not path.exists():
            write_private_file(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise ClubError(f"{path}: {error.strerror}") from None
    except ValueError:
        raise ClubError(
            f"{path} is not a usable host key. Copy it from a backup, or delete it to get a new one, "
            "of which each player's ssh will warn."
        ) from None


def authorized_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    """The usable lines of an OpenSSH `authorized_keys` file."""
    try:
        return _parse(path, path.read_bytes())
    except OSError as error:
        raise ClubError(f"{path}: {error.strerror}") from None


@lru_cache(maxsize=1)  # so that a bad line is logged when the file changes, and not at every login
def _parse(path: Path, data: bytes) -> asyncssh.SSHAuthorizedKeys:
    """Skip a bad line, as OpenSSH does. Given the whole file, asyncssh would refuse all of it."""
    members = []
    skipped = []
    for number, line in enumerate(decode(data).splitlines(), 1):
        line = line.strip()
        if not line or line.startswith("#"):
            continue
        try:
            members.append(_with_fingerprint(line))
        except _UnusableLineError as error:
            skipped.append(f"line {number} is skipped: {error}")
    if not members:
        raise ClubError("; ".join([f"{path}: not a list of public keys", *skipped[:1]]))
    for problem in skipped:
        log.warning("%s: %s", path, problem)
    return asyncssh.import_authorized_keys("\n".join(members))


def _with_fingerprint(line: str) -> str:
    """A member's line, checked, and with the key's fingerprint among its options."""
    try:
        options, key = _split(line)
        asyncssh.import_authorized_keys(line)  # which checks the options' values
    except ValueError:
        raise _UnusableLineError("not a public key with valid options") from None
    for option in filter(None, re.sub(_QUOTED, "", options).split(",")):
        name = option.partition("=")[0].lower()
        if name.removeprefix("no-") not in _OBEYED_OPTIONS:
            raise _UnusableLineError(f"the option {name!r} is not supported")
    separator = "," if options else " "
    return f'{FINGERPRINT_OPTION}="{key.get_fingerprint()}"{separator}{line}'


def _split(line: str) -> tuple[str, asyncssh.SSHKey]:
    """A line's options, which may be none, and its key."""
    try:
        return "", asyncssh.import_public_key(line)
    except ValueError:
        parts = _OPTIONS_AND_KEY.fullmatch(line)
        if not parts:
            raise
        return parts[1], asyncssh.import_public_key(parts[2])
