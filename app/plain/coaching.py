"""The coach's hints, comparisons and reviews as text. This module loads numpy, so import it late."""

import textwrap

from ..coach.compare import Comparison, Option
from ..coach.hint import Hint
from ..coach.reasons.strings import percent, within
from ..coach.review import SAFETY_MEANING, Mistake, Review
from ..coach.terms import Kind
from ..engine import Direction, Grid, slide, top_tile
from ..language import _
from .describing import describe_tiles, direction_name
from .narration import Narrator

_SAFETY_STEPS = 10
_WIDTH = 78

_OPTION = "{direction}: {verdict}. {reason}"
_BEST, _GOOD = "best", "good too"
_RISK = "Chance of losing {within}: {risk}."
_BLOCKED = "{direction}: nothing moves."
_NO_MOVE = "No move is left."
_EMPTY = "The board is empty, so nothing can move."
_REVIEWED = "Moves reviewed: {moves:,}\n{meaning}\nFrom start to end: {safety}"
_MISTAKE = "Move {number}: played {played}, better {better}"
_TRAPPED = "The trapped tile is the {tile_at}"
_HABIT = "To work on: {habit}"
_PRAISE = "What went well: {praise}"


def hint_text(hint: Hint, *, with_reason: bool) -> str:
    reason = f"{hint.reason[:1].upper()}{hint.reason[1:]}." if with_reason and hint.reason else ""
    more = " ".join(filter(None, [reason, hint.warning]))
    return f"Hint: {hint.direction}. {more}" if more else f"Hint: {hint.direction}"


def comparison_text(comparison: Comparison) -> str:
    """A line for each direction, from the best move to those that are blocked."""
    if not comparison.best:
        return _NO_MOVE if top_tile(comparison.grid) else _EMPTY
    lines = [_option_text(option, comparison) for option in comparison.ranked]
    blocked = [direction for direction, option in comparison.moves.items() if not option]
    return "\n".join([*lines, *(_BLOCKED.format(direction=direction.title()) for direction in blocked)])


def review_text(review: Review, narration: Narrator) -> str:
    last = len(review.safety) - 1
    points = sorted({last * step // _SAFETY_STEPS for step in range(_SAFETY_STEPS + 1)})
    safety = " ".join(f"{review.safety[point]:.0%}" for point in points)
    closing = [
        review.verdict if review.clean else _HABIT.format(habit=review.habit),
        review.praise and _PRAISE.format(praise=review.praise),
        review.luck,
    ]
    return "\n\n".join(
        [
            _REVIEWED.format(moves=review.moves, meaning=SAFETY_MEANING, safety=safety),
            *(_mistake_text(mistake, narration) for mistake in review.mistakes),
            "\n".join(textwrap.fill(sentence, _WIDTH) for sentence in closing if sentence),
        ]
    )


def two_boards_text(narrator: Narrator, grid: Grid, played: Direction, better: Direction) -> str:
    """The board after each of two moves, before its new tile, for when no reason tells them apart."""
    lines = []
    for direction in (played, better):
        afterstate, _points = slide(grid, direction)
        lines.append(_("After {direction}:").format(direction=direction_name(direction)))
        lines.append(narrator.grid(afterstate))
    return "\n".join(lines)


def _option_text(option: Option, comparison: Comparison) -> str:
    verdict = _BEST if option.direction == comparison.best else option.label if option.kind else _GOOD
    text = _OPTION.format(direction=option.direction.title(), verdict=verdict, reason=option.reason)
    text += _which_tile(option, comparison.grid)
    if option.risk and option.kind is not Kind.RISK and percent(option.risk) not in option.reason:
        text += " " + _RISK.format(within=within(comparison.horizon), risk=percent(option.risk))
    return text


def _mistake_text(mistake: Mistake, narration: Narrator) -> str:
    heading = _MISTAKE.format(number=mistake.number, played=mistake.played, better=mistake.better)
    reason = textwrap.fill(f"{mistake.title}. {mistake.reason}{_which_tile(mistake, mistake.grid)}", _WIDTH)
    return f"{heading}\n{narration.grid(mistake.grid)}\n{reason}"


def _which_tile(claim: Option | Mistake, grid: Grid) -> str:
    """Nothing lights up in text, and a small tile that is trapped has many like it."""
    return (
        " " + _TRAPPED.format(tile_at=describe_tiles(grid, claim.cells[:1]))
        if claim.kind is Kind.TRAP
        else ""
    )
