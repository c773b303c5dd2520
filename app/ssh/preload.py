"""What the fork server does once, so that players share the memory and none waits for an import."""

import asyncio
import gc
import importlib
import pkgutil
from contextlib import suppress
from types import ModuleType

from .. import coach, learning, plain, tui
from ..coach.loading import CoachMissingError, load_coach
from ..engine import Mode, Rules, State
from ..game import Setup
from ..storage import Store
from .log import log, start_logging


def load() -> None:
    try:
        load_coach()
    except CoachMissingError as error:
        start_logging()
        log.warning("%s", error)
    else:
        _load_networks()
    for package in (learning, plain, tui):
        _import_all(package)
    _warm_caches()
    gc.collect()
    gc.freeze()  # or each child's first collection would copy every page


def _load_networks() -> None:
    for side in (3, 4):
        rules = Rules(Mode.CLASSIC, side, side)
        coach.best_move(State.start(rules, 0).grid, rules)


def _import_all(package: ModuleType) -> None:
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        with suppress(ImportError, RuntimeError):  # as those raise that need a numpy which does not load
            importlib.import_module(module.name)


def _warm_caches() -> None:
    """Play a few moves with no screen, to fill the caches that each player would otherwise fill alone."""
    from textual.pilot import Pilot

    from ..tui.app import GameApp

    async def play(pilot: Pilot[object]) -> None:
        await pilot.press("left", "down", "right", "up")
        pilot.app.exit()

    app = GameApp(Store(None), Setup(Rules(Mode.CLASSIC, 4, 4)))
    asyncio.run(app.run_async(headless=True, auto_pilot=play))
