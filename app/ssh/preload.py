"""Imported once by the fork server, so that players share these pages and none waits for an import."""

import gc
import importlib
import os
import pkgutil

# The host's own preferences are not the players', and Textual reads them as it is imported.
for name in [name for name in os.environ if name.startswith("TEXTUAL")]:
    del os.environ[name]
os.environ["OPENBLAS_NUM_THREADS"] = (
    "1"  # the coach has no use for its threads, and they do not survive a fork
)


def _load() -> None:
    from .. import tui
    from ..coach.hint import hint
    from ..engine import Mode, Rules, State

    for module in pkgutil.walk_packages(tui.__path__, f"{tui.__name__}."):
        importlib.import_module(module.name)
    for side in (3, 4):  # a first hint loads a network
        rules = Rules(Mode.CLASSIC, side, side)
        hint(State.start(rules, 0).grid, rules)
    gc.collect()
    gc.freeze()  # or each child's first collection would copy every page


_load()
