"""A bot's slip gets the answer that was meant, or a ValueError."""

import numpy as np
import pytest

from tests.helpers import CLASSIC, LEFT, grid
from tui2048 import engine
from tui2048.engine import BoardError, Direction, Mode, Rules, RulesError, State, journeys, place, slide

BOARD = grid("2 2 0 / 4 0 8")
FULL = grid("2 4 8 / 4 8 2")
ON_A_GRID = {
    "legal_moves": engine.legal_moves,
    "can_move": engine.can_move,
    "top_tile": engine.top_tile,
    "empty_cells": engine.empty_cells,
    "format_grid": engine.format_grid,
    "slide": lambda rows: [slide(rows, direction) for direction in Direction],
    "journeys": lambda rows: [journeys(rows, direction) for direction in Direction],
    "place": lambda rows: place(rows, (1, 1), 2),
    "start": lambda rows: State.start(Rules(Mode.TWOS, 2, 3), 1, rows),
}


def test_a_mode_given_as_text_is_the_real_mode():
    rules = Rules("classic", 4, 4)
    assert rules.mode is Mode.CLASSIC
    assert State.start(rules, 1) == State.start(CLASSIC, 1)


@pytest.mark.parametrize(
    "fields",
    [
        {"mode": "bogus"},
        {"mode": None},
        {"mode": 4},
        {"rows": "4"},
        {"rows": 4.5},
        {"columns": None},
        {"columns": 21},
        {"target": True},
        {"target": 0},
    ],
    ids=str,
)
def test_impossible_rules(fields):
    with pytest.raises(RulesError):
        Rules(**fields)


@pytest.mark.parametrize(
    "arguments",
    [
        ("classic", 1),
        (CLASSIC, None),
        (CLASSIC, "1"),
        (CLASSIC, 1.5),
        (CLASSIC, 1, BOARD),
        (CLASSIC, 1, None, -1),
    ],
)
def test_impossible_starts(arguments):
    with pytest.raises(RulesError):
        State.start(*arguments)


def test_numpys_numbers_are_numbers():
    rules = Rules(Mode.CLASSIC, np.int64(4), np.int64(4))
    assert repr(State.start(rules, np.int64(7))) == repr(State.start(CLASSIC, 7))


@pytest.mark.parametrize("direction", ["UP", "U", "", 0, None, ["up"]], ids=repr)
def test_only_a_direction_moves(direction):
    with pytest.raises(ValueError, match="not a direction"):
        State.start(CLASSIC, 1).move(direction)
    with pytest.raises(ValueError, match="not a direction"):
        slide(BOARD, direction)
    with pytest.raises(ValueError, match="not a direction"):
        journeys(BOARD, direction)


@pytest.mark.parametrize("direction", Direction)
def test_a_direction_may_be_its_name(direction):
    assert slide(BOARD, direction.value) == slide(BOARD, direction)


@pytest.mark.parametrize("name", ON_A_GRID)
def test_lists_and_arrays_get_the_same_answer(name):
    function = ON_A_GRID[name]
    for board in (BOARD, FULL):
        lists = [list(row) for row in board]
        for rows in (lists, tuple(lists), np.array(board), np.array(board, dtype=float)):
            assert repr(function(rows)) == repr(function(board))


@pytest.mark.parametrize("name", ON_A_GRID)
def test_anything_else_is_no_grid(name):
    bad_tiles = [3, 1, -2, 2.5, "2", None, [2], float("nan"), float("inf")]
    bad_grids = [7, (), (2, 0), ("20", "02"), [], [[], []], [2, 0, 0], ["200", "002"], [[2, 0, 0], [0, 2]]]
    bad_grids += [[[2, 0, 0], [0, 0, tile]] for tile in bad_tiles]
    for rows in bad_grids:
        with pytest.raises(BoardError):
            ON_A_GRID[name](rows)


def test_decimals_do_not_leak_into_a_later_answer():
    slide([[2.0**40, 2.0**40]], LEFT)
    assert repr(slide(((2**40, 2**40),), LEFT)) == repr((((2**41, 0),), 2**41))


@pytest.mark.parametrize(
    ("cell", "tile"),
    [((2, 0), 2), ((0, 3), 2), ((-1, 0), 2), ((0,), 2), (None, 2), ((0, 0), 3), ((0, 0), [])],
)
def test_a_tile_is_placed_only_on_the_grid(cell, tile):
    with pytest.raises(BoardError):
        place(BOARD, cell, tile)
