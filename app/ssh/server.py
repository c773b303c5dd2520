"""Listening, and shutting down."""

import asyncio
import logging
import os
import resource
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

import asyncssh

from ..storage.players import forget_guests
from ..storage.safe_database import SafeDatabase
from .club import Club, log
from .door import Door
from .keys import authorized_keys, host_key
from .limits import Limits, ServeError
from .seat import forks
from .visit import ACCEPTED_VARIABLES

_FILES_EACH = 8  # descriptors that one player takes in this process, with some to spare


def serve(folder: Path, host: str, port: int, limits: Limits, members: Path | None = None) -> None:
    """Run until SIGTERM or Ctrl+C. `folder` holds the host key and the players' database."""
    if members:
        authorized_keys(members)
    key = host_key(folder / "host_key")
    club = Club(folder.resolve() / "games.db", limits, members)
    _prepare_database(club.database)
    _allow_enough_files(limits)
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    asyncio.run(_serve(club, key, host, port))


async def _serve(club: Club, key: asyncssh.SSHKey, host: str, port: int) -> None:
    stop = asyncio.Event()
    for ending in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(ending, stop.set)
    listener = await _listen(club, key, host, port)
    _start_fork_server()
    public = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
    print(f"Players type:  ssh -p {listener.get_port()} NAME@{public}")
    print(f"Host key:      {key.get_fingerprint()}", flush=True)
    await stop.wait()

    listener.close()
    club.closing = True
    for seat in list(club.seats):
        seat.end()
    while club.seats:  # a seat that is asked to end is killed if it lingers
        await asyncio.sleep(0.05)
    await asyncio.sleep(0.3)  # for the last words to reach the players


async def _listen(club: Club, key: asyncssh.SSHKey, host: str, port: int) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Door(club),
            server_host_keys=[key],
            backlog=club.limits.max_connections,
            encoding=None,
            line_editor=False,
            accept_env=ACCEPTED_VARIABLES,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            compression_algs=["none"],  # a small packet must not unpack into a large one
            keepalive_interval=60,
            # Door keeps these three limits itself, and says why it refuses.
            login_timeout=0,
            max_startups=None,
            per_source_max_startups=None,
        )
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such address"
        raise ServeError(f"Cannot listen on {host}, port {port}: {reason}.") from None


def _start_fork_server() -> None:
    """Now, so that the first player does not wait for its imports."""
    os.environ["PYTHONSAFEPATH"] = "1"  # or it would import from whatever folder the host happens to be in
    top = __name__.partition(".")[0]
    forks.set_forkserver_preload([f"{top}.ssh.preload", f"{top}.ssh.child", f"{top}.cli"])
    warm_up = forks.Process(target=sys.exit)
    warm_up.start()
    warm_up.join()


def _prepare_database(path: Path) -> None:
    guard = SafeDatabase(path)
    guard.write(forget_guests, None)  # those that a crash left behind
    guard.close()
    if guard.fault:
        raise ServeError(f"{path}: {guard.fault}.")


def _allow_enough_files(limits: Limits) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, 256 + _FILES_EACH * limits.max_connections)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
