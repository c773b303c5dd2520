"""The command. Each verb imports only what it needs, so that plain mode never loads Textual."""

import io
import os
import sys
from collections.abc import Sequence

from ..game import RecordError, SetupError
from ..game.files import printable
from . import commands
from .errors import UsageError
from .options import parse

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    _prepare_streams()
    try:
        options = parse(arguments)
        status = commands.COMMANDS[options.verb](options)
        sys.stdout.flush()
    except (UsageError, SetupError, RecordError) as error:
        print(f"tui2048: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has gone. Python flushes once more as it exits, and must not complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
