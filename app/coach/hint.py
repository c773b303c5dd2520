"""The move to make next, with a plan and a reason. The coach sees the grid, and never the generator."""

from dataclasses import dataclass

from ..engine import Cell, Direction, Grid, Rules, can_move, top_tile
from ..language import N_, _, ngettext
from .compare import Comparison, Option, explain
from .home import cells_of, cornered, home_of, lines_from
from .plan import Plan
from .planner import find_plan
from .reasons.wording import Reason, fill, format_percent, join_sentences
from .regret import Assessment, assess_fully
from .terms import Kind, Style
from .thresholds import LEAST_KEPT, WARNING_RISK

# By the wall that the line lies along.
_HELD_BY_FULL_LINE = {
    Direction.UP: N_("Your top row is full, so {move} cannot move your {tile}."),
    Direction.LEFT: N_("Your left column is full, so {move} cannot move your {tile}."),
    Direction.DOWN: N_("Your bottom row is full, so {move} cannot move your {tile}."),
    Direction.RIGHT: N_("Your right column is full, so {move} cannot move your {tile}."),
}


@dataclass(frozen=True)
class Hint:
    """The coach's move."""

    direction: Direction
    also: tuple[Direction, ...]  # the other good moves, the best first
    plan: Plan | None
    label: str  # at most 18 columns
    reason: str  # whole sentences, with any warning; it may say "you"
    cells: tuple[Cell, ...]  # those that the reason is about

    @property
    def also_sentence(self) -> str:
        match self.also:
            case []:
                return ""
            case [move]:
                return fill(_("{move} is as good."), move=move)
            case [first, second]:
                return fill(_("{first} and {second} are as good."), first=first, second=second)
            case _:
                return _("The other moves are as good.")


def hint(grid: Grid, rules: Rules, style: Style) -> Hint | None:
    """The best move in this style, or None if no move is left."""
    if not can_move(grid):
        return None
    assessment = assess_fully(grid, rules, style)
    comparison = explain(assessment)
    best, *others = comparison.ranked
    also = tuple(option.direction for option in others if option.good)
    if best.direction in assessment.wins:
        wins = tuple(move for move in also if move in assessment.wins)
        plan = find_plan(grid, best.direction, rules, style, most_moves=1)
        return Hint(best.direction, wins, plan, best.label, best.reason, best.cells)

    plan = find_plan(grid, best.direction, rules, style)
    reason = _reason(comparison, plan)
    text = join_sentences(reason.text, _warning(assessment))
    return Hint(best.direction, also, plan, best.label, text or comparison.preference(), reason.cells)


def quick_move(grid: Grid, rules: Rules, style: Style = Style.BEST) -> Direction | None:
    from .bot import best_move

    return best_move(grid, rules, style, quick=True)


def _reason(comparison: Comparison, plan: Plan | None) -> Reason:
    """What most needs saying beside the plan."""
    best, *others = comparison.ranked
    own = Reason(None, best.label, best.reason, best.cells)
    if not others:
        return own
    if comparison.style == Style.CORNER and top_tile(comparison.grid) >= LEAST_KEPT:
        about_corner = _about_corner(comparison.grid, best, plan)
        if about_corner:
            return about_corner
    if own.text:
        return own
    for rival in others:
        if not rival.good and rival.reason and rival.kind is not Kind.RISK:
            return Reason(None, best.label, rival.reason, rival.cells)
    return own


def _about_corner(grid: Grid, best: Option, plan: Plan | None) -> Reason | None:
    """Why a move that looks unsafe is safe, or that the top tile is out of its corner."""
    top = top_tile(grid)
    if not cornered(grid) and not cornered(best.afterstate):
        if plan and plan.corner:
            message = _("Your {tile} is out of its corner, and this brings it back.")
        else:
            message = _(
                "Your {tile} is out of its corner, with no quick way back. Build up the tiles beside it."
            )
        return Reason(None, best.label, fill(message, tile=top), cells_of(grid, top))

    home = home_of(grid)
    if not home.holds(grid):
        return None
    for line in lines_from(grid, home.corner):
        if line.outward == best.direction and line.tiles(best.afterstate) == line.tiles(grid):
            text = fill(_(_HELD_BY_FULL_LINE[line.wall]), move=best.direction, tile=top)
            return Reason(None, best.label, text, line.cells)
    return None


def _warning(assessment: Assessment) -> str:
    """A sentence on the riskiest move, or on the coach's own if that is risky."""
    best = assessment.best
    worst = max(assessment.costs, key=lambda move: assessment.danger(move).extra)
    danger = assessment.danger(worst)
    if danger.extra >= WARNING_RISK:
        return _risk_sentence(worst, danger.played, danger.horizon)
    if assessment.risk(best) >= WARNING_RISK:
        return _risk_sentence(best, assessment.risk(best), assessment.horizon)
    return ""


def _risk_sentence(move: Direction, risk: float, horizon: int) -> str:
    if horizon == 1:
        message = _("{move} risks losing at once ({risk}).")
    else:
        message = ngettext(
            "{move} risks losing within {count} move ({risk}).",
            "{move} risks losing within {count} moves ({risk}).",
            horizon,
        )
    return fill(message, move=move, count=str(horizon), risk=format_percent(risk))
