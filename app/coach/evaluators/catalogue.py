"""The networks that ship. A changed layout needs new weights."""

from dataclasses import dataclass

from .layout import Layout, Pattern


@dataclass(frozen=True)
class Recipe:
    """One network that ships. Each learned from classic games, and serves in every mode."""

    name: str  # of its file of weights
    layout: Layout
    moves: int  # of self-play, in training
    most_bytes: int  # in its file
    absence: int = (
        0  # the points that it lost in training for each move that left the biggest tile in no corner
    )


def _patterns(symbols: int, *patterns: tuple[int, ...]) -> tuple[Pattern, ...]:
    return tuple(Pattern(cells, symbols) for cells in patterns)


# The wide patterns see every tile from 1024 up as the same, so what they learn about building an 8192
# serves for a 16384 too. The narrow ones tell the large tiles apart.
_4X4 = Layout(
    4,
    4,
    _patterns(11, (0, 1, 2, 3, 4, 5), (4, 5, 6, 7, 8, 9), (0, 1, 2, 4, 5, 6), (4, 5, 6, 8, 9, 10))
    + _patterns(15, (0, 1, 2, 3, 4), (0, 1, 4, 5), (4, 5, 6, 7), (1, 2, 5, 6)),
)
_3X4 = Layout(
    3,
    4,
    _patterns(9, (0, 1, 2, 3, 4, 5), (0, 1, 2, 4, 5, 6), (0, 1, 4, 5, 8, 9), (1, 2, 5, 6, 9, 10))
    + _patterns(13, (0, 1, 2, 3), (4, 5, 6, 7), (0, 1, 4, 5), (0, 1, 4, 8), (1, 2, 5, 6)),
)
_3X3 = Layout(
    3,
    3,
    _patterns(8, (0, 1, 2, 3, 4, 5), (0, 1, 2, 3, 4, 6)) + _patterns(11, (0, 1, 2, 3, 4), (0, 1, 2, 3, 6)),
)
_2X5 = Layout(
    2,
    5,
    _patterns(8, (0, 1, 2, 5, 6, 7), (1, 2, 3, 6, 7, 8))
    + _patterns(11, (0, 1, 2, 3, 4), (0, 1, 5, 6), (1, 2, 6, 7)),
)
_2X4 = Layout(2, 4, _patterns(10, (0, 1, 2, 4, 5, 6), (0, 1, 2, 3, 4), (0, 1, 5, 6, 7)))

CATALOGUE = (
    Recipe("4x4", _4X4, 600_000_000, 3_200_000),
    Recipe("3x4", _3X4, 60_000_000, 500_000),
    Recipe("3x3", _3X3, 80_000_000, 350_000),
    Recipe("3x3-corner", _3X3, 100_000_000, 350_000, absence=25),
    Recipe("2x5", _2X5, 40_000_000, 300_000),
    Recipe("2x4", _2X4, 30_000_000, 200_000),
)
