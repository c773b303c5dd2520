"""The coach's functions, each imported when it is first used.

The coach needs numpy, which takes a tenth of a second: use these names only inside `coach_thread.think`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..coach.compare import compare as compare
    from ..coach.hint import hint as hint
    from ..coach.hint import quick_move as quick_move
    from ..coach.review import review as review
else:
    _MODULES = {"compare": "compare", "hint": "hint", "quick_move": "hint", "review": "review"}

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"..coach.{_MODULES[name]}", __package__), name)
