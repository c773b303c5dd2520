"""Damaged input gives a board or a refusal, never another error."""

import random

import pytest

from tests.formats.samples import POSITIONS, league, played, verse
from tui2048.engine import Rules
from tui2048.formats import FormatError, read_position, read_replay

SAMPLES = {name: (text, read_position) for name, (text, _, _) in POSITIONS.items()} | {
    "verse": (verse(played()[0]), read_replay),
    "league": (league(played()[0]), read_replay),
    "league, bare": (league(played()[0], ""), read_replay),
}
PIECES = [*'0129-.,:;=|<>[]{}"\\/#x \t\r\n\0²٢ÿ', "", "null", "true", "1e9", "9" * 4500, "[" * 1500]


def damaged(text, rng):
    data = text.encode()
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(data))
        end = start + rng.choice([0, 1, 1, 1, 2, 10, 1000])
        piece = rng.choice([rng.choice(PIECES).encode(), rng.randbytes(1), data[start:end] * 2, b""])
        data = data[:start] + piece + data[end:]
    return data


@pytest.mark.parametrize("name", SAMPLES)
def test_a_board_or_a_refusal(name):
    text, read = SAMPLES[name]
    rng = random.Random(name)
    refused = 0
    for _ in range(200):
        try:
            found = read(damaged(text, rng))
        except FormatError:
            refused += 1
            continue
        if found:
            board = found.grid if read is read_position else found.start
            assert Rules(rows=len(board), columns=len(board[0])).checked_grid(board) == board
    assert refused
