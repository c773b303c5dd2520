"""The command. Each verb imports only what it needs, so that plain mode never loads Textual."""

import errno
import sys
from collections.abc import Sequence

from ..coach.loading import CoachMissingError
from ..game import SetupError
from ..game.files import printable
from ..storage import StorageError, default_path
from . import hosting, playing, reports, streams
from .errors import UsageError
from .options import parse

__all__ = ["main"]

_COMMANDS = {
    None: playing.play,
    "learn": playing.play,
    "practice": playing.play,
    "analyse": reports.analyse,
    "review": reports.review,
    "replay": reports.replay,
    "scores": reports.scores,
    "export": reports.export,
    "backup": reports.backup,
    "restore": reports.restore,
    **hosting.COMMANDS,
}
_REFUSED = 2
_INTERRUPTED = 130  # as a shell reports SIGINT
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    streams.prepare()
    try:
        options = parse(arguments)
        status = _COMMANDS[options.verb](options)
        sys.stdout.flush()
    except (UsageError, SetupError, CoachMissingError) as error:
        return _refuse(str(error))
    except StorageError as error:
        return _refuse(f"{default_path()}: {error}.")
    except OSError as error:
        if streams.is_closed_pipe(error):
            streams.discard_output()
            return 0
        if error.errno in _NO_ROOM:
            streams.discard_output()
            return _refuse(f"The output is incomplete: {error.strerror}.")
        raise
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _refuse(message: str) -> int:
    print(f"tui2048: {printable(message)}", file=sys.stderr)
    return _REFUSED
