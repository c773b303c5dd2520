"""One position and one game, written as each program writes them."""

import json
import string

from tests.helpers import grid
from tui2048.engine import Mode, Rules, State

BOARD = grid("2 0 0 4 / 0 0 8 0 / 0 16 0 2048 / 0 0 0 0")
CODE = "10020030040b0000"
ROWS = "".join(" ".join(map(str, row)) + " \n" for row in BOARD)
RULE = "-" * 33 + "\n"


def _web():
    def cell(x, y):
        return {"position": {"x": x, "y": y}, "value": BOARD[y][x]} if BOARD[y][x] else None

    cells = [[cell(x, y) for y in range(4)] for x in range(4)]
    return {
        "grid": {"size": 4, "cells": cells},
        "score": 900,
        "over": False,
        "won": True,
        "keepPlaying": True,
    }


def _drawn():
    cells = [["> 2 <" if tile == 2 else tile or "" for tile in row] for row in BOARD]
    return RULE + "".join("".join(f"| {cell:>5} " for cell in row) + "|\n" + RULE for row in cells)


_CPP = "".join("".join(f"{tile}:0," for tile in row) + "\n" for row in BOARD)
_LOCATIONS = "".join(f"Location_{x}_{y}={BOARD[y][x]}\n" for x in (2, 0, 3, 1) for y in range(4))
_BRACES = [str(list(row)).replace("[", "{").replace("]", "}") for row in BOARD]

# Each with its format's name, and its score.
POSITIONS = {
    "web": (json.dumps(_web(), separators=(",", ":")), "play2048.co", 900),
    "web, indented": (json.dumps(_web(), indent=2), "play2048.co", 900),
    "web, in quotes": (f"'{json.dumps(_web())}'", "play2048.co", 900),
    "web, comment": (f"// 31 January\n{json.dumps(_web())}", "play2048.co", 900),
    "web, escaped": (json.dumps(json.dumps(_web())), "play2048.co", 900),
    "gnome": (f"4 4\n{ROWS}900\n", "GNOME 2048", 900),
    "ucsd": (f"4\n16\n{ROWS}", "UCSD", 16),
    "term2048": (" ".join(ROWS.split()) + "\n16", "term2048", 16),
    "cpp": (_CPP + "[900:70]\n", "2048.cpp", 900),
    "cpp, older": (_CPP, "2048.cpp", 0),
    "fx2048": (f"#game2048_4.properties\ntime=7\n{_LOCATIONS}score=900\n", "fx2048", 900),
    "code": (CODE + "\n", "hex", 0),
    "code, capitals": (CODE.upper(), "hex", 0),
    "link": (f"https://2048verse.com/p/{CODE}?from=chat", "hex", 0),
    "exponent rows": ("1002\n0030\n040b\n0000\n", "hex", 0),
    "exponent rows, slashes": ("1002/0030/040b/0000", "hex", 0),
    "marked": (_drawn(), "2048-ai", 0),
    "marked, score": (_drawn() + "score 900 max 2048 sum 2078\ngame# 1 moves 940\n", "2048-ai", 900),
    "java": (f"int[][] board2 = {{{', '.join(_BRACES)}}};", "Java", 0),
    "java, lines": (
        "int b[][] = new int[][] { // top\n" + "".join(f"\t{row},\n" for row in _BRACES) + "};",
        "Java",
        0,
    ),
}


def played(rows=4, columns=4, moves=40):
    """The records of a game, as direction, cell and tile, and its last state."""
    state = State.start(Rules(Mode.CLASSIC, rows, columns), 5)
    start = [((y, x), tile) for y, row in enumerate(state.grid) for x, tile in enumerate(row) if tile]
    records = [("up", cell, tile) for cell, tile in start]
    for number in range(moves):
        direction = state.legal_moves[number % len(state.legal_moves)]
        state = state.move(direction)
        records.append((direction, state.newest, state.grid[state.newest[0]][state.newest[1]]))
    return records, state


def league(records, prefix="replay_"):
    values = [
        32 * ["up", "right", "down", "left"].index(direction) + 16 * (tile == 4) + 4 * x + y
        for direction, (y, x), tile in records
    ]
    return prefix + bytes(value + 32 + (value > 94) for value in values).decode("cp850")


def verse(records, size="4x4"):
    digits = string.digits + string.ascii_letters + bytes([*range(192, 256), 164, 190]).decode("latin-1")
    return f"{size}-1_" + "".join(
        "¾"
        + digits[120 + y]
        + digits[16 * x + 4 * (tile == 4) + ["up", "down", "left", "right"].index(direction)]
        for direction, (y, x), tile in records
    )


AS_SAVED = {
    "as written": str.encode,
    "Windows": lambda text: (text + "\n").replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "PowerShell": lambda text: text.encode("utf-16"),
    "blank lines": lambda text: f"\n{text}\n\n  \n".encode(),
    "from a web page": lambda text: text.replace(" ", "\xa0").encode(),
    "from a terminal": lambda text: f"\x1b[1;33m{text}\x1b[m".encode(),
    "from a chat": lambda text: f"Look at this:\n```text\n{text}\n```\nWhat now?".encode(),
    "between tildes": lambda text: f"~~~\n{text}\n~~~".encode(),
    "code page": lambda text: text.encode("cp1252"),
}
