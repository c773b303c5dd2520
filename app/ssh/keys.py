"""The host's key, and the keys that a private server admits."""

import json
import os
import tempfile
from pathlib import Path

import asyncssh

from .limits import ServeError


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made once. It appears whole or not at all, and is never readable by anyone else."""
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


def authorized_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        data = path.read_bytes()
        return asyncssh.import_authorized_keys(data.decode(json.detect_encoding(data), "replace"))
    except OSError as error:
        raise ServeError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise ServeError(f"{path}: not a list of public keys ({error})") from None
