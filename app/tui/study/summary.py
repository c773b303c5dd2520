"""What Study says at a game's end: the whole game, from its review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.content import Content

from ...language import _
from ..common.paragraphs import Paragraph, Priority, clickable, muted, text, verdict

if TYPE_CHECKING:
    from ...coach.review import Review


def review_summary(review: Review) -> list[Paragraph]:
    if not review.moves:
        return [text(_("There is no move to study yet."))]
    points = [
        clickable(
            Content.assemble((f"{count} ", "$danger"), (point.title, "$muted")), f"go_to({point.number - 1})"
        )
        for count, point in enumerate(review.mistakes, 1)
    ]
    paragraphs: list[Paragraph] = [
        text(verdict(review.verdict, good=True) if review.clean else review.verdict)
    ]
    if review.habit:
        paragraphs.append(text(muted(_("To work on")), review.habit))
    if review.praise:
        paragraphs.append(text(muted(_("What went well")), review.praise, priority=Priority.USEFUL))
    if review.luck:
        paragraphs.append(text(muted(_("Luck")), review.luck, priority=Priority.USEFUL))
    return [*paragraphs, text(*points, priority=Priority.EXTRA)]
