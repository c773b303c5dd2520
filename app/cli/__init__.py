"""The command. Each verb imports only what it needs, so that plain mode never loads Textual."""

import sys
from collections.abc import Sequence

from ..game import RecordError, SetupError
from ..game.files import printable
from . import commands, streams
from .errors import UsageError
from .options import parse

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    streams.prepare()
    try:
        options = parse(arguments)
        status = commands.COMMANDS[options.verb](options)
        sys.stdout.flush()
    except (UsageError, SetupError, RecordError) as error:
        print(f"tui2048: {printable(str(error))}", file=sys.stderr)
        return 2
    except OSError as error:
        if not streams.is_closed_pipe(error):
            raise
        streams.discard_output()
        return 0
    except KeyboardInterrupt:
        return 130
    return status
