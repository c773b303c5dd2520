"""Text that is too long for its place: shown in parts, or with whole phrases left out."""

from collections.abc import Iterable

from textual.content import Content
from textual.geometry import Size

PART_SECONDS = 3.0  # to read one
_MORE = " …"


def in_parts(text: Content, room: Size) -> list[Content]:
    """Each part fits the room, and all but the last end by showing that there is more."""
    if room.width <= len(_MORE) or not room.height or len(text.wrap(room.width)) <= room.height:
        return [text]
    lines = [line.rstrip() for line in text.wrap(room.width - len(_MORE))]
    *parts, last = (
        Content("\n").join(lines[at : at + room.height]) for at in range(0, len(lines), room.height)
    )
    return [*(part + _MORE for part in parts), last]


def as_many_as_fit(phrases: Iterable[Content], room: Size) -> Content:
    """The first phrase, and after it those for which there is room, in one paragraph."""
    text = Content()
    for phrase in filter(None, phrases):
        longer = Content("  ").join([text, phrase]) if text else phrase
        if not text or len(longer.wrap(max(1, room.width))) <= room.height:
            text = longer
    return text
