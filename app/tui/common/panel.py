"""A widget that shows paragraphs, fitted so that no sentence is cut off."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from ...language import _
from ..theme.appearance import Appearance, appearance_of
from .fitting import drop_until_it_fits, wrap
from .paragraphs import Paragraph, Priority

Lines = list[Content]
_BLANK = Content()


class Panel(Widget):
    """Shows as many of its paragraphs as it has room for. What must stay and cannot fit comes in pages."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._paragraphs: Sequence[Paragraph] = ()
        self._page = 0

    def show(self, paragraphs: Sequence[Paragraph]) -> None:
        if paragraphs != self._paragraphs:
            self._page = 0
            self._paragraphs = paragraphs
            self.redraw()

    def redraw(self) -> None:
        self.refresh()

    @property
    def pages(self) -> list[Lines]:
        if not self.size:
            return [[]]
        return lay_out(self._paragraphs, self.size, appearance_of(self))

    def on_resize(self) -> None:
        self._page = 0
        self.redraw()

    def turn_page(self) -> None:
        self._page += 1
        self.redraw()

    def render(self) -> Content:
        pages = self.pages
        return Content("\n").join(pages[self._page % len(pages)])

    async def on_click(self, event: events.Click) -> None:
        action = event.style.meta.get("action")
        if not action:
            self.turn_page()
        elif self.screen.is_active:
            await self.screen.run_action(action)


def lay_out(paragraphs: Sequence[Paragraph], room: Size, appearance: Appearance) -> list[Lines]:
    """The pages of a panel. To fit one, it gives up details, blank lines, what is useful, and line breaks."""
    lines_of = {id(paragraph): paragraph.lines(room, appearance) for paragraph in paragraphs}

    def height(kept: list[Paragraph]) -> int:
        return sum(len(lines_of[id(paragraph)]) for paragraph in kept)

    def fits(kept: list[Paragraph]) -> bool:
        return height(kept) <= room.height

    def fits_spaced(kept: list[Paragraph]) -> bool:
        return height(kept) + len(kept) - 1 <= room.height

    kept = [paragraph for paragraph in paragraphs if lines_of[id(paragraph)]]
    kept = drop_until_it_fits(kept, _priority, fits_spaced, below=Priority.USEFUL)
    kept = drop_until_it_fits(kept, _priority, fits, below=Priority.ESSENTIAL)
    if not fits(kept):
        return _in_pages(kept, room, appearance)

    spare = room.height - height(kept)
    page: Lines = []
    for index, paragraph in enumerate(kept):
        if paragraph.at_foot:
            blanks = max(min(spare, 1), spare - (len(kept) - index - 1))
        else:
            blanks = min(spare, 1) if index else 0
        spare -= blanks
        page += [_BLANK] * blanks + lines_of[id(paragraph)]
    return [page]


def _priority(paragraph: Paragraph) -> int:
    return paragraph.priority


def _run_together(paragraphs: Sequence[Paragraph], room: Size, appearance: Appearance) -> Lines:
    lines: Lines = []
    run: list[Content] = []
    for paragraph in paragraphs:
        words = paragraph.in_one_run(appearance)
        if words is None:
            lines += wrap(Content("  ").join(run), room.width) + paragraph.lines(room, appearance)
            run = []
        else:
            run.append(words)
    return lines + wrap(Content("  ").join(run), room.width)


def _in_pages(paragraphs: Sequence[Paragraph], room: Size, appearance: Appearance) -> list[Lines]:
    """Each page but the last ends by saying that there is more, on a line of its own if it has several."""
    # Translators: after the name of the Tab key, which shows the next page of a text.
    more = Content.assemble(" ", ("tab", "bold $key"), " ", (_("more"), "$muted"))
    lines = _run_together(paragraphs, room, appearance)
    narrower = room.width - more.cell_length
    if room.height == 1 and len(lines) > 1:
        lines = _run_together(paragraphs, room.with_width(narrower), appearance)

    pages = []
    while len(lines) > room.height:
        count = room.height
        last = lines[count - 1]
        if last.cell_length > narrower and count > 1:
            last = _BLANK
            count -= 1
        pages.append([*lines[: room.height - 1], last.truncate(narrower, pad=True) + more])
        lines = lines[count:]
    return [*pages, lines]
