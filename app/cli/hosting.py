"""The verbs for the host of a server."""

import argparse
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from ..engine.rules import quote
from ..ssh.limits import Limits, ServeError
from ..storage import default_path
from .errors import UsageError


def add_verbs(verb: Callable[[str, str], argparse.ArgumentParser]) -> None:
    """`verb` makes a verb's parser from its name and its purpose."""
    parser = verb("serve", "host the game over SSH")
    add = parser.add_argument
    add("--host", metavar="H", default="127.0.0.1", help="the address to listen on (default 127.0.0.1)")
    add("--port", metavar="P", type=_between(0, 65535), default=2048, help="the port (default 2048)")
    add("--authorized-keys", metavar="FILE", type=Path, help="admit only these keys, and no guests")
    add = parser.add_argument_group("limits").add_argument
    for name, purpose in Limits.purposes().items():
        option, default = f"--{name.replace('_', '-')}", getattr(Limits, name)
        add(option, metavar="N", type=_between(1, 10**9), default=default, help=purpose)


def serve(options: argparse.Namespace) -> int:
    if sys.platform == "win32":
        raise UsageError("serve needs a Unix host, such as Linux or macOS.")
    if not find_spec("asyncssh"):
        raise UsageError("serve needs the extra tui2048[ssh]. In the project's folder: pip install '.[ssh]'")
    from ..ssh import server

    limits = Limits(**{name: getattr(options, name) for name in Limits.purposes()})
    try:
        server.serve(
            default_path().parent / "server", options.host, options.port, limits, options.authorized_keys
        )
    except ServeError as error:
        raise UsageError(str(error)) from None
    return 0


COMMANDS: dict[str | None, Callable[[argparse.Namespace], int]] = {"serve": serve}


def _between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number from {least} to {most:,}.")
        return int(text)

    return read
