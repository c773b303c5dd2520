"""What Study says of a game: where it stands, a turning point's question, and the summary."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.content import Content

from ...game.files import printable
from ...language import _, format_count
from ...learning.lessons import Lesson
from ..board.digits import format_number
from ..coach.bars import Bars
from ..coach.names import move_name
from ..common.names import game_title
from ..common.paragraphs import (
    Offer,
    Offers,
    Paragraph,
    Priority,
    Title,
    clickable,
    heading,
    muted,
    status,
    text,
    verdict,
)
from .place import Place

if TYPE_CHECKING:
    from ...coach.review import Review, TurningPoint


def title(place: Place, point: TurningPoint | None) -> Title:
    where = _("Move {number} of {count}").format(
        number=format_count(place.position + 1), count=format_count(place.last)
    )
    rules = f"{game_title(place.game)} · {format_number(place.state.score, 9)}"
    played_by = _("Played by {player}").format(player=printable(place.player)) if place.player else ""
    if point:
        positions = list(place.turning_points)
        count = _("{number} of {count}").format(
            number=positions.index(place.position) + 1, count=len(positions)
        )
        return Title(heading(point.title, count), (where, played_by))
    if place.played:
        return Title(heading(where) + "  " + status(move_name(place.played)), (rules, played_by))
    words = _("The whole game") if place.at_summary else _("The last position")
    return Title(heading(words), (rules, played_by))


def question(point: TurningPoint) -> list[Paragraph]:
    """A turning point with its answer hidden."""
    offers = (
        Offer("enter", _("Find a better move"), "try_it"),
        Offer("space", _("See the coach's move"), "explain_next"),
    )
    if len(point.comparison.ranked) == 2:  # the played move would give the other away
        return [Offers(offers)]
    return [Bars(point.comparison, point.played, only=point.played), Offers(offers)]


def summary(review: Review, lesson: Lesson | None) -> list[Paragraph]:
    if not review.moves:
        return [text(_("There is no move to study yet."))]
    paragraphs: list[Paragraph] = [
        text(verdict(review.verdict, good=True) if review.clean else review.verdict)
    ]
    if review.habit:
        paragraphs.append(text(muted(_("To work on")), review.habit))
    if review.praise:
        paragraphs.append(text(muted(_("What went well")), review.praise, priority=Priority.USEFUL))
    if review.luck:
        paragraphs.append(text(muted(_("Luck")), review.luck, priority=Priority.USEFUL))
    links = [_link(count, point) for count, point in enumerate(review.mistakes, 1)]
    paragraphs.append(text(*links, priority=Priority.EXTRA))
    if lesson:
        words = _("Lesson {number}: {title}").format(number=lesson.number, title=lesson.title)
        paragraphs.append(Offers((Offer("enter", words, "take_lesson"),)))
    return paragraphs


def _link(count: int, point: TurningPoint) -> Content:
    line = Content.assemble((f"{count} ", "$danger"), (point.title, "$muted"))
    return clickable(line, f"go_to({point.number - 1})")
