"""Each sentence is read back, and its claim is checked against the board by the engine alone."""

import re
from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.coach.players import outcomes
from tests.helpers import grid as grid_of
from tui2048.coach.home import home_of
from tui2048.coach.reasons import faults, strings
from tui2048.coach.reasons.faults import Danger, fault
from tui2048.coach.reasons.merits import merit
from tui2048.coach.reasons.preview import previews
from tui2048.coach.terms import Kind, Style
from tui2048.engine import Direction, Mode, Rules, journeys, legal_moves, slide, top_tile

NO_DANGER = Danger(0, 0, 5)

# A board, the move played, the better one, and what is said of them.
EXAMPLES = [
    ("0 0 0 / 2 0 0 / 64 8 0", "right", "up", Kind.OTHER, None),
    ("0 2 0 / 0 0 0 / 64 8 0", "right", "down", Kind.CORNER, "LEAVES_CORNER"),
    ("0 0 0 / 0 0 0 / 64 64 0", "right", "left", Kind.CORNER, "BUILDS_OUTSIDE"),
    ("0 0 0 / 2 0 0 / 0 64 4", "up", "left", Kind.RETURN, "MISSES_CORNER"),
    ("0 0 0 0 / 4 0 0 0 / 0 64 64 2", "up", "left", Kind.RETURN, "MISSES_BUILD"),
    ("0 0 0 0 / 0 2 4 8 / 4 8 16 8 / 128 64 32 16", "left", "down", Kind.FORCED, "MAY_FORCE"),
    ("0 0 / 0 8 / 4 8 / 64 32 ", "left", "down", Kind.FORCED, "MAY_FORCE"),
    ("0 0 0 / 0 16 0 / 64 16 2", "left", "down", Kind.MERGE, "PARTS_PAIR"),
    ("2 0 0 / 4 0 0 / 128 64 2", "up", "right", Kind.ORDER, "LIFTS"),
    ("0 0 0 / 0 0 2 / 64 16 0", "left", "down", Kind.GAP, "LEAVES_GAP"),
    ("0 0 0 0 / 0 0 0 0 / 4 0 0 16 / 128 2 32 8", "left", "right", Kind.TRAP, "TRAPS"),
    ("0 0 0 0 / 0 0 2 0 / 0 0 0 0 / 256 64 0 32", "down", "left", Kind.ORDER, "WEDGES"),
    ("0 0 0 0 / 0 0 0 2 / 0 0 32 0 / 256 128 64 2", "left", "down", Kind.ORDER, "PARTS"),
    ("0 0 0 0 / 0 0 0 0 / 0 8 0 0 / 256 128 64 8", "left", "right", Kind.MERGE, "MISSES_LINE_UP"),
    ("0 2 0 0 / 0 0 0 0 / 8 8 0 0 / 256 128 64 32", "down", "left", Kind.MERGE, "MISSES_PAIR"),
]


@st.composite
def boards(draw):
    """Crowded or open, and mostly with large tiles towards a corner, as people play."""
    rows, columns = draw(st.integers(2, 5)), draw(st.integers(2, 5))
    tiles = draw(st.lists(st.sampled_from([0, 0, 2, 4, 8, 16, 32, 64]), min_size=25, max_size=25))
    tiles = sorted(tiles[:columns], reverse=True) + tiles[columns:] if draw(st.booleans()) else tiles
    tiles[0] = draw(st.sampled_from([tiles[0], 64, 128]))
    grid = [tiles[row * columns :][:columns] for row in range(rows)]
    down, across = draw(st.sampled_from([1, -1])), draw(st.sampled_from([1, -1]))
    return tuple(tuple(row[::across]) for row in grid[::down])


def read(text):
    """The name of the sentence, and the values in its placeholders."""
    for name, sentence in vars(strings).items():
        sentence = sentence[1] if isinstance(sentence, tuple) else sentence
        if name in CHECKS:
            pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(sentence))
            if match := re.fullmatch(pattern, text):
                return name, {key: int(it) if it.isdigit() else it for key, it in match.groupdict().items()}
    raise AssertionError(f"no check for {text!r}")


