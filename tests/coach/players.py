"""Players and plain reference calculations, for the coach's tests and its benchmark."""

from functools import cache

from tui2048.coach.evaluators.heuristic import Heuristic
from tui2048.coach.hint import hint
from tui2048.coach.search.boards import DIRECTIONS, from_grids
from tui2048.coach.search.effort import FULL, Effort
from tui2048.engine import Direction, slide
from tui2048.engine.grid import empty_cells, place


def grid_of(text):
    return tuple(tuple(map(int, row.split())) for row in text.strip().splitlines())


def legal_moves(grid):
    return [move for move in Direction if slide(grid, move)[0] != grid]


def outcomes(grid, rules):
    """Every grid that a new tile can make of this one, with its chance."""
    cells = empty_cells(grid)
    tiles = [(2, 10 - rules.fours_in_ten), (4, rules.fours_in_ten)]
    return [(place(grid, cell, tile), n / 10 / len(cells)) for cell in cells for tile, n in tiles if n]


def play(state, player, until_won=False, most_moves=None):
    """The last state, and the moves that led to it."""
    moves = []
    while not state.lost and not (until_won and state.won) and len(moves) != most_moves:
        moves.append(player(state.grid, state.rules))
        state = state.move(moves[-1])
    return state, moves


def coach(grid, rules):
    return hint(grid, rules).direction


def heuristic_player(plies):
    def player(grid, rules):
        return DIRECTIONS[Effort(plies, FULL.cells).values(from_grids([grid]), Heuristic(), rules).argmax()]

    return player


def exact_score(rules):
    """The expected score of following every hint in a classic game, summed over all games by the engine."""

    @cache
    def to_come(grid):
        if not legal_moves(grid):
            return 0
        slid, points = slide(grid, coach(grid, rules))
        return points + sum(chance * to_come(after) for after, chance in outcomes(slid, rules))

    empty = ((0,) * rules.columns,) * rules.rows
    return sum(
        first * second * to_come(start)
        for one_tile, first in outcomes(empty, rules)
        for start, second in outcomes(one_tile, rules)
    )
