"""The coach's hints, comparisons, reviews and objections as text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..coach.reasons.wording import format_percent
from ..coach.terms import Kind
from ..engine import Cell, Direction, Grid, slide, top_tile
from ..game.strings import direction_name
from ..language import _, format_count, join_items, join_sentences, ngettext, with_full_stop
from ..learning.lessons import lesson_for
from ..learning.steps import Lesson, PracticeRound, Step
from .describing import cell_fields, direction_word
from .narration import Narrator

if TYPE_CHECKING:  # most of these need numpy
    from ..coach.compare import Comparison, Option
    from ..coach.hint import Hint
    from ..coach.plan import Plan
    from ..coach.review import Review, TurningPoint
    from ..coach.tutor import Objection

_ORDER_STEPS = 10
_WIDTH = 78


def hint_text(hint: Hint) -> str:
    """One line: the move, its plan, and its reason."""
    move = _("Hint: {direction}.").format(direction=direction_word(hint.direction))
    plan = _plan_text(hint.plan) if hint.plan else ""
    return join_sentences(move, plan, hint.reason)


def _plan_text(plan: Plan) -> str:
    # Translators: a plan and its moves, as in "Three moves make 256: left, down, left."
    text = _("{plan}: {moves}.").format(plan=plan.headline, moves=_format_moves(plan.moves))
    if plan.chance >= 1:
        return text
    chance = _("That works {chance} of the time.").format(chance=format_percent(plan.chance))
    return join_sentences(text, chance)


def plan_progress_text(plan: Plan) -> str:
    """Where a plan stands, once a step of it has been played."""
    if plan.spoiled:
        # Translators: "hint" is the word to type, and stays English.
        return _("The new tile spoiled the plan. Type hint for another.")
    if plan.finished:
        return _("The plan is done.")
    return _("The plan goes on: {moves}.").format(moves=_format_moves(plan.moves[plan.done :]))


def objection_text(objection: Objection, grid: Grid) -> str:
    """One line on a move that the tutor has held back."""
    reason = join_sentences(objection.reason, _trapped_tile(objection.kind, grid, objection.cells))
    # Translators: {word} is the English word to type.
    message = _("Tutor: {reason} Play {better}, or type {word} again to play it anyway.")
    return message.format(reason=reason, better=direction_word(objection.better), word=objection.played.value)


def comparison_text(comparison: Comparison) -> str:
    """A line for each direction, from the best move to those that are blocked."""
    if not top_tile(comparison.grid):
        return _("The board is empty, so nothing can move.")
    if comparison.best is None:
        return _("No move is left.")
    lines = [_option_text(option, comparison) for option in comparison.ranked]
    for direction, option in comparison.moves.items():
        if option is None:
            lines.append(_("{direction}: nothing moves.").format(direction=direction_name(direction)))
    return "\n".join(lines)


def _two_boards_text(narrator: Narrator, grid: Grid, played: Direction, better: Direction) -> str:
    """The board after each of two moves, before its new tile, for when no reason tells them apart."""
    lines = []
    for direction in (played, better):
        afterstate, _points = slide(grid, direction)
        lines.append(_("After {direction}:").format(direction=direction_name(direction)))
        lines.append(narrator.grid(afterstate))
    return "\n".join(lines)


def review_text(review: Review, narrator: Narrator, step: Step | None = None) -> str:
    """The whole review. It ends with the player's next step, or else with the lesson for this game."""
    turning_points = [_turning_point_text(mistake, narrator) for mistake in review.mistakes]
    return "\n\n".join([_overview_text(review), *turning_points, _summary_text(review, step)])


def _format_moves(moves: Iterable[Direction]) -> str:
    return join_items(map(direction_word, moves))


def _option_text(option: Option, comparison: Comparison) -> str:
    name = direction_name(option.direction)
    reason = option.reason
    if option.direction == comparison.best:
        verdict = _("{direction}: best.").format(direction=name)
    elif option.good:
        verdict = _("{direction}: good too.").format(direction=name)
    else:
        # Translators: only the punctuation is to be translated.
        verdict = _("{direction}: {fault}.").format(direction=name, fault=option.label)
        reason = reason or comparison.preference()
    trapped = _trapped_tile(option.kind, comparison.grid, option.cells)
    return join_sentences(verdict, reason, trapped, _risk_text(option, comparison.horizon))


def _risk_text(option: Option, horizon: int) -> str:
    """A move's chance of losing, unless it has none or its reason gives it."""
    if not option.risk or option.states_risk:
        return ""
    message = ngettext(
        "Chance of losing within {count} move: {risk}.",
        "Chance of losing within {count} moves: {risk}.",
        horizon,
    )
    return message.format(count=horizon, risk=format_percent(option.risk))


def _trapped_tile(kind: Kind | None, grid: Grid, cells: tuple[Cell, ...]) -> str:
    """Which tile a move traps. Nothing lights up in text, and a small tile has many like it."""
    if kind is not Kind.TRAP:
        return ""
    message = _("The trapped tile is the {tile} at row {row}, column {column}.")
    return message.format(**cell_fields(grid, cells[0]))


def _overview_text(review: Review) -> str:
    last = len(review.order) - 1
    points = sorted({last * step // _ORDER_STEPS for step in range(_ORDER_STEPS + 1)})
    shares = " ".join(format_percent(review.order[point]) for point in points)
    moves = _("Moves reviewed: {count}").format(count=format_count(review.moves))
    order = _("How well the tiles were in order, from start to end:")
    return f"{moves}\n{order}\n{shares}"


def _turning_point_text(mistake: TurningPoint, narrator: Narrator) -> str:
    heading = _("Move {number}: played {played}, better {better}").format(
        number=mistake.number,
        played=direction_word(mistake.played),
        better=direction_word(mistake.better),
    )
    trapped = _trapped_tile(mistake.kind, mistake.grid, mistake.cells)
    reason = join_sentences(with_full_stop(mistake.title), mistake.reason, trapped)
    lines = [heading, narrator.grid(mistake.grid), textwrap.fill(reason, _WIDTH)]
    if mistake.kind is Kind.OTHER:
        lines.append(_two_boards_text(narrator, mistake.grid, mistake.played, mistake.better))
    return "\n".join(lines)


def _summary_text(review: Review, step: Step | None) -> str:
    paragraphs = [review.verdict]
    if review.habit:
        paragraphs.append(_("To work on: {habit}").format(habit=review.habit))
    if review.praise:
        paragraphs.append(_("What went well: {praise}").format(praise=review.praise))
    if review.luck:
        paragraphs.append(review.luck)
    step = step or lesson_for(review.cause)
    if isinstance(step, Lesson):
        # Translators: "lesson {number}" at the end is what to type, and stays English.
        message = _('The lesson to take is "{title}". In plain mode, type lesson {number}.')
        paragraphs.append(message.format(title=step.title, number=step.number))
    elif isinstance(step, PracticeRound):
        # Translators: "practice" is what to type, and stays English.
        paragraphs.append(_("To try your mistakes again, type practice in plain mode."))
    elif step:
        paragraphs.append(_("Next: {step}").format(step=step.label))
    return "\n".join(textwrap.fill(paragraph, _WIDTH) for paragraph in paragraphs)