class After:
    """A slide, by the engine."""

    def __init__(self, before, move):
        self.grid = slide(before, move)[0]
        self.end = {journey.start: journey.end for journey in journeys(before, move)}
        self.free = sum(row.count(0) for row in self.grid)
        self.top = top_tile(self.grid)

    def merges(self, first, second):
        return self.end[first] == self.end[second]

    def distance(self, first, second):
        return distance(self.end[first], self.end[second])

    def trapped(self, cell):
        around = [other for other in every_cell(self.grid) if distance(other, self.end[cell]) == 1]
        return all(at(self.grid, other) >= 4 * at(self.grid, self.end[cell]) for other in around)

    def forced_chance(self, corner):
        def forced(grid):
            slids = [slide(grid, move)[0] for move in legal_moves(grid)]
            return slids and all(at(slid, corner) < self.top for slid in slids)

        return sum(chance for grid, chance in outcomes(self.grid, Rules(Mode.CLASSIC)) if forced(grid))


def at(grid, cell):
    return grid[cell[0]][cell[1]]


def every_cell(grid):
    return [(row, column) for row in range(len(grid)) for column in range(len(grid[0]))]


def distance(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def line_cells(grid, name):
    axis, index = {
        "top row": (0, 0),
        "bottom row": (0, len(grid) - 1),
        "left column": (1, 0),
        "right column": (1, len(grid[0]) - 1),
    }[name]
    return {cell for cell in every_cell(grid) if cell[axis] == index}


class Claim:
    """A method for each sentence. `move` is the move spoken of, and `lit` has the tiles that light up."""

    def __init__(self, grid, move, better, cells):
        self.grid, self.cells, self.corner = grid, cells, home_of(grid).corner
        self.move, self.better = After(grid, move), After(grid, better)
        self.lit = [at(grid, cell) for cell in cells]

    def holds(self, grid):
        return at(grid, self.corner) == top_tile(grid)

    def leaves_corner(self, tile):
        assert (self.cells, self.lit, tile) == ((self.corner,), [tile], top_tile(self.grid))
        assert at(self.move.grid, self.corner) < tile
        assert self.better.end[self.corner] == self.corner

    def builds_outside(self, tile):
        assert self.move.merges(*self.cells)
        assert sum(self.lit) == tile == self.move.top > at(self.move.grid, self.corner)
        assert self.holds(self.better.grid)

    def misses_corner(self, tile, corner):
        assert corner == f"{'bottom' if self.corner[0] else 'top'} {'right' if self.corner[1] else 'left'}"
        assert at(self.better.grid, self.corner) == tile == self.better.top
        assert not self.holds(self.grid)
        assert not self.holds(self.move.grid)

    def misses_build(self, tile, corner):
        self.misses_corner(tile, corner)
        assert self.better.merges(*self.cells[:2])

    def may_force(self, tile, chance):
        assert at(self.move.grid, self.corner) == tile == sum(self.lit)
        assert self.move.forced_chance(self.corner) == pytest.approx(int(chance[:-1]) / 100, abs=0.0051)
        assert (self.holds(self.better.grid), self.better.forced_chance(self.corner)) == (True, 0)

    def forces(self, tile):
        self.may_force(tile, "100%")

    def leaves_gap(self, tile, line):
        assert set(self.cells) == line_cells(self.grid, line)
        assert tile in [at(self.move.grid, cell) for cell in self.cells]
        assert not all(at(self.move.grid, cell) for cell in self.cells)
        assert all(at(self.better.grid, cell) for cell in self.cells)

    def traps(self, tile):
        assert self.lit[0] == tile
        assert (self.move.trapped(self.cells[0]), self.better.trapped(self.cells[0])) == (True, False)

    def lifts(self, tile, line):
        cells, (cell,) = line_cells(self.grid, line), self.cells
        assert self.lit == [tile]
        assert [end in cells for end in (cell, self.move.end[cell], self.better.end[cell])] == [1, 0, 1]

    def parts(self, tile, other):
        assert (self.lit, distance(*self.cells)) == ([tile, other], 1)
        assert self.move.distance(*self.cells) > 1 >= self.better.distance(*self.cells)

    def wedges(self, tile, first, second):
        small, *large = self.cells
        assert self.lit == [tile, first, second]
        assert tile < min(first, second)
        assert [self.move.distance(small, cell) for cell in large] == [1, 1]
        assert any(len({self.move.end[cell][axis] for cell in self.cells}) == 1 for axis in (0, 1))
        assert self.better.distance(*large) <= 1

    def misses_pair(self, tile):
        assert self.lit == [tile, tile]
        assert (self.better.merges(*self.cells), self.move.merges(*self.cells)) == (True, False)

    def parts_pair(self, tile):
        self.misses_pair(tile)
        assert self.move.distance(*self.cells) > 1

    def misses_line_up(self, tile):
        assert self.lit == [tile, tile] == [at(self.better.grid, self.better.end[it]) for it in self.cells]
        assert self.better.distance(*self.cells) == 1 < self.move.distance(*self.cells)

    def merges_fewer(self, free, fewer):
        assert self.better.free == free > fewer == self.move.free

    def makes_room(self, tile):
        assert (self.lit, self.better.merges(*self.cells)) == ([tile, tile], True)
        assert self.better.free > self.move.free

    def sets_up(self, tile):
        def paired(grid):
            pairs = [(a, b) for a, b in permutations(every_cell(grid), 2) if distance(a, b) == 1]
            return {at(grid, a) for a, b in pairs if at(grid, a) == at(grid, b)} - {0}

        assert (tile in paired(self.better.grid), paired(self.move.grid)) == (True, set())

    def only_move(self):
        assert len(legal_moves(self.grid)) == 1

    def must_leave(self, tile):
        assert self.lit == [tile] == [top_tile(self.grid)]
        assert all(After(self.grid, move).end[self.corner] != self.corner for move in legal_moves(self.grid))

    def takes_corner(self, tile):
        assert at(self.move.grid, self.corner) == tile == self.move.top == sum(self.lit)
        assert not self.holds(self.grid)

    def merges(self, tile):
        assert (self.lit, self.move.merges(*self.cells)) == ([tile, tile], True)

    def fills(self, line):
        assert set(self.cells) == line_cells(self.grid, line)
        assert (all(self.lit), all(at(self.move.grid, cell) for cell in self.cells)) == (False, True)

    def lines_up(self, tile):
        assert self.lit == [tile, tile] == [at(self.move.grid, self.move.end[it]) for it in self.cells]
        assert self.move.distance(*self.cells) == 1 < distance(*self.cells)

    def keeps_corner(self, tile):
        assert self.lit == [tile] == [at(self.move.grid, self.corner)] == [top_tile(self.grid)]

    def looks_best(self):
        assert self.cells == ()

    near_tie = unexplained = looks_best


CHECKS = {name.upper() for name in vars(Claim)}


def check(grid, move, better, text, cells):
    name, values = read(text)
    assert values.pop("move") == move.title()
    assert values.pop("better", better.title()) == better.title()
    getattr(Claim(grid, move, better, cells), name.lower())(**values)


def with_examples(test):
    for board, *_ in EXAMPLES:
        test = example(grid_of(board))(test)
    return test


@settings(max_examples=100, deadline=None)
@with_examples
@given(boards())
def test_every_claim_is_true_of_its_board(grid):
    moves = previews(grid, fours_in_ten=1)
    for move, better in permutations(moves, 2):
        bad, good = moves[move], moves[better]
        found = [finder(bad, good) for finder in (faults.leaves_corner, *faults.FINDERS)]
        for _, text, cells in filter(None, [*found, fault(bad, good, NO_DANGER)]):
            check(grid, move, better, text, cells)
        _, text, cells = fault(bad, good, Danger(0.9, 0, 1))
        if remedy := text.partition("The chance of losing at once is 90%")[0].strip():
            check(grid, move, better, remedy, cells)
    for move in moves:
        label, text, cells = merit(moves[move], move, Style.CORNER, dict.fromkeys(moves, 0), horizon=3)
        check(grid, move, move, text, cells)
        assert len(label.split()) <= 3


@pytest.mark.parametrize(("board", "played", "better", "kind", "sentence"), EXAMPLES)
def test_each_fault_is_found(board, played, better, kind, sentence):
    moves = previews(grid_of(board), fours_in_ten=1)
    found = fault(moves[Direction(played)], moves[Direction(better)], NO_DANGER)
    assert (found.kind, read(found.text)[0]) == (kind, sentence or "UNEXPLAINED")


def test_a_grave_risk_matters_more_than_the_corner_and_a_slight_one_less():
    moves = previews(grid_of("0 2 0 / 0 0 0 / 64 8 0"), fours_in_ten=1)
    kinds = [fault(moves["right"], moves["down"], Danger(risk, 0, 1)).kind for risk in (0.9, 0.05)]
    assert kinds == [Kind.RISK, Kind.CORNER]


def test_a_huge_tile_is_named_by_its_power():
    moves = previews(((0, 0, 2), (2**9000, 8, 0)), fours_in_ten=0)
    assert fault(moves["right"], moves["down"], NO_DANGER).text.startswith("Right pulls your 2^9000 out")
