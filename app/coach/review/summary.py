"""A game in a few sentences. None says "you", as the game may be another player's."""

from collections.abc import Sequence

from ...engine import top_tile
from ...language import N_, _, format_count, join_sentences, ngettext
from ..reasons.wording import fill
from ..terms import Kind
from .history import LONG_RUN, History
from .turning_points import TurningPoint

_WHAT_HAPPENED = {
    Kind.CORNER: N_("After {move}, the {tile} was out of its corner."),
    Kind.RETURN: N_("{move} missed a way to bring the {tile} back to its corner."),
    Kind.GAP: N_("After {move}, the home row had a gap."),
    Kind.TRAP: N_("{move} trapped a small tile."),
    Kind.ORDER: N_("After {move}, the large tiles were out of order."),
    Kind.MERGE: N_("{move} missed a better merge."),
    Kind.FORCED: N_("{move} risked forcing the {tile} out of its corner."),
    Kind.RISK: N_("{move} risked losing the game."),
}


def judge(history: History, main: TurningPoint | None, mistakes: Sequence[TurningPoint]) -> tuple[Kind, str]:
    """The kind of mistake to work on, and the game in a line. `mistakes` has the heaviest first."""
    if main:
        if history.end.lost and not history.end.won:
            when = _("The game turned at move {number}.")
        else:
            when = _("Move {number} mattered most.")
        message = join_sentences(when, _(_WHAT_HAPPENED[main.kind]))
        tile = top_tile(main.option.afterstate)
        return main.kind, fill(message, number=format_count(main.number), move=main.played, tile=tile)
    if history.keeps_no_corner:
        return Kind.CORNER, _(
            "Pick a corner, and keep the biggest tile in it. Everything else builds on that."
        )
    if mistakes:
        return mistakes[0].kind, mistakes[0].kind.advice
    if history.moves:
        return Kind.OTHER, _("A clean game: no move stands out as a mistake.")
    return Kind.OTHER, _("There is no move to review yet.")


def praise(history: History) -> str:
    """One thing that went well; empty if nothing was built."""
    run = history.longest_run
    if run >= LONG_RUN:
        message = ngettext(
            "The biggest tile stayed in a corner for {count} move in a row.",
            "The biggest tile stayed in a corner for {count} moves in a row.",
            run,
        )
        return fill(message, count=format_count(run))
    top = history.top_tiles[-1]
    if top > history.top_tiles[0]:
        return fill(_("The biggest tile grew to {tile}."), tile=top)
    return ""
