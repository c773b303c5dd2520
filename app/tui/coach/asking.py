"""Questions to the coach, which are answered in another thread, or else raise `CoachMissingError`.

The coach needs numpy, which takes a tenth of a second to import. So it is imported there too.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...coach.loading import CoachMissingError, load_coach
from ...coach.terms import Style
from ...engine import State
from ...game import Game
from ..worker import Report, think, think_long

if TYPE_CHECKING:
    from ...coach.compare import Comparison
    from ...coach.hint import Hint
    from ...coach.review import Review


async def why_no_coach() -> str:
    """Why the coach cannot run here, if it cannot. Ask before marking a game as helped by it."""
    try:
        await think(load_coach)
    except CoachMissingError as error:
        return str(error)
    return ""


async def ask_hint(state: State, style: Style) -> Hint | None:
    def job() -> Hint | None:
        load_coach()
        from ...coach.hint import hint

        return hint(state.grid, state.rules, style)

    return await think(job)


async def ask_comparison(state: State, style: Style) -> Comparison:
    def job() -> Comparison:
        load_coach()
        from ...coach.compare import compare

        return compare(state.grid, state.rules, style)

    return await think(job)


async def ask_review(game: Game, style: Style, report: Report | None = None) -> Review:
    """Ask from a Textual worker: the review stops when that is cancelled."""
    start = game.timeline.start
    moves = game.directions

    def job(progress: Report) -> Review:
        load_coach()
        from ...coach.review import review

        return review(start, moves, style=style, progress=progress)

    return await think_long(job, report)
