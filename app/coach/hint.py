"""The move to make next, with a plan and a reason. The coach sees the grid, and never the generator."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine import Direction, Grid, Rules, can_move, top_tile
from ..language import N_, _, join_sentences, ngettext
from .compare import reason_for_best
from .home import OPPOSITE, cornered, home_corner, lines_from, neighbours, tile_at
from .plan import Plan
from .planner import find_plan
from .reasons.faults import fault
from .reasons.merits import fills_home, lines_up, merges_large
from .reasons.wording import Reason, fill, format_percent, preference
from .regret import Assessment, assess_fully
from .terms import Kind, Style
from .thresholds import LEAST_KEPT, WARNING_RISK

WORTH_BUILDING = 8  # a tile in the corner can catch up with a top tile of so many times its size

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
    reason: str  # whole sentences, with any warning; it may say "you"

    @property
    def headline(self) -> str:
        return self.plan.headline if self.plan else fill(_("Play {move}"), move=self.direction)

    @property
    def next_move(self) -> Direction | None:
        """The move to make now, or None once the plan is finished or spoiled."""
        return self.plan.next_move if self.plan else self.direction

    def follow(self, direction: Direction, grid: Grid) -> "Hint | None":
        """The hint after a move that led to this grid, or None if it no longer applies."""
        plan = self.plan and self.plan.follow(direction, grid)
        return replace(self, plan=plan) if plan else None

    @property
    def also_sentence(self) -> str:
        """The equally good moves, for a player who asks again."""
        match self.also:
            case []:
                return _("No other move is as good.")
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
    best = assessment.best
    own = reason_for_best(assessment)
    if best in assessment.wins:
        also = tuple(move for move in assessment.others if move in assessment.wins)
        plan = find_plan(grid, best, rules, style, most_moves=1)
        return Hint(best, also, plan, own.text)

    also = tuple(move for move in assessment.others if assessment.regret(move) < 1)
    plan = find_plan(grid, best, rules, style)
    return Hint(best, also, plan, _reason(assessment, plan, own) or preference(best))


def _reason(assessment: Assessment, plan: Plan | None, own: Reason) -> str:
    """What most needs saying beside the plan: two remarks at most, or it would not fit beside the board.

    Each of the functions below gives one remark, which is empty if it does not apply.
    """
    about_corner = _about_corner(assessment, plan)
    warning = _warning(assessment)
    if about_corner and warning:
        return join_sentences(about_corner, warning)

    about_move = _about_move(assessment, own)
    if not (about_move or plan or warning):
        about_move = _waiting(assessment)
    corner_is_lost = top_tile(assessment.grid) >= LEAST_KEPT and not cornered(assessment.grid)
    enough_said = about_corner and (plan or not corner_is_lost)
    if not (about_move or enough_said):
        about_move = _unlike_worst(assessment) or own.text
    return join_sentences(about_corner, about_move, warning)


def _about_corner(assessment: Assessment, plan: Plan | None) -> str:
    """To pick a corner, that the top tile is out of it, or why a move that looks unsafe for it is safe."""
    grid = assessment.grid
    best = assessment.previews[assessment.best]
    top = top_tile(grid)
    if assessment.style != Style.CORNER:
        return ""
    if top < LEAST_KEPT:
        return _("It is early: gather your tiles in one corner.")
    if not cornered(grid) and not cornered(best.afterstate):
        return _out_of_corner(grid, plan)

    home = best.home
    for line in lines_from(grid, home.corner):
        stays = line.tiles(best.afterstate) == line.tiles(grid)
        if home.holds(grid) and line.outward == best.direction and stays:
            return fill(_(_HELD_BY_FULL_LINE[line.wall]), move=best.direction, tile=top)
    return ""


def _out_of_corner(grid: Grid, plan: Plan | None) -> str:
    top = top_tile(grid)
    if plan and plan.corner:
        return fill(_("Your {tile} is out of its corner, and this plan brings it back."), tile=top)
    corner = home_corner(grid)
    blocker = tile_at(grid, corner)
    if blocker and any(tile_at(grid, cell) == top for cell in neighbours(grid, corner)):
        if WORTH_BUILDING * blocker >= top:
            message = _("The {small} keeps your {tile} out of the corner: build it up until they can merge.")
        else:
            message = _("The {small} keeps your {tile} out of the corner.")
        return fill(message, small=blocker, tile=top)
    return fill(_("Your {tile} is out of its corner."), tile=top)


def _about_move(assessment: Assessment, own: Reason) -> str:
    """What the coach's move achieves that a plausible other move does not."""
    best = assessment.previews[assessment.best]
    if not assessment.others:
        return own.text
    if top_tile(best.grid) < LEAST_KEPT and assessment.style == Style.CORNER:
        return ""
    if best.at_home and not best.home.holds(best.grid):
        return own.text
    for move, found in _faults(assessment):
        lifts = move == OPPOSITE[best.home.wall] and found.kind is Kind.ORDER
        if found.kind is not Kind.CORNER and not lifts:
            return found.text
    if own in (merges_large(best), lines_up(best), fills_home(best)):
        return own.text
    return ""


def _waiting(assessment: Assessment) -> str:
    """That there is nothing to do but keep the large tiles where they are."""
    best = assessment.previews[assessment.best]
    if not best.large or any(best.ends[cell] != cell for cell in best.large):
        return ""
    if any(move.merged_tile >= move.least_large for move in assessment.previews.values()):
        return ""
    message = _("No large tiles can merge yet, so {move} leaves them in place and waits for more.")
    return fill(message, move=best.direction)


def _unlike_worst(assessment: Assessment) -> str:
    """The harm that another move would do. A player may well see that alone, so it is said last."""
    best = assessment.previews[assessment.best]
    for move, found in _faults(assessment):
        if found.kind is not Kind.CORNER:
            return found.text
        message = _("{move} keeps your {tile} in its corner, and {rival} would not.")
        return fill(message, move=best.direction, rival=move, tile=top_tile(best.afterstate))
    return ""


def _faults(assessment: Assessment) -> Iterator[tuple[Direction, Reason]]:
    """The mistakes that have a reason, the slightest first. Chains and risks are left to plan and warning."""
    best = assessment.previews[assessment.best]
    for move in assessment.others:
        if assessment.regret(move) >= 1:
            found = fault(assessment.previews[move], best, assessment.danger(move), chains=False)
            if found and found.kind is not Kind.RISK:
                yield move, found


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
