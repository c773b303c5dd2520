"""Fitting things to the room that there is."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rich.cells import cell_len, set_cell_size
from textual.content import Content

T = TypeVar("T")
Words = TypeVar("Words", str, Content)


def first_that_fits(forms: Sequence[Words], width: int) -> Words:
    """The first form that is no wider than this, or else the last."""
    for form in forms:
        if cell_len(str(form)) <= width:
            return form
    return forms[-1]


def drop_until_it_fits(
    items: Iterable[T],
    priority: Callable[[T], int],
    fits: Callable[[list[T]], bool],
    *,
    below: int | None = None,
) -> list[T]:
    """Leave out the items of lowest priority, from the last, until the rest fit.

    One item always stays. With `below`, so do all of that priority or more, even if they do not fit.
    """
    kept = list(items)
    while len(kept) > 1 and not fits(kept):
        index = min(reversed(range(len(kept))), key=lambda place: priority(kept[place]))
        if below is not None and priority(kept[index]) >= below:
            break
        del kept[index]
    return kept


def cell(text: str, width: int) -> str:
    """Text padded or cut to exactly so many columns."""
    if width < 1:
        return ""
    if cell_len(text) <= width:
        return set_cell_size(text, width)
    return set_cell_size(text, width - 1) + "…"


def name_cell(name: str, width: int) -> str:
    """A player's name in so many columns. If it is cut it keeps its number, which tells players apart."""
    given, sign, number = name.rpartition("#")
    room = width - len(sign + number)
    if cell_len(given) > room > 0:
        return cell(given, room) + sign + number
    return cell(name, width)
