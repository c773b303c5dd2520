"""Imported once by the fork server, so that players share these pages and none waits for an import."""

import asyncio
import gc
import importlib
import os
import pkgutil
from typing import TYPE_CHECKING

from ..engine import Mode, Rules, State
from ..game import Setup
from ..storage import Store

if TYPE_CHECKING:
    from textual.pilot import Pilot


def _load() -> None:
    """Import all that a player may need."""
    from .. import tui
    from ..coach.hint import hint

    # multiprocessing runs the command's script again in each child, and that imports `cli`.
    for name in (".child", "..cli", "multiprocessing.popen_forkserver"):
        importlib.import_module(name, __package__)
    for module in pkgutil.walk_packages(tui.__path__, f"{tui.__name__}."):
        importlib.import_module(module.name)
    for side in (3, 4):  # a first hint loads a network
        rules = Rules(Mode.CLASSIC, side, side)
        hint(State.start(rules, 0).grid, rules)


def _warm_caches() -> None:
    """Play a few moves with no screen, to fill the caches that each player would otherwise fill alone."""
    from ..tui.app import GameApp

    async def play(pilot: "Pilot[object]") -> None:
        await pilot.press("left", "down", "right", "up")
        pilot.app.exit()

    app = GameApp(Store(None), Setup(Rules(Mode.CLASSIC, 4, 4)))
    asyncio.run(app.run_async(headless=True, auto_pilot=play))


# One session for all the players, away from the host's terminal. Linux can share the processor equally
# between sessions, and with one each, a coach's low priority would count only against its own player.
os.setsid()
# The host's own preferences are not the players', and Textual reads them as it is imported.
for name in [name for name in os.environ if name.startswith("TEXTUAL")]:
    del os.environ[name]
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the coach has no use for threads, which a fork would lose
_load()
_warm_caches()
gc.collect()
gc.freeze()  # or each child's first collection would copy every page
