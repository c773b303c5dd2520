import subprocess
import sys

import numpy as np
import pytest

import tui2048.coach
from tui2048.coach import best_move, loading
from tui2048.coach.hint import hint
from tui2048.coach.loading import CoachMissingError, load_coach
from tui2048.coach.terms import Style
from tui2048.engine import Direction, Mode, Rules

RULES = Rules(Mode.CLASSIC, 3, 3)
GRID = ((2, 0, 2), (4, 8, 0), (64, 16, 4))


def test_it_is_the_only_public_name():
    assert tui2048.coach.__all__ == ["best_move"]


@pytest.mark.parametrize("style", ["best", "corner"])
@pytest.mark.parametrize("grid", [GRID, [list(row) for row in GRID], np.array(GRID)], ids=type)
def test_it_is_the_hints_move_for_any_kind_of_rows(grid, style):
    assert best_move(grid, RULES, style) is hint(GRID, RULES, Style(style)).direction


@pytest.mark.parametrize("quick", [False, True])
def test_an_only_move_is_found_and_a_stuck_board_has_none(quick):
    rules = Rules(Mode.CLASSIC, 2, 2)
    assert best_move([[2, 4], [0, 0]], rules, quick=quick) is Direction.DOWN
    assert best_move([[2, 4], [4, 2]], rules, quick=quick) is None


@pytest.mark.parametrize(
    ("grid", "style", "cause"),
    [
        ([[2, 0], [0, 0]], "best", "3x3"),
        ([[2, 0, 0], [0, 0], [0, 0, 0]], "best", "equally long"),
        ([[3, 0, 0], [0, 0, 0], [0, 0, 0]], "best", "not a tile"),
        ([[-2, 0, 0], [0, 0, 0], [0, 0, 0]], "best", "not a tile"),
        (GRID, "snake", "snake"),
    ],
)
def test_bad_input_is_refused_with_its_cause(grid, style, cause):
    with pytest.raises(ValueError, match=cause):
        best_move(grid, RULES, style)


def test_numpy_waits_until_a_move_is_wanted():
    code = """
import sys
import tui2048.coach.home, tui2048.coach.loading, tui2048.coach.terms
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.fixture
def fresh_start():
    loading._import_numpy.cache_clear()
    yield
    loading._import_numpy.cache_clear()


@pytest.mark.parametrize(
    ("error", "cause"), [("RuntimeError", "this processor"), ("ImportError", "could not be loaded")]
)
def test_without_numpy_the_coach_says_why_it_is_missing(error, cause, tmp_path, monkeypatch, fresh_start):
    (tmp_path / "numpy.py").write_text(f"raise {error}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "numpy")
    with pytest.raises(CoachMissingError, match=cause):
        load_coach()
    with pytest.raises(CoachMissingError, match=cause):
        best_move(GRID, RULES)
