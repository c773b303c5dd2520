"""What the fork server does once, so that players share the memory and none waits for an import."""

import asyncio
import gc
import importlib
import pkgutil
from contextlib import suppress

from rich.cells import cell_len
from rich.text import Text

from .. import coach, learning, plain, tui
from ..coach.loading import CoachMissingError, load_coach
from ..engine import Mode, Rules, State
from ..game.launch import Resume
from ..storage import Player, Store
from .log import log, start_logging


def load() -> None:
    try:
        load_coach()
    except CoachMissingError as error:
        start_logging()
        log.warning("%s", error)
    else:
        _load_networks()
    _import_all()
    _warm_caches()
    gc.collect()
    gc.freeze()  # or each child's first collection would copy every page


def _load_networks() -> None:
    for side in (3, 4):
        rules = Rules(Mode.CLASSIC, side, side)
        coach.best_move(State.start(rules, 0).grid, rules)


def _import_all() -> None:
    names = ["numpy.random", "textual.scrollbar"]  # their own packages import these only at the first use
    for package in (coach, learning, plain, tui):
        modules = pkgutil.walk_packages(package.__path__, f"{package.__name__}.", onerror=lambda _name: None)
        names += [module.name for module in modules if ".training" not in module.name]
    for name in names:
        with suppress(ImportError, RuntimeError):  # as those raise that need a numpy which does not load
            importlib.import_module(name)


def _warm_caches() -> None:
    """Start a game with no screen, to fill the caches that each player would otherwise fill alone."""
    from textual.pilot import Pilot

    from ..tui.app import GameApp
    from ..tui.theme.appearance import Appearance

    async def play(pilot: Pilot[object]) -> None:
        await pilot.press("enter", "left", "down", "right", "up")
        pilot.app.exit()

    cell_len("\N{CJK UNIFIED IDEOGRAPH-4E2D}")  # which loads the table of widths
    Text.from_markup(":")  # and that of emoji, as the heading of any DataTable would
    store = Store(None, Player("nobody"))
    store.remember(animation=False)
    asyncio.run(GameApp(store, Resume(), Appearance()).run_async(headless=True, auto_pilot=play))
