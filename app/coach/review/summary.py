"""A game in a few sentences: its main cause, a habit to work on, and something that went well.

None says "you", as the game may be another player's.
"""

from collections.abc import Sequence
from itertools import groupby

from ...engine import top_tile
from ...language import N_, _, format_count, ngettext
from ..home import corner_tile, home_is_clear, home_of
from ..reasons.wording import fill, format_percent
from ..terms import Kind, Style
from .history import LOST_FOR, History
from .turning_points import TurningPoint

WELL_KEPT = 0.85  # the share of moves with the corner kept that earns praise
LONG_RUN = 40  # and the number of them in a row
SELDOM_KEPT = 0.5  # under this share, and with no long run, the player has no corner yet
EARLIER_CAUSE = 0.4  # a risk yields to another mistake with this share of its weight

_CORNER_KINDS = (Kind.CORNER, Kind.RETURN)

_VERDICTS = {
    Kind.CORNER: N_("Move {number} mattered most: it left the {tile} out of its corner."),
    Kind.RETURN: N_("Move {number} mattered most: it missed a way into the corner."),
    Kind.GAP: N_("Move {number} mattered most: it left a gap in the home row."),
    Kind.TRAP: N_("Move {number} mattered most: it trapped a small tile."),
    Kind.ORDER: N_("Move {number} mattered most: it broke the order of the large tiles."),
    Kind.MERGE: N_("Move {number} mattered most: it missed a better merge."),
    Kind.FORCED: N_("Move {number} mattered most: it risked a forced move out of the corner."),
    Kind.RISK: N_("Move {number} mattered most: it put the game at risk."),
    Kind.OTHER: N_("Move {number} mattered most: there was a better one."),
}


def main_mistake(mistakes: Sequence[TurningPoint], history: History) -> TurningPoint | None:
    """The mistake that stands for the game: the heaviest with a reason. `mistakes` has the heaviest first.

    For a player who keeps no corner, nothing else is worth learning first. A last risk is mostly the end of
    a longer story, and one undo removes it, so it yields to an earlier cause that weighs nearly as much.
    """
    if _keeps_no_corner(history):
        for mistake in mistakes:
            if mistake.kind in _CORNER_KINDS:
                return mistake
    explained = [mistake for mistake in mistakes if mistake.kind is not Kind.OTHER]
    if not explained:
        return mistakes[0] if mistakes else None
    for mistake in explained:
        if mistake.kind is not Kind.RISK and mistake.weight >= EARLIER_CAUSE * explained[0].weight:
            return mistake
    return explained[0]


def verdict(main: TurningPoint | None, history: History) -> str:
    """The game in one line."""
    if not history.moves:
        return _("There is no move to review yet.")
    if main is None:
        return _("A clean game: no move stands out as a mistake.")
    tile = top_tile(main.option.afterstate)
    return fill(_(_VERDICTS[main.kind]), number=format_count(main.number), tile=tile)


def habit(main: TurningPoint | None, history: History) -> str:
    """Advice on the main mistake's kind, made particular where the game shows more."""
    if main is None:
        return ""
    if main.kind in _CORNER_KINDS and _keeps_no_corner(history):
        return _("The top tile was seldom in a corner. Pick one corner, and keep it there.")
    if main.kind is Kind.CORNER:
        return _corner_habit(main) or main.kind.advice
    return main.kind.advice


def _corner_habit(mistake: TurningPoint) -> str:
    home = home_of(mistake.grid)
    if mistake.played in (home.wall, home.inward) or not home_is_clear(mistake.grid, home):
        return ""
    if mistake.played != home.outward:
        message = _("{move} leads away from the home row. Prefer {wall} and {inward}, and keep it for last.")
    elif home.is_full(mistake.grid):
        message = _("Avoid {move} while two tiles of the home row can merge. Merge them with {inward}.")
    else:
        message = _("Avoid {move} while the home row has a gap. Fill the row first.")
    return fill(message, move=mistake.played, wall=home.wall, inward=home.inward)


def praise(main: TurningPoint | None, history: History) -> str:
    """The best thing that is true of the game and does not deny its verdict; empty if nothing was built."""
    about_corner = main is not None and main.kind in (*_CORNER_KINDS, Kind.FORCED)
    least = corner_tile(history.rules)
    share = history.corner_share
    if share is not None and share >= WELL_KEPT and not about_corner:
        message = _("From {tile} up, the top tile was in a corner for {share} of the moves.")
        return fill(message, tile=least, share=format_percent(share))

    if position := _corner_won_back(history):
        message = _("The {tile} won a corner back at move {number}.")
        return fill(message, tile=history.top_tiles[position], number=format_count(position))

    top = history.top_tiles[-1]
    run = _longest_run(history)
    if run >= LONG_RUN and top >= least:
        message = ngettext(
            "The top tile stayed in a corner for {count} move in a row.",
            "The top tile stayed in a corner for {count} moves in a row.",
            run,
        )
        return fill(message, count=format_count(run))
    if top > history.top_tiles[0]:
        return fill(_("The game built its way up to {tile}."), tile=top)
    return ""


def _corner_won_back(history: History) -> int | None:
    """The last position in which a lost corner was won back, and then kept."""
    for number in reversed(history.numbers):
        if history.lost_corner(number):
            back = number + history.absence(number)
            if sum(history.cornered[back : back + LOST_FOR]) == LOST_FOR:
                return back
    return None


def _keeps_no_corner(history: History) -> bool:
    share = history.corner_share
    if history.style != Style.CORNER or share is None:
        return False
    return share < SELDOM_KEPT and _longest_run(history) < LONG_RUN


def _longest_run(history: History) -> int:
    """The most moves in a row after which the top tile was in a corner."""
    runs = [len(list(run)) for in_corner, run in groupby(history.cornered[1:]) if in_corner]
    return max(runs, default=0)
