"""The four moves of a position side by side, each with its regret and a reason."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..engine import Cell, Direction, Grid, Rules, can_move, top_tile
from ..language import _, join_sentences, ngettext
from .reasons.faults import Danger, fault
from .reasons.merits import merit, wins
from .reasons.preview import must_leave
from .reasons.wording import Reason, fill, format_percent, preference
from .regret import Assessment, assess_fully, horizon_for, is_large
from .terms import Kind, Style
from .thresholds import LEAST_KEPT, MISTAKE_COST, WARNING_RISK
from .values import Accuracy, accuracy


@dataclass(frozen=True)
class Option:
    """One legal move, judged against the coach's own."""

    direction: Direction
    regret: float
    cost: float
    risk: float  # within the comparison's horizon
    danger: Danger  # its risk and that of the coach's move, at the horizon that best tells them apart
    kind: Kind | None  # None if the move is good
    label: str  # at most 18 columns
    reason: str  # a sentence or two; empty if nothing that a player can see tells the moves apart
    states_risk: bool  # whether the reason gives the move's chance of losing
    cells: tuple[Cell, ...]  # those that the reason is about, before the move
    afterstate: Grid

    @property
    def good(self) -> bool:
        return self.regret < 1

    @property
    def bar(self) -> float:
        """A length to draw: 1 for the coach's move, and a half where mistakes begin."""
        return 1 / (1 + self.regret)


@dataclass(frozen=True)
class Comparison:
    """All that the coach has to say about a position."""

    grid: Grid
    style: Style
    best: Direction | None  # what a hint would say; None if no move is left
    moves: Mapping[Direction, Option | None]  # all four, with None for one that moves nothing
    horizon: int

    @property
    def ranked(self) -> list[Option]:
        """The legal moves, from the best to the worst."""
        legal = [option for option in self.moves.values() if option]
        return sorted(legal, key=lambda option: (option.direction != self.best, option.regret))

    def preference(self) -> str:
        """A sentence for a move with no reason, where two boards cannot be shown."""
        return preference(self.best) if self.best else ""

    def as_json(self) -> dict[str, Any]:
        moves: dict[str, Any] = {direction.value: None for direction in Direction}
        for option in self.ranked:
            moves[option.direction.value] = {
                "cost": round(option.cost, 4),
                "risk": round(option.risk, 4),
                "reason": option.reason or self.preference(),
                "regret": round(option.regret, 4),
            }
        return {
            "grid": [list(row) for row in self.grid],
            "style": self.style.value,
            "best": self.best.value if self.best else None,
            "horizon": self.horizon,
            "moves": moves,
        }


def compare(grid: Grid, rules: Rules, style: Style) -> Comparison:
    """Judge each of the four moves against the coach's own."""
    if not can_move(grid):
        return Comparison(grid, style, None, dict.fromkeys(Direction), horizon_for(rules))
    return explain(assess_fully(grid, rules, style))


def explain(assessment: Assessment) -> Comparison:
    """Put words to an assessment's figures."""
    moves: dict[Direction, Option | None] = dict.fromkeys(Direction)
    for move in assessment.costs:
        moves[move] = _option(assessment, move)
    return Comparison(assessment.grid, assessment.style, assessment.best, moves, assessment.horizon)


def _option(assessment: Assessment, move: Direction) -> Option:
    regret = assessment.regret(move)
    if move == assessment.best:
        reason = reason_for_best(assessment)
    elif move in assessment.wins:
        reason = wins(assessment.previews[move])
    elif regret < 1:
        reason = _for_good(assessment, move)
    else:
        reason = _for_mistake(assessment, move)
    return Option(
        direction=move,
        regret=regret,
        cost=assessment.costs[move],
        risk=assessment.risk(move),
        danger=assessment.danger(move),
        kind=reason.kind,
        label=reason.label,
        reason=reason.text,
        states_risk=reason.states_risk,
        cells=reason.cells,
        afterstate=assessment.previews[move].afterstate,
    )


def reason_for_best(assessment: Assessment) -> Reason:
    """What the coach's own move achieves. The text is empty if it achieves nothing that shows."""
    best = assessment.best
    if best in assessment.wins:
        return wins(assessment.previews[best])

    others = assessment.others
    if not others:
        return Reason(None, _("the only move"), fill(_("{move} is the only move."), move=best))

    if min(map(assessment.risk, others)) - assessment.risk(best) >= WARNING_RISK:
        message = ngettext(
            "{move} has the least chance of losing within {count} move: {risk}.",
            "{move} has the least chance of losing within {count} moves: {risk}.",
            assessment.horizon,
        )
        risk = format_percent(assessment.risk(best))
        text = fill(message, move=best, count=str(assessment.horizon), risk=risk)
        return Reason(None, _("the safest move"), text, states_risk=True)

    grid = assessment.grid
    home = assessment.previews[best].home
    worth_keeping = assessment.style == Style.CORNER and top_tile(grid) >= LEAST_KEPT
    if worth_keeping and home.holds(grid) and must_leave(grid, home):
        message = _("Every move takes the {tile} out of its corner, so {move} is no mistake.")
        text = fill(message, move=best, tile=top_tile(grid))
        return Reason(None, _("no safe move"), text, (home.corner,))
    return _merit(assessment, best) or Reason(None, _("looks best"), "")


def _for_good(assessment: Assessment, move: Direction) -> Reason:
    best = assessment.best
    if assessment.is_safer(move):
        message = ngettext(
            "{move} is safer for now: its chance of losing within {count} move is {risk}, "
            "against {better_risk}. The coach expects more of {better} later.",
            "{move} is safer for now: its chance of losing within {count} moves is {risk}, "
            "against {better_risk}. The coach expects more of {better} later.",
            assessment.horizon,
        )
        text = fill(
            message,
            move=move,
            better=best,
            count=str(assessment.horizon),
            risk=format_percent(assessment.risk(move)),
            better_risk=format_percent(assessment.risk(best)),
        )
        return Reason(None, _("safer for now"), text, states_risk=True)

    if found := _merit(assessment, move):
        return found._replace(label=_("as good"))
    return Reason(None, _("as good"), fill(_("{move} is about as good as {better}."), move=move, better=best))


def _for_mistake(assessment: Assessment, move: Direction) -> Reason:
    previews = assessment.previews
    chains = not is_large(assessment.rules)
    found = fault(previews[move], previews[assessment.best], assessment.danger(move), chains=chains)
    reason = found or Reason(Kind.OTHER, _("looks weaker"), "")
    if reason.kind is Kind.RISK:
        return reason
    return reason._replace(text=join_sentences(reason.text, _score_given_up(assessment, move)))


def _merit(assessment: Assessment, move: Direction) -> Reason | None:
    others = [preview for other, preview in assessment.previews.items() if other != move]
    return merit(assessment.previews[move], others, assessment.style)


def _score_given_up(assessment: Assessment, move: Direction) -> str:
    """A move's cost as a sentence, where the cost is a share of the final score."""
    cost = assessment.costs[move]
    basis = accuracy(assessment.grid, assessment.rules, assessment.style)
    if basis is Accuracy.RULE_OF_THUMB or cost < MISTAKE_COST:
        return ""
    if basis is Accuracy.EXACT:
        message = _("With perfect play, {move} gives up {cost} of the final score.")
    else:
        message = _("{move} gives up about {cost} of the final score.")
    return fill(message, move=move, cost=format_percent(cost))
