"""The host's key, and the keys that a private server admits."""

import json
import os
import re
import tempfile
from functools import lru_cache
from pathlib import Path

import asyncssh

from .limits import ServeError
from .state import log

# A line's options come first, and have no space in them outside quotes.
_AUTHORITY = re.compile(r'\s*(?:(?:[^\s"]|"[^"]*")*,)?cert-authority[,\s]', re.IGNORECASE)


def host_key(path: Path) -> asyncssh.SSHKey:
    """The server's key, made at the first start. Its file appears whole, and only its owner can read it."""
    try:
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(dir=path.parent)  # with mode 600
            with os.fdopen(handle, "wb") as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            Path(draft).replace(path)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise ServeError(f"{path}: {error.strerror}") from None
    except ValueError:
        raise ServeError(f"{path}: not a usable host key") from None


def authorized_keys(path: Path) -> list[asyncssh.SSHAuthorizedKeys]:
    """The usable lines of an OpenSSH `authorized_keys` file."""
    try:
        return _usable_lines(path, path.read_bytes())
    except OSError as error:
        raise ServeError(f"{path}: {error.strerror}") from None


@lru_cache(maxsize=1)  # so that a bad line is logged when the file changes, and not at every login
def _usable_lines(path: Path, data: bytes) -> list[asyncssh.SSHAuthorizedKeys]:
    """A bad line is skipped, as OpenSSH skips it. Given the whole file, asyncssh would refuse all of it."""
    members, skipped = [], []
    for number, line in enumerate(data.decode(json.detect_encoding(data), "replace").splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if _AUTHORITY.match(line):
            skipped.append((number, "cert-authority is not supported"))
            continue
        try:
            members.append(asyncssh.import_authorized_keys(line))
        except ValueError:
            skipped.append((number, "not a public key with valid options"))
    if not members:
        first = " (line {}: {})".format(*skipped[0]) if skipped else ""
        raise ServeError(f"{path}: not a list of public keys{first}")
    for number, why in skipped:
        log.warning("%s, line %d, is skipped: %s", path, number, why)
    return members
