"""Listening, and shutting down."""

import asyncio
import logging
import multiprocessing
import os
import resource
import signal
import socket
import sys
from contextlib import closing, suppress
from pathlib import Path

import asyncssh

from ..club import ClubError
from ..club.database import GAMES, PIPES
from ..club.server_side import ClubServer
from ..storage.players import forget_guests
from ..storage.safe_database import SafeDatabase
from .connection import MAX_KEYS, Connection, accept_any_name
from .keys import authorized_keys, host_key
from .limits import Limits, ServeError
from .load import LoadMeter
from .player_process import forks
from .session import ACCEPTED_VARIABLES
from .state import ServerState, log

_FILES_EACH = 8  # descriptors that one player takes in this process, with some to spare


def serve(folder: Path, host: str, port: int, limits: Limits, members: Path | None = None) -> None:
    """Run until SIGTERM or Ctrl+C. `folder` holds the host key and the databases."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    if members:
        authorized_keys(members)
    key = host_key(folder / "host_key")
    folder, members = folder.resolve(), members and members.absolute()
    _prepare_database(folder / GAMES)
    _allow_enough_files(limits)
    accept_any_name()
    try:
        club = ClubServer(folder)
    except ClubError as error:
        raise ServeError(f"{folder}: {error}") from None
    with closing(club):
        load = LoadMeter(limits.max_slides, club.set_busy)
        asyncio.run(_serve(ServerState(folder, limits, club, load, members), key, host, port))


async def _serve(server: ServerState, key: asyncssh.SSHKey, host: str, port: int) -> None:
    stop = asyncio.Event()
    for ending in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(ending, stop.set)
    listener = await _listen(server, key, host, port)
    _start_fork_server(server.folder / PIPES)
    asyncio.get_running_loop().add_reader(server.club.pipe, _enforce_bans, server)
    public = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
    print(f"Players type:  ssh -p {listener.get_port()} NAME@{public}")
    print(f"Host key:      {key.get_fingerprint()}", flush=True)
    await stop.wait()

    listener.close()
    server.closing = True
    for process in list(server.processes):
        process.end()
    while server.processes:  # a process that is asked to end is killed if it lingers
        await asyncio.sleep(0.05)
    await asyncio.sleep(0.3)  # for the last words to reach the players


def _enforce_bans(server: ServerState) -> None:
    server.club.read_bans()
    for check in list(server.ban_checks):
        check()


async def _listen(server: ServerState, key: asyncssh.SSHKey, host: str, port: int) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Connection(server),
            server_host_keys=[key],
            backlog=server.limits.max_connections,
            encoding=None,
            line_editor=False,
            accept_env=ACCEPTED_VARIABLES,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            compression_algs=["none"],  # a small packet must not unpack into a large one
            encryption_algs="-chacha20*",  # clients prefer it to AES, but in asyncssh it takes far longer
            keepalive_interval=60,
            max_auth_tries=MAX_KEYS,
            # Connection keeps these three limits itself, and says why it refuses.
            login_timeout=0,
            max_startups=None,
            per_source_max_startups=None,
        )
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such address"
        raise ServeError(f"Cannot listen on {host}, port {port}: {reason}.") from None


def _start_fork_server(sockets: Path) -> None:
    """Start it now, so that the first player does not wait for its imports."""
    # Its socket would be in the temporary folder, which systems clean. The path is relative because a
    # socket's can have only about 100 bytes, and multiprocessing has no public way to give such a path.
    os.chdir(sockets)
    vars(multiprocessing.current_process())["_config"]["tempdir"] = os.curdir
    os.environ["PYTHONSAFEPATH"] = "1"  # or it would import from whatever folder the host happens to be in
    forks.set_forkserver_preload([f"{__package__}.preload"])
    warm_up = forks.Process(target=sys.exit)
    warm_up.start()
    warm_up.join()


def _prepare_database(path: Path) -> None:
    database = SafeDatabase(path)
    database.write(forget_guests, None)  # those that a crash left behind
    database.close()
    if database.fault:
        raise ServeError(f"{path}: {database.fault}.")


def _allow_enough_files(limits: Limits) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, 256 + _FILES_EACH * limits.max_connections)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
