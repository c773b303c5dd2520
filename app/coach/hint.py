"""The move to make next, with a plan and a reason. The coach sees the grid, and never the generator."""

from dataclasses import dataclass, replace

from ..engine import Direction, Grid, Rules, can_move, top_tile
from ..language import _, join_sentences
from .compare import reason_for
from .drafts import play_draft
from .plan import Plan
from .planner import find_plan
from .reasons.faults import fault
from .reasons.merits import use_of_merge, waits
from .reasons.preview import previews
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
    if assessment.wins:
        plan = find_plan(grid, best, rules, style, most_moves=1)
        also = tuple(move for move in assessment.others if move in assessment.wins)
        return Hint(best, also, plan, reason_for(assessment, best).text)

    also = tuple(move for move in assessment.others if assessment.regret(move) < 1)
    made_at_once = [2 * assessment.previews[move].merged_tile for move in also]
    plan = find_plan(grid, best, rules, style)
    # Nobody would take several moves over what one good move does.
    if plan and (len(plan.steps) == 1 or plan.makes not in made_at_once):
        return Hint(best, also, plan, _reason_for_plan(grid, rules, plan))
    return Hint(best, also, None, _reason_for_move(assessment))


def _reason_for_plan(grid: Grid, rules: Rules, plan: Plan) -> str:
    if plan.corner:
        message = _("Your {tile} belongs in a corner, where it is out of the way of the small tiles.")
        return fill(message, tile=top_tile(grid))
    last = play_draft(grid, plan.moves)[-1]
    return use_of_merge(previews(last.before, rules)[last.direction], grid)


def _reason_for_move(assessment: Assessment) -> str:
    """What the coach's move does or, where that would not convince, why another is worse."""
    for move in assessment.others:
        if assessment.extra_risk(move) >= WARNING_RISK and (text := reason_for(assessment, move).text):
            return text

    own = reason_for(assessment, assessment.best)
    best = assessment.previews[assessment.best]
    others = [assessment.previews[move] for move in assessment.others]
    safe = [other for other in others if other.direction != best.home.away and other.at_home >= best.at_home]
    tempting = [other for other in safe if other.merged_tile > best.merged_tile]
    rivals = tempting + (safe or others) if own == waits(best) or not own.text else tempting
    if contrast := next(filter(None, (fault(rival, best) for rival in rivals)), None):
        return contrast.text
    if any(rival.merged_tile == best.ready_tile for rival in tempting):
        later = fill(_("The two {tile}s can still merge after that."), tile=best.ready_tile)
        return join_sentences(own.text, later)
    return own.text or preference(best.direction)
