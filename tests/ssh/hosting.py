"""A real server on loopback, and clients for it."""

import os
import re
import subprocess
import time
from pathlib import Path

import asyncssh

from tests.helpers import COMMAND, command
from tests.terminal import Terminal
from tui2048.storage import Player, Store


class Server:
    def __init__(self, folder, *options, env=None, program=(COMMAND,)):
        self.folder = Path(folder)
        self.key_folder = self.folder
        self.environment = os.environ | {"XDG_DATA_HOME": str(folder), "HOME": str(folder)}
        self._log = self.folder / "server.log"
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*program, "serve", "--port", "0", *map(str, options)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=folder,
                env=self.environment | (env or {}),
            )
        self.banner = self.process.stdout.readline() + self.process.stdout.readline()
        assert self.banner, self.log
        self.port = int(re.search(r"ssh -p (\d+) NAME@127.0.0.1", self.banner)[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(20)
        self.process.stdout.close()

    @property
    def log(self):
        return self._log.read_text()

    @property
    def data(self):
        return next(self.folder.rglob("tui2048/server"))

    def key(self, name):
        path = self.key_folder / f"{name}.key"
        if not path.exists():
            key = asyncssh.generate_private_key("ssh-ed25519")
            key.write_private_key(path)
            key.write_public_key(f"{path}.pub")
            path.chmod(0o600)
        return path

    def store(self, name):
        fingerprint = asyncssh.read_private_key(self.key(name)).get_fingerprint()
        return Store(self.data / "games.db", Player(fingerprint, name))

    def club(self, *arguments):
        """The host's command."""
        return command("club", *arguments, env=self.environment)

    def ssh(self, key, *options, name=None):
        """OpenSSH's command line, with none of the real user's keys or settings."""
        identity = ["-i", str(self.key(key))] if key else ["-o", "PubkeyAuthentication=no"]
        settings = [
            "StrictHostKeyChecking=no",
            "UserKnownHostsFile=/dev/null",
            "IdentitiesOnly=yes",
            "IdentityAgent=none",
        ]
        return [
            *("ssh", "-F", "/dev/null", "-p", str(self.port), "-l", name or key or "nobody", *identity),
            *(part for setting in settings for part in ("-o", setting)),
            *options,
            "127.0.0.1",
        ]

    def run(self, key, *options, typed="", then=(), name=None):
        line = [*self.ssh(key, "-T", *options, name=name), *then]
        return subprocess.run(line, input=typed, capture_output=True, text=True, timeout=60)

    def terminal(self, key, *options, **terminal):
        return Terminal(self.ssh(key, *options), **terminal)

    def connect(self, key, **options):
        """With asyncssh's client."""
        options = {
            "username": key,
            "client_keys": [self.key(key)],
            "agent_path": None,
            "config": None,
        } | options
        return asyncssh.connect("127.0.0.1", self.port, known_hosts=None, **options)

    def processes(self, parent=None):
        """The server's process and all its descendants."""
        parent = parent or self.process.pid
        return [parent, *(pid for child in _children(parent) for pid in self.processes(child))]

    def fork_server(self):
        [pid] = _children(self.process.pid)
        return pid

    def players(self):
        """The players' processes, in the order of their arrival."""
        return _children(self.fork_server())


def _children(pid):
    try:
        return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    except OSError:
        return []


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
    except OSError:
        return False


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()
