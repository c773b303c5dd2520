import random
import re

import pytest

from tests.helpers import CLASSIC, ONE_FROM_WINNING, setup_on
from tui2048.engine import Direction, place, slide
from tui2048.game import Setup

BOARD = "0 0 0 2 / 0 0 0 0 / 2 2 0 0 / 64 8 8 4"


def test_a_listener_can_keep_the_whole_board_from_the_lines_alone(converse):
    setup = Setup(CLASSIC, seed=3)
    game, rng = setup.start(), random.Random(1)
    while not game.state.lost:
        game.move(rng.choice(game.state.legal_moves))
    _, opening, _, *moves, ending = converse("; ".join(game.directions), setup, brief=True)

    def with_tiles(board, line):
        for tile, row, column in re.findall(r"(\d+) at row (\d), column (\d)", line):
            board = place(board, (int(row) - 1, int(column) - 1), int(tile))
        return board

    board, score = with_tiles(((0,) * 4,) * 4, opening), 0
    for line in moves:
        board, points = slide(board, Direction(line.split(".")[0].lower()))
        made = re.search(r"Made ([^.]+)|$", line)[1] or ""
        board, score = with_tiles(board, line), score + points
        assert (sum(map(int, re.findall(r"\d+", made))), f"Score {score}." in line) == (points, True)
    assert (board, len(moves), ending[:8]) == (game.state.grid, game.state.moves, "You lost")


def test_news_of_the_corner_and_of_undo(converse):
    *_, right, undo, redo = converse("right; undo; redo", setup_on(BOARD), brief=True)
    assert re.fullmatch(r"Right. Made 16 and 4. New .* Your 64 left its corner, for row 4, column 2.", right)
    assert (undo, redo) == ("Undid right. Score 0.", right)


def test_news_of_a_crowded_board(converse):
    line = converse("left", setup_on("0 8 / 16 8"), brief=True)[-2]
    assert line == "Left. New 2 at row 1, column 2. Score 0."
    line = converse("left", setup_on("0 8 / 8 16"), brief=True)[-1]
    assert line.endswith("Score 0. No cell is free. Only up and down can move.")


@pytest.mark.parametrize(
    ("word", "answer"),
    [
        ("row 3", "Row 3: 2, 2, empty, empty"),
        ("Column  4", "Column 4: 2, empty, empty, 4"),
        ("row 0", "Type row and a number from 1 to 4."),
        ("column", "Type column and a number from 1 to 4."),
        ("rows", "Row 4: 64, 8, 8, 4"),
        ("where 8", "8 at row 4, column 2. 8 at row 4, column 3."),
        ("where 16", "There is no 16."),
        ("score", "Score: 0. Move 0. Top tile 64 at row 4, column 1. 9 cells are free."),
        ("moves", "Up only slides. Left makes 16 and 4. Down only slides. Right makes 16 and 4."),
        ("scores", "Played 0, won 0"),
    ],
)
def test_looking(converse, word, answer):
    assert converse(word, setup_on(BOARD))[-1] == answer


def test_the_board_can_be_read_before_answering_a_win(converse):
    *_, row, question = converse("left; row 2", setup_on(ONE_FROM_WINNING), brief=True)
    assert (row, question) == ("Row 2: 8, 16, 32, 64", "Keep going? (y/n)")
