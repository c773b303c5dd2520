"""The four moves of a position side by side, each with its regret and a reason."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..engine import Cell, Direction, Grid, Rules, can_move
from ..language import _, join_sentences
from .reasons.faults import fault, risks_losing
from .reasons.merits import merit, wins
from .reasons.wording import Reason, fill, format_percent, preference
from .regret import Assessment, assess_fully, horizon_for
from .terms import Kind, Style
from .thresholds import MISTAKE_RISK
from .values import is_exact

GRAVE_RISK = 0.25  # so much extra risk matters more than the corner


@dataclass(frozen=True)
class Option:
    """One legal move, judged against the coach's own."""

    direction: Direction
    regret: float
    cost: float
    risk: float  # within the comparison's horizon
    kind: Kind | None  # None if the move is good
    label: str  # at most 18 columns
    reason: str  # a sentence or two; empty if nothing that a player can see tells the moves apart
    cells: tuple[Cell, ...]  # those that the reason is about, before the move
    afterstate: Grid

    @property
    def good(self) -> bool:
        return self.regret < 1

    @property
    def states_risk(self) -> bool:
        """Whether the reason gives the move's chance of losing."""
        return self.kind is Kind.RISK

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
    moves = {move: _option(assessment, move) if move in assessment.costs else None for move in Direction}
    return Comparison(assessment.grid, assessment.style, assessment.best, moves, assessment.horizon)


def _option(assessment: Assessment, move: Direction) -> Option:
    reason = reason_for(assessment, move)
    return Option(
        direction=move,
        regret=assessment.regret(move),
        cost=assessment.costs[move],
        risk=assessment.risks[move],
        kind=reason.kind,
        label=reason.label,
        reason=reason.text,
        cells=reason.cells,
        afterstate=assessment.previews[move].afterstate,
    )


def reason_for(assessment: Assessment, move: Direction) -> Reason:
    """What a good move achieves, or what is wrong with a mistake. The text is empty if nothing shows."""
    best = assessment.best
    preview = assessment.previews[move]
    if move in assessment.wins:
        return wins(preview)
    if not assessment.others:
        return Reason(None, _("the only move"), fill(_("{move} is the only move."), move=move))
    if assessment.regret(move) >= 1:
        return _for_mistake(assessment, move)
    if assessment.is_safer(move):
        message = _("{move} is safer for now, but the coach expects more of {better} later.")
        return Reason(None, _("safer for now"), fill(message, move=move, better=best))

    found = merit(preview)
    if move == best:
        return found or Reason(None, _("looks best"), "")
    text = found.text if found else fill(_("{move} is as good."), move=move)
    return Reason(None, _("as good"), text)


def _for_mistake(assessment: Assessment, move: Direction) -> Reason:
    best = assessment.best
    bad = assessment.previews[move]
    good = assessment.previews[best]
    reason = fault(bad, good) or Reason(Kind.OTHER, _("looks weaker"), "")
    risk = assessment.risks[move]
    least = assessment.risks[best]
    # A risk is a reason only if it is plainly larger: 14% against 10% convinces nobody.
    if risk - least >= GRAVE_RISK or (
        reason.kind is not Kind.CORNER and risk - least >= max(least, MISTAKE_RISK)
    ):
        return risks_losing(bad, good, risk, least, assessment.horizon)
    if not is_exact(assessment.grid, assessment.rules, assessment.style):
        return reason  # a network's differences are far larger than those of real games
    message = _("With perfect play, {move} gives up {cost} of the final score.")
    share = fill(message, move=move, cost=format_percent(assessment.costs[move]))
    return reason._replace(text=join_sentences(reason.text, share))
