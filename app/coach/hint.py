"""The move to make next, with a plan and a reason. The coach sees the grid, and never the generator."""

from dataclasses import dataclass, replace

from ..engine import Direction, Grid, Rules, can_move, top_tile
from ..language import _
from .compare import reason_for
from .drafts import MOST_MOVES, play_draft
from .plan import Plan
from .planner import find_plan
from .reasons.merits import use_of_merge
from .reasons.preview import LEAST_LARGE, previews
from .reasons.wording import fill, preference
from .regret import Assessment, assess_fully
from .terms import Style
from .thresholds import WARNING_RISK


@dataclass(frozen=True)
class Hint:
    """The coach's move."""

    direction: Direction
    also: tuple[Direction, ...]  # the other good moves, the best first
    plan: Plan | None
    reason: str  # what the move or its plan is for

    @property
    def headline(self) -> str:
        return self.plan.headline if self.plan else fill(_("Play {move}"), move=self.direction)

    @property
    def next_move(self) -> Direction | None:
        """The move to make now, or None once the plan is finished or spoiled."""
        return self.plan.next_move if self.plan else self.direction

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
        return _("The other moves are as good.")

    def follow(self, direction: Direction, grid: Grid) -> "Hint | None":
        """The hint after a move that led to this grid, or None if it no longer applies."""
        plan = self.plan and self.plan.follow(direction, grid)
        return replace(self, plan=plan) if plan else None


def hint(grid: Grid, rules: Rules, style: Style) -> Hint | None:
    """The best move in this style, or None if no move is left."""
    if not can_move(grid):
        return None
    assessment = assess_fully(grid, rules, style)
    best = assessment.best
    wins = assessment.wins
    also = tuple(
        move for move in assessment.others if (move in wins if wins else assessment.regret(move) < 1)
    )
    plan = find_plan(grid, best, rules, style, most_moves=1 if wins else MOST_MOVES)
    made_at_once = [2 * assessment.previews[move].merged_tile for move in also]
    if plan and len(plan.steps) > 1 and plan.makes in made_at_once:
        plan = None  # nobody would take several moves over what one good move does
    return Hint(best, also, plan, _reason(assessment, plan))


def _reason(assessment: Assessment, plan: Plan | None) -> str:
    """What the plan is for. With no plan: why a risky or tempting move is worse, or what this one does."""
    grid = assessment.grid
    if plan and not assessment.wins:
        if plan.corner:
            message = _("Your {tile} belongs in a corner, where it is out of the way of the small tiles.")
            return fill(message, tile=top_tile(grid))
        last = play_draft(grid, plan.moves)[-1]
        return use_of_merge(previews(last.before, assessment.rules)[last.direction])

    best = assessment.best
    merged = max(assessment.previews[best].merged_tile, LEAST_LARGE // 2)
    for move in [] if assessment.wins else assessment.others:
        is_tempting = assessment.previews[move].merged_tile > merged
        if is_tempting or assessment.extra_risk(move) >= WARNING_RISK:
            reason = reason_for(assessment, move)
            if reason.kind and reason.text:
                return reason.text
    return reason_for(assessment, best).text or preference(best)
