"""Screens turn keys into calls on the game, and answer the app with messages and typed results.

`screens.SetupScreen` imports `setup.py` when it is first used, so that no screen delays the start.
"""

import re
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .analyse import AnalyseScreen as AnalyseScreen
    from .compare import CompareScreen as CompareScreen
    from .ending import EndingScreen as EndingScreen
    from .games import GamesScreen as GamesScreen
    from .help import HelpScreen as HelpScreen
    from .learn import LearnScreen as LearnScreen
    from .online import OnlineScreen as OnlineScreen
    from .practice import PracticeScreen as PracticeScreen
    from .replay import ReplayScreen as ReplayScreen
    from .review import ReviewScreen as ReviewScreen
    from .setup import SetupScreen as SetupScreen
    from .wait import WaitScreen as WaitScreen
else:

    def __getattr__(name: str) -> type:
        if not (match := re.fullmatch(r"([A-Z][a-z]+)Screen", name)):
            raise AttributeError(name)
        return getattr(import_module(f".{match[1].lower()}", __name__), name)
