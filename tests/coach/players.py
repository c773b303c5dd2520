"""Playing games, and plain reference calculations, for the coach's tests and benchmarks."""

from functools import cache

from tui2048.coach import best_move
from tui2048.engine import empty_cells, legal_moves, place, slide


def grid_of(text):
    return tuple(tuple(map(int, row.split())) for row in text.strip().splitlines())


def grid_of_code(code):
    """A 4x4 grid from 16 hexadecimal ranks."""
    tiles = [0 if digit == "0" else 2 ** int(digit, 16) for digit in code]
    return tuple(tuple(tiles[start : start + 4]) for start in range(0, 16, 4))


def outcomes(grid, rules):
    """Every grid that a new tile can make of this one, with its chance."""
    cells = empty_cells(grid)
    tenths_by_tile = {2: 10 - rules.fours_in_ten, 4: rules.fours_in_ten}
    return [
        (place(grid, cell, tile), tenths / 10 / len(cells))
        for cell in cells
        for tile, tenths in tenths_by_tile.items()
        if tenths
    ]


def play(state, player, until_won=False, most_moves=None):
    """The last state, and the moves that led to it. A player is a function of a grid and the rules."""
    moves = []
    while not state.lost and not (until_won and state.won) and len(moves) != most_moves:
        move = player(state.grid, state.rules)
        moves.append(move)
        state = state.move(move)
    return state, moves


def exact_score(rules):
    """The expected score of following every hint in a classic game, summed over all games by the engine."""

    @cache
    def to_come(grid):
        if not legal_moves(grid):
            return 0
        afterstate, points = slide(grid, best_move(grid, rules))
        return points + sum(chance * to_come(after) for after, chance in outcomes(afterstate, rules))

    empty = ((0,) * rules.columns,) * rules.rows
    return sum(
        first * second * to_come(start)
        for one_tile, first in outcomes(empty, rules)
        for start, second in outcomes(one_tile, rules)
    )
