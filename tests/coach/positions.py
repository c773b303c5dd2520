"""Positions and games for the tests of hints, reasons and reviews."""

import random
from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from tests.coach.casual import casual_game
from tests.helpers import CLASSIC, grid
from tui2048.engine import Mode, Rules, journeys, top_tile

TWOS = Rules(Mode.TWOS, 5, 5)

# Right leaves the new tile beside a 2 and a 4. Down leaves it where it can merge with nothing.
TRAP = grid("512 256 128 64 / 32 64 32 128 / 4 16 256 16 / 2 8 32 0")
# Right, Down, Left, Left makes 256.
CHAIN = grid("2 0 0 0 / 4 2 0 0 / 8 32 0 0 / 512 128 64 32")
# Right slides the 256 into the gap.
GAP = grid("2 0 0 0 / 4 2 2 0 / 16 4 0 0 / 256 64 32 0")

game = cache(casual_game)


def merged_tiles(grid, move):
    """The tiles of which this slide merges two."""
    pairs = combinations(journeys(grid, move), 2)
    return {first.tile for first, second in pairs if first.end == second.end}


def random_grid(rules, tiles, seed):
    chance = random.Random(seed)
    return tuple(tuple(chance.choices(tiles, k=rules.columns)) for _ in range(rules.rows))


@cache
def casual_positions(rules=CLASSIC, count=40):
    """Evenly spaced positions of one casual game, from a top tile of 64."""
    _player, state, moves = game(rules, 26)
    grids = []
    for move in moves:
        if top_tile(state.grid) >= 64:
            grids.append(state.grid)
        state = state.move(move)
    return grids[:: len(grids) // count][:count]


@st.composite
def boards(draw):
    """Crowded or open, and mostly with large tiles towards a corner, as people play."""
    rows = draw(st.integers(2, 5))
    columns = draw(st.integers(2, 5))
    count = rows * columns
    tiles = draw(st.lists(st.sampled_from([0, 0, 2, 4, 8, 16, 32, 64]), min_size=count, max_size=count))
    if draw(st.booleans()):
        tiles[:columns] = sorted(tiles[:columns], reverse=True)
    tiles[0] = draw(st.sampled_from([tiles[0], 64, 128]))
    lines = [tiles[row * columns : (row + 1) * columns] for row in range(rows)]
    down = draw(st.sampled_from([1, -1]))
    across = draw(st.sampled_from([1, -1]))
    return tuple(tuple(line[::across]) for line in lines[::down])
