"""The `gameState` that the original web game keeps in a browser's storage.

{"grid": {"size": 2, "cells": [[null, {"position": {"x": 0, "y": 1}, "value": 4}], [null, null]]}, "score": 8}
"""

import json
import re

from ..engine.board_file import several_boards
from .fields import Position, damaged, grid_of, score_of

NAME = "play2048.co"
_OPENING = re.compile(r"^[^#/{\n]*\{", re.MULTILINE)  # but not in a comment
_CELLS = re.compile(r'"cells\\?"\s*:\s*\[\s*\[\s*(null|\{)')


def recognises(text: str) -> bool:
    return bool(_OPENING.search(text) and _CELLS.search(text))


def read(text: str) -> Position:
    if len(_CELLS.findall(text)) > 1:
        raise several_boards()
    match _load(text):
        case {"grid": {"size": int(side), "cells": list(columns)}, **rest}:
            if not all(isinstance(column, list) and len(column) == side for column in columns):
                raise damaged()
            rows = [[_value(cell) for cell in row] for row in zip(*columns, strict=True)]
            return Position(grid_of(rows, side, side), score_of(str(rest.get("score", 0))))
    raise damaged()


def _load(text: str) -> object:
    """The JSON value. A browser's console shows it in quotes, and may escape those inside it."""
    unescaped = text[text.index("{") :].replace('\\"', '"')
    try:
        value, _end = json.JSONDecoder().raw_decode(unescaped)
    except (ValueError, RecursionError):
        raise damaged() from None
    return value


def _value(cell: object) -> str:
    match cell:
        case None:
            return "0"
        case {"value": int(value)}:
            return str(value)
    raise damaged()
