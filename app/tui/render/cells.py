"""Names and other text, fitted to a list's columns."""

from rich.cells import cell_len, set_cell_size


def cell(text: str, width: int) -> str:
    """Padded or cut to exactly so many columns."""
    if width < 1:
        return ""
    return set_cell_size(text, width) if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


def name_cell(name: str, width: int) -> str:
    """A name that is cut keeps its number, as that is what tells players apart."""
    given, sign, number = name.rpartition("#")
    room = width - len(sign + number)
    return cell(given, room) + sign + number if cell_len(given) > room > 0 else cell(name, width)
