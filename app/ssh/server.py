"""Listening, and shutting down."""

import asyncio
import os
import resource
import signal
import socket
from contextlib import closing, suppress
from pathlib import Path

import asyncssh

from ..club import ClubError
from ..club.folder import HOST_KEY
from ..club.service import serving
from .client_terminal import ACCEPTED_VARIABLES
from .connection import MAX_KEYS, Connection, accept_any_name
from .fork_server import ForkServer
from .keys import authorized_keys, host_key
from .limits import Limits
from .load import LoadMeter
from .log import start_logging
from .state import ServerState

_FILES_EACH = 8  # descriptors that one player takes in this process, with some to spare
_FLUSH_SECONDS = 0.3  # for the last line to reach each player


def serve(folder: Path, host: str, port: int, limits: Limits, members: Path | None = None) -> None:
    """Run until SIGTERM or Ctrl+C. It raises `ClubError` or `StorageError` if it cannot start."""
    start_logging()
    # asyncssh works out where `~/.ssh` is, though it reads nothing there, and a service may have no home.
    os.environ.setdefault("HOME", "/nonexistent")
    if members:
        authorized_keys(members)
        members = members.absolute()
    key = host_key(folder / HOST_KEY)
    folder = folder.resolve()
    _allow_enough_files(limits)
    accept_any_name()
    asyncio.run(_serve(folder, host, port, limits, members, key))


async def _serve(
    folder: Path, host: str, port: int, limits: Limits, members: Path | None, key: asyncssh.SSHKey
) -> None:
    stop = _stop_on_signals()
    with closing(_start_fork_server()) as forks:
        async with serving(folder, max_games=limits.max_games) as club:
            load = LoadMeter(limits.max_slides, club.set_load)
            server = ServerState(folder, limits, club, forks, load, members)
            club.on_ban = server.enforce_bans
            listener = await _listen(server, key, host, port)
            if not await asyncio.to_thread(forks.wait_until_ready):
                raise ClubError("The game could not be loaded.")
            _print_address(host, listener.get_port(), key)
            await stop.wait()
            listener.close()
            await _end_games(server)


def _stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGTERM, stop.set)
    loop.add_signal_handler(signal.SIGINT, stop.set)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # `nohup` asks to outlive the terminal
        loop.add_signal_handler(signal.SIGHUP, stop.set)
    return stop


def _start_fork_server() -> ForkServer:
    try:
        return ForkServer()
    except OSError as error:
        raise ClubError(f"Cannot start a process: {error.strerror}.") from None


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
        raise ClubError(f"Cannot listen on {host}, port {port}: {reason}.") from None


def _print_address(host: str, port: int, key: asyncssh.SSHKey) -> None:
    if host in ("", "0.0.0.0", "::"):
        host = socket.gethostname()
    print(f"Players type:  ssh -p {port} NAME@{host}")
    print(f"Host key:      {key.get_fingerprint()}", flush=True)


async def _end_games(server: ServerState) -> None:
    server.closing = True
    for process in server.games:
        process.end()
    while server.games:  # a process that is asked to end is killed if it lingers
        await asyncio.sleep(0.05)
    await asyncio.sleep(_FLUSH_SECONDS)


def _allow_enough_files(limits: Limits) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, 256 + _FILES_EACH * limits.max_connections)
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
