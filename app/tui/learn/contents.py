"""The course's table of contents, as a paragraph."""

from dataclasses import dataclass

from textual.content import Content
from textual.geometry import Size, clamp

from ...learning.lessons import GROUPS, LESSONS, Group, Lesson
from ..board.chips import CHIP_WIDTH, chip
from ..common.fitting import cell, wrap
from ..common.paragraphs import CHOSEN, Paragraph, clickable, heading, muted
from ..theme.appearance import Appearance

_INDENT = CHIP_WIDTH + 1
_WIDEST_ROW = 34
_MARK_WIDTH = 3
_ROWS_FOR_AN_OUTLINE = 42


@dataclass(frozen=True)
class Contents(Paragraph):
    """The lessons by group, in the fullest form that fits. A click on one runs the screen's `action_pick`."""

    done: tuple[Lesson, ...]
    called_for: Lesson | None
    cursor: int
    """The index of a lesson, or past the last for one of `extras`."""
    extras: tuple[str, ...] = ()
    """Further rows to choose from, for a window with no room for them elsewhere."""

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        forms = ((True, True), (False, True), (False, False))
        for with_ideas, spaced in forms:
            lines, cursor_line = self._lines(room.width, appearance, with_ideas=with_ideas, spaced=spaced)
            if len(lines) <= room.height:
                return lines
        first = clamp(cursor_line - room.height // 2, 0, len(lines) - room.height)
        return lines[first : first + room.height]

    def _lines(
        self, width: int, appearance: Appearance, *, with_ideas: bool, spaced: bool
    ) -> tuple[list[Content], int]:
        """All the lines, and the index of the one with the cursor."""
        lines: list[Content] = []
        cursor_line = 0
        for group in GROUPS:
            if spaced and lines:
                lines.append(Content())
            lines.append(_group_heading(group, appearance))
            for lesson in group.lessons:
                if with_ideas:
                    lines.append(Content())
                if lesson.number - 1 == self.cursor:
                    cursor_line = len(lines)
                lines.append(
                    self._row(lesson.number - 1, self._mark(lesson, appearance), lesson.title, width)
                )
                if with_ideas:
                    lines += _idea(lesson, width)
        if spaced and self.extras:
            lines.append(Content())
        for index, label in enumerate(self.extras, len(LESSONS)):
            if index == self.cursor:
                cursor_line = len(lines)
            lines.append(self._row(index, Content(" "), label, width))
        return lines, cursor_line

    def _mark(self, lesson: Lesson, appearance: Appearance) -> Content:
        if lesson is self.called_for:
            return Content.styled("!" if appearance.ascii else "★", "$key")  # in ASCII a tick is a star
        if lesson in self.done:
            return Content.styled("✓", "$good")
        return muted("·")

    def _row(self, index: int, mark: Content, title: str, width: int) -> Content:
        title = cell(title, min(_WIDEST_ROW, width - _INDENT) - _MARK_WIDTH)
        is_done = index < len(LESSONS) and LESSONS[index] in self.done
        row = Content.assemble(" ", mark, " ", muted(title) if is_done else title)
        if index == self.cursor:
            shown = "▶" if mark.plain in "· " else mark.plain
            row = Content.styled(f" {shown} {title}", CHOSEN)
        return Content(" " * _INDENT) + clickable(row, f"pick({index})")


@dataclass(frozen=True)
class Outline(Contents):
    """The titles alone, to stand under a lesson's words in a tall window."""

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        if room.height < _ROWS_FOR_AN_OUTLINE:
            return []
        return self._lines(room.width, appearance, with_ideas=False, spaced=True)[0]


def _group_heading(group: Group, appearance: Appearance) -> Content:
    return Content.assemble(chip(group.tile, appearance), "  ", heading(group.title))


def _idea(lesson: Lesson, width: int) -> list[Content]:
    indent = _INDENT + _MARK_WIDTH
    return [Content(" " * indent) + line for line in wrap(muted(lesson.idea), width - indent)]
