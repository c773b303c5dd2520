"""The `gameState` that the original web game keeps in a browser's storage.

{"grid": {"size": 2, "cells": [[null, {"position": {"x": 0, "y": 1}, "value": 4}], [null, null]]}, "score": 8}
"""

import json
import re

from .fields import FormatError, Position, grid_of, whole_number

NAME = "a save of the web game"
_OPENING = re.compile(r"^[^#/{\n]*\{", re.MULTILINE)  # but not in a comment
_CELLS = re.compile(r'"cells\\?"\s*:\s*\[\s*\[\s*(null|\{)')


def recognises(text: str) -> bool:
    return bool(_OPENING.search(text) and _CELLS.search(text))


def read(text: str) -> Position:
    match _load(text):
        case {"grid": {"size": int(side), "cells": list(columns)}, **rest}:
            if any(not isinstance(column, list) or len(column) != side for column in columns):
                raise FormatError(f"each column should have {side} cells")
            rows = [[_value(cell) for cell in row] for row in zip(*columns, strict=True)]
            return Position(grid_of(rows, side, side), whole_number(str(rest.get("score", 0)), "score"))
    raise FormatError('it has no "grid" with "cells" and a whole number for its "size"')


def _load(text: str) -> object:
    """The JSON value. A browser's console shows it in quotes, and may escape those inside it."""
    try:
        return json.JSONDecoder().raw_decode(text[text.index("{") :].replace('\\"', '"'))[0]
    except (ValueError, RecursionError):
        raise FormatError("its JSON is broken or cut short") from None


def _value(cell: object) -> str:
    match cell:
        case None:
            return "0"
        case {"value": int(value)}:
            return str(value)
    raise FormatError('a cell has no whole number for its "value"')
