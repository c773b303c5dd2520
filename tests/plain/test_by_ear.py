"""Playing without seeing the board."""

import itertools
import random
import re

import pytest

from tests.cli.running import run
from tests.helpers import CLASSIC, ONE_FROM_WINNING, grid, play, ranked_game, setup_on
from tui2048.engine import Direction, Mode, Rules, place, slide
from tui2048.game import Game, Origin, Setup
from tui2048.plain.scores import ending_text

BOARD = "0 0 0 2 / 0 0 0 0 / 2 2 0 0 / 64 8 8 4"


def test_a_listener_can_keep_the_whole_board_from_the_lines_alone(converse):
    setup = Setup(CLASSIC, seed=3)
    game = setup.start()
    rng = random.Random(1)
    while not game.state.lost:
        game.move(rng.choice(game.state.legal_moves))
    _rules, opening, _score, *moves, ending = converse("; ".join(game.directions), setup, brief=True)

    def with_tiles(board, line):
        for tile, row, column in re.findall(r"(\d+) at row (\d), column (\d)", line):
            board = place(board, (int(row) - 1, int(column) - 1), int(tile))
        return board

    board = with_tiles(((0,) * 4,) * 4, opening)
    score = 0
    for line in moves:
        board, points = slide(board, Direction(line.split(".")[0].lower()))
        made = re.search(r"Made ([^.]+)|$", line)[1] or ""
        board = with_tiles(board, line)
        score += points
        assert sum(map(int, re.findall(r"\d+", made))) == points
        assert f"Score {score}." in line
    assert board == game.state.grid
    assert len(moves) == game.state.moves
    assert ending.startswith("You lost")


def test_news_of_the_corner_and_of_undo(converse):
    *_, right, undo, redo = converse("right; undo; redo", setup_on(BOARD), brief=True)
    assert re.fullmatch(r"Right. Made 16 and 4. New .* Your 64 left its corner, for row 4, column 2.", right)
    assert undo == "Undid right. Score 0."
    assert redo == right


@pytest.mark.parametrize(
    ("board", "move", "corner"),
    [
        ("0 64 0 / 0 0 0", "left", "top left"),
        ("0 64 0 / 0 0 0", "right", "top right"),
        ("0 0 0 / 0 64 0", "left", "bottom left"),
        ("0 0 0 / 0 64 0", "right", "bottom right"),
    ],
)
def test_a_corner_that_is_reached_is_named(converse, board, move, corner):
    assert converse(move, setup_on(board), brief=True)[-1].endswith(f"Your 64 is in the {corner} corner.")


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
        ("score", "Score: 0. Move 0. Biggest tile 64 at row 4, column 1. 9 cells are free."),
        ("moves", "Up only slides. Left makes 16 and 4. Down only slides. Right makes 16 and 4."),
        ("scores", "Played 0, won 0"),
    ],
)
def test_looking(converse, word, answer):
    assert converse(word, setup_on(BOARD))[-1] == answer


def test_the_board_can_be_read_before_answering_a_win(converse):
    *_, row, question = converse("left; row 2", setup_on(ONE_FROM_WINNING), brief=True)
    assert row == "Row 2: 8, 16, 32, 64"
    assert question == "Keep going? (y/n)"


def test_a_top_tile_made_outside_the_corner_did_not_leave_it(converse):
    line = converse("down", setup_on("0 0 0 / 0 32 0 / 32 32 2"), brief=True)[-1]
    assert line.endswith("Your new 64 is in no corner, at row 3, column 2.")


def test_an_ending_is_set_against_the_best(store, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("tui2048.game.clock.monotonic", lambda: now[0])

    def told(board, seconds):
        game = store.add(Game.new(Rules(Mode.TWOS, 3, 3, 128), 1, grid(board), Origin.RANDOM))
        game.move(Direction.DOWN)
        now[0] += seconds
        game.move(Direction.LEFT)
        store.save(game)
        return ending_text(game, store)

    pair = "64 64 0 / 0 0 0 / 0 0 0"
    assert told(pair, 30) == "Time 0:30. 128 in 0:30."
    assert told(pair, 40) == "Time 0:40. Your best is 128. 128 in 0:40; your quickest is 0:30."
    assert told("8 8 0 / 64 64 0 / 0 0 0", 20).endswith("A new best: it was 128. 128 in 0:20, your quickest.")


def test_a_listener_hears_no_bars_and_no_take_over_in_the_totals(converse, store):
    game = play(store.add(ranked_game()), 20)
    play(store.add(game.take_over(5)), 3)
    lines = converse("scores", store=store, brief=True)
    assert lines[-2:] == ["Played 1, won 0", f"Biggest tile {game.best.tile}: 1"]


def test_a_trapped_tile_is_named_by_its_place(converse):
    setup = Setup(CLASSIC, board=grid("2 0 0 64 / 0 0 2 16 / 4 8 64 2 / 32 16 4 8"))
    (line,) = (line for line in converse("why", setup, brief=True) if " traps the " in line)
    assert line.endswith("The trapped tile is the 2 at row 2, column 3.")


@pytest.mark.parametrize("brief", [False, True])
def test_in_a_pipe_only_a_listener_is_told_the_time_at_the_end(monkeypatch, brief):
    monkeypatch.setattr("tui2048.game.clock.monotonic", itertools.count().__next__)
    done = run("--seed", 1, "--size", 2, *["--brief"] * brief, piped="asdw" * 50 + "\n")
    assert "You lost" in done.out
    assert ("Time " in done.err) == brief
