"""The ways that people, spreadsheets and other programs write one cell."""

import re
from decimal import Decimal

from ..grid import is_tile
from ..rules import MAX_DIGITS

EMPTY_CELLS = frozenset({"", ".", "-", "_", "·"})

_MULTIPLES = "KMGTPE"  # each is 1024 times the one before
_LARGEST_EXPONENT = 13_000  # of a tile with fewer than MAX_DIGITS digits
_THOUSANDS_MARK = "[,.'\u2019 ]"
_SCIENTIFIC = r"\d(?:[.,]\d{1,20})?[Ee]\+?\d\d?(?!\d)"
# Any tile up to 2^50 with its thousands set apart. A spreadsheet keeps no more digits than that.
_LARGE_TILES = "|".join(f"{2**exponent:,}" for exponent in range(10, 51)).replace(",", _THOUSANDS_MARK)
_GROUPED_TILE = re.compile(rf"(?<!\d)(?:{_LARGE_TILES})(?![\dEe])")


def cell_value(cell: str) -> int | None:
    """The tile or 0 that `16384`, `16384.0`, `16k`, `2^14` or `^14` stands for. None for any other text."""
    if len(cell) > MAX_DIGITS:
        return None
    number = _number(cell)
    if number == 0 or (number is not None and is_tile(number)):
        return number
    return None


def with_plain_numbers(line: str) -> str:
    """The line with `1024` for `1,024`, `1.024`, `1 024` and `1.024E+03`, and so for the other tiles.

    This cannot join two cells, because no such tile ends in three digits that are a tile themselves.
    """
    line = re.sub(rf"(?<![\d.]){_SCIENTIFIC}", _without_exponent, line)
    return _GROUPED_TILE.sub(lambda match: re.sub(r"\D", "", match[0]), line)


def as_typed(cell: str, line: str) -> str:
    """All of the number that a bad cell was cut from, such as `1,025` for `1`. Else the cell itself."""
    for field in re.split(r'["\t;|]', line) + line.split():
        field = field.strip()
        is_one_number = re.fullmatch(rf"\d{{1,3}}({_THOUSANDS_MARK}\d{{3}})+|{_SCIENTIFIC}", field)
        if is_one_number and cell in re.split(_THOUSANDS_MARK, field):
            return field
    return cell


def _number(cell: str) -> int | None:
    if match := re.fullmatch(r"(\d+)(?:\.0*)?", cell):
        return int(match[1])
    if match := re.fullmatch(rf"([1-9]\d?\d?)([{_MULTIPLES}])", cell.upper()):
        return int(match[1]) << 10 * (_MULTIPLES.index(match[2]) + 1)
    if (match := re.fullmatch(r"2?\^(\d+)", cell)) and int(match[1]) <= _LARGEST_EXPONENT:
        return 1 << int(match[1])
    return None


def _without_exponent(match: re.Match[str]) -> str:
    """The digits of a number such as `1.024E+03`. One that is no tile, as when rounded, stays as it is."""
    digits = f"{Decimal(match[0].replace(',', '.')):f}"
    return digits if cell_value(digits) is not None else match[0]
