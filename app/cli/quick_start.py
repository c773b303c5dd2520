"""Loading the full-screen game with no more than it needs."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quick_imports() -> Iterator[None]:
    """Import Textual inside this, in a process that will make no secure connection."""
    # Importing makes no garbage, and looking for some takes a tenth of the start. The app turns it on again.
    gc.disable()
    # asyncio loads OpenSSL if it can: 4 MB and 10 ms. None in `sys.modules` is Python's way to say it cannot.
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules["ssl"] is None:
            del sys.modules["ssl"]
