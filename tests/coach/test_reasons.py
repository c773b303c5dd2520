"""Each sentence is read back, and its claim is checked against the board by the engine alone."""

import re
from contextlib import suppress
from itertools import permutations, product

import pytest
from hypothesis import example, given, settings

from tests.coach.players import outcomes
from tests.coach.positions import boards, casual_positions, merged_tiles
from tests.helpers import CLASSIC, DOWN, LEFT, RIGHT, UP
from tests.helpers import grid as grid_of
from tui2048.coach.home import home_of
from tui2048.coach.reasons import faults, merits
from tui2048.coach.reasons.faults import fault
from tui2048.coach.reasons.preview import previews
from tui2048.coach.reasons.wording import format_percent
from tui2048.coach.terms import Kind
from tui2048.engine import Direction, journeys, legal_moves, slide, top_tile

# A board, the move played, the better one, and what is said of them.
EXAMPLES = [
    ("0 2 0 / 0 0 0 / 64 8 0", "right", "down", Kind.CORNER, "slides_out"),
    ("0 2 0 / 0 0 0 / 64 8 8", "right", "down", Kind.CORNER, "slides_out"),
    ("0 0 0 / 0 0 0 / 64 64 0", "right", "left", Kind.CORNER, "builds_outside"),
    ("0 0 0 / 2 0 0 / 0 64 4", "up", "left", Kind.RETURN, "misses_corner"),
    ("4 2 2 0 / 4 16 4 0 / 2 64 8 2 / 128 512 256 0", "left", "up", Kind.RETURN, "misses_way_home"),
    ("0 0 2 / 0 0 0 / 64 0 0", "right", "down", Kind.CORNER, "changes_corner"),
    ("0 0 0 0 / 0 0 0 0 / 0 0 16 0 / 256 128 8 32", "left", "right", Kind.ORDER, "strands"),
    ("0 0 0 0 / 0 2 4 8 / 4 8 16 8 / 128 64 32 16", "left", "down", Kind.FORCED, "may_force"),
    ("0 0 0 / 0 16 0 / 64 16 2", "left", "down", Kind.MERGE, "splits_pair"),
    ("2 0 0 / 4 0 0 / 128 64 2", "up", "right", Kind.ORDER, "lifts"),
    ("0 0 0 / 0 0 2 / 64 16 0", "left", "down", Kind.GAP, "leaves_gap"),
    ("0 0 0 0 / 0 0 0 0 / 4 0 0 16 / 128 2 32 8", "left", "right", Kind.TRAP, "traps"),
    ("0 0 0 0 / 0 0 0 2 / 0 0 32 0 / 256 128 64 2", "left", "down", Kind.ORDER, "strands"),
    ("0 0 0 0 / 0 0 0 0 / 0 8 0 0 / 256 128 64 8", "left", "right", Kind.MERGE, "misses_line_up"),
]

# By the name of the method of `Claim` that checks it.
SENTENCES = {
    "slides_out": (
        "{move} pulls the {tile} out of its corner, and a new tile could take its place. "
        "{better} keeps it there."
    ),
    "builds_outside": "{move} makes the {tile} outside the corner. {better} keeps the biggest tile in it.",
    "misses_corner": (
        "{better} puts the {tile} in the corner, out of the way. {move} leaves the biggest tile outside."
    ),
    "changes_corner": (
        "{move} slides the {tile} to another corner, and the tiles would have to be put in order again "
        "from there. {better} keeps it where it is."
    ),
    "misses_way_home": (
        "{better} opens a way to the corner: {second} can then bring the biggest tile there. "
        "{move} opens none."
    ),
    "may_force": (
        "After {move}, one new tile can block both {first} and {second} ({chance}% chance). "
        "The next move would then pull the {tile} out of its corner. {better} avoids that."
    ),
    "keeps_order": "{move} puts the {tile} beside the {double}, where it can grow and join it.",
    "splits_pair": "{better} merges two {tile}s. {move} splits them up, and the chance is gone.",
    "misses_line_up": ("{better} leaves two {tile}s in line, ready to merge. {move} leaves no such pair."),
    "lifts": (
        "{move} pulls the {tile} away from the wall where the biggest tiles lie, "
        "and a new tile could get stuck behind it. {better} does not."
    ),
    "leaves_gap": (
        "{move} leaves a gap in the {line} of the {tile}, so it could slide out of its corner. "
        "{better} leaves the {same} full."
    ),
    "traps": "{move} traps the {tile} among much larger tiles, where it cannot merge. {better} avoids that.",
    "strands": (
        "{better} leaves the {tile} beside the {double}, where it can grow and join it. "
        "{move} leaves them apart."
    ),
    "merges_fewer": "Room is short: {better} leaves {free} cells free, and {move} only {fewer}.",
    "leaves_no_pair": (
        "Room is short: {better} leaves two {tile}s ready to merge, and {move} leaves no pair."
    ),
    "takes_corner": "{move} puts the {tile} in the corner, where the biggest tile is out of the way.",
    "merges_into_line": (
        "{move} merges two {tile}s. "
        "The new {made} is then in line with another {twin}, ready for the next merge."
    ),
    "merges_biggest": (
        "{move} merges two {tile}s. That doubles the biggest tile, and makes room to build the next."
    ),
    "merges_beside": (
        "{move} merges two {tile}s. The new {made} lands beside the {larger}, where it can grow and join it."
    ),
    "merges": "{move} merges two {tile}s. That frees a cell, so there is more room to build.",
    "lines_up": "{move} lines up two {tile}s, so that the next move can merge them.",
    "fills": "{move} fills the {line} of the {tile}. A full {same} cannot slide, so the corner is safer.",
    "waits": (
        "{move} keeps the {tile} in place while small tiles gather. Use them to get two {aim}s side by side."
    ),
}
PATTERNS = {
    name: re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[\\w, <>]+?)", re.escape(sentence)))
    for name, sentence in SENTENCES.items()
}


def read(text):
    """The name of the sentence, and the values in its fields."""
    for name, pattern in PATTERNS.items():
        if match := pattern.fullmatch(text):
            fields = match.groupdict().items()
            return name, {field: int(value) if value.isdigit() else value for field, value in fields}
    raise AssertionError(f"no check for {text!r}")


def at(grid, cell):
    row, column = cell
    return grid[row][column]


def every_cell(grid):
    return list(product(range(len(grid)), range(len(grid[0]))))


def distance(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


class After:
    """A slide, by the engine."""

    def __init__(self, before, move):
        self.grid = slide(before, move)[0]
        self.end = {journey.start: journey.end for journey in journeys(before, move)}
        self.free = sum(row.count(0) for row in self.grid)
        self.top = top_tile(self.grid)
        self.merged = merged_tiles(before, move)
        self.ready = merged_tiles(self.grid, LEFT) | merged_tiles(self.grid, DOWN)

    def distance(self, first, second):
        return distance(self.end[first], self.end[second])

    def traps(self, cell):
        end = self.end[cell]
        around = [other for other in every_cell(self.grid) if distance(other, end) == 1]
        return all(at(self.grid, other) >= 4 * at(self.grid, end) for other in around)

    def forced_chance(self, corner):
        def forced(grid):
            afterstates = [slide(grid, move)[0] for move in legal_moves(grid)]
            return afterstates and all(at(afterstate, corner) < self.top for afterstate in afterstates)

        return sum(chance for grid, chance in outcomes(self.grid, CLASSIC) if forced(grid))


def in_a_corner(grid):
    return top_tile(grid) in [grid[row][column] for row, column in product((0, -1), repeat=2)]


class Claim:
    """A method for each sentence. `move` is the move spoken of, and `lit` has the tiles that light up."""

    def __init__(self, grid, move, better, cells):
        self.grid = grid
        self.cells = cells
        self.corner = home_of(grid).corner
        self.direction = move
        self.better_direction = better
        self.move = After(grid, move)
        self.better = After(grid, better)
        self.lit = [at(grid, cell) for cell in cells]

    def holds(self, grid):
        return at(grid, self.corner) == top_tile(grid)

    def line(self, name):
        """The cells of the row or the column through the corner."""
        axis = 0 if name.endswith("row") else 1
        return {cell for cell in every_cell(self.grid) if cell[axis] == self.corner[axis]}

    def slides_out(self, tile):
        assert self.lit[0] == tile == top_tile(self.grid)
        assert self.cells[0] == self.corner
        assert at(self.move.grid, self.corner) == 0
        assert self.holds(self.better.grid)

    def builds_outside(self, tile):
        assert tile // 2 in self.move.merged
        assert tile == self.move.top > at(self.move.grid, self.corner)
        assert self.holds(self.better.grid)

    def misses_corner(self, tile):
        assert at(self.better.grid, self.corner) == tile == self.better.top
        assert not in_a_corner(self.move.grid)

    def changes_corner(self, tile):
        self.slides_out(tile)
        assert in_a_corner(self.move.grid)

    def misses_way_home(self, second):
        assert self.holds(slide(self.better.grid, Direction(second.lower()))[0])
        assert not any(in_a_corner(slide(self.move.grid, move)[0]) for move in Direction)

    def keeps_order(self, tile, double):
        assert [at(self.move.grid, self.move.end[cell]) for cell in self.cells] == [double, tile]
        assert self.move.distance(*self.cells) == 1 < distance(*self.cells)

    def may_force(self, tile, chance, first, second):
        row, column = self.corner
        assert {first, second} == {"Down" if row else "Up", "Right" if column else "Left"}
        assert at(self.move.grid, self.corner) == tile == sum(self.lit)
        assert self.move.forced_chance(self.corner) == pytest.approx(chance / 100, abs=0.0051)
        assert self.holds(self.better.grid)
        assert self.better.forced_chance(self.corner) == 0

    def splits_pair(self, tile):
        assert self.lit == [tile, tile]
        assert self.better.distance(*self.cells) == 0
        assert tile not in self.move.merged
        assert self.move.distance(*self.cells) > 1
        assert tile not in self.move.ready

    def misses_line_up(self, tile):
        assert sum(self.lit) == 2 * tile
        assert tile in self.better.ready
        assert tile not in self.move.ready | self.move.merged

    def lifts(self, tile):
        home = home_of(self.grid).cells
        (cell,) = self.cells
        assert self.lit == [tile]
        assert cell in home
        assert self.move.end[cell] not in home
        assert self.better.end[cell] in home

    def leaves_gap(self, line, tile, same):
        assert line == same
        assert set(self.cells) == self.line(line)
        assert at(self.move.grid, self.corner) == tile
        assert not all(at(self.move.grid, cell) for cell in self.cells)
        assert all(at(self.better.grid, cell) for cell in self.cells)

    def traps(self, tile):
        assert self.lit[0] == tile
        assert self.move.traps(self.cells[0])
        assert not self.better.traps(self.cells[0])

    def strands(self, tile, double):
        assert self.lit == [tile, double]
        assert self.move.distance(*self.cells) > 1
        assert self.better.distance(*self.cells) == 1

    def merges_fewer(self, free, fewer):
        assert self.better.free == free > fewer == self.move.free

    def leaves_no_pair(self, tile):
        assert tile in self.better.ready
        assert not self.move.ready

    def takes_corner(self, tile):
        assert at(self.move.grid, self.corner) == tile == self.move.top == sum(self.lit)
        assert not self.holds(self.grid)

    def merges(self, tile):
        assert self.lit == [tile, tile]
        assert self.move.distance(*self.cells) == 0

    def merges_into_line(self, tile, made, twin):
        self.merges(tile)
        assert 2 * tile == made == twin
        new = self.move.end[self.cells[0]]
        ends = [After(self.move.grid, move).end for move in Direction]
        assert any(end[other] == end[new] for end in ends for other in end if other != new)

    def merges_biggest(self, tile):
        assert tile in self.move.merged
        assert self.move.top == 2 * tile == 2 * top_tile(self.grid)

    def merges_beside(self, tile, made, larger):
        self.merges(tile)
        new = self.move.end[self.cells[0]]
        assert 2 * tile == made < larger
        assert larger in [
            at(self.move.grid, cell) for cell in every_cell(self.grid) if distance(cell, new) == 1
        ]

    def lines_up(self, tile):
        assert sum(self.lit) == 2 * tile
        assert tile in self.move.ready
        assert tile not in merged_tiles(self.grid, LEFT) | merged_tiles(self.grid, DOWN)

    def fills(self, line, tile, same):
        assert line == same
        assert set(self.cells) == self.line(line)
        assert at(self.move.grid, self.corner) == tile
        assert not all(self.lit)
        for move in (LEFT, RIGHT) if line == "row" else (UP, DOWN):
            assert all(After(self.move.grid, move).end[cell] == cell for cell in self.cells)

    def waits(self, tile, aim):
        assert set(self.lit) == {tile} == {top_tile(self.grid)}
        assert all(self.move.end[cell] == cell for cell in self.cells)
        assert any(aim in row for row in self.grid)


def holds(grid, move, better, reason):
    """Whether the reason's claim is true of these two moves, whichever moves its text names."""
    name, fields = read(reason.text)
    fields.pop("move")
    fields.pop("better", None)
    with suppress(AssertionError):
        getattr(Claim(grid, move, better, reason.cells), name)(**fields)
        return True
    return False


def check(grid, move, better, reason):
    _name, fields = read(reason.text)
    assert fields["move"] == move.title()
    assert fields.get("better", better.title()) == better.title()
    assert holds(grid, move, better, reason), reason
    assert len(reason.label) <= 18
    assert not re.search(r"\byour?\b", reason.label + reason.text, re.IGNORECASE)


def with_examples(test):
    for board, *_expected in EXAMPLES:
        test = example(grid_of(board))(test)
    return test


@settings(max_examples=60, deadline=None)
@with_examples
@given(boards())
def test_every_claim_is_true_of_its_board(grid):
    check_claims(grid)


def test_every_claim_is_true_in_a_real_game():
    for grid in casual_positions():
        check_claims(grid)


def check_claims(grid):
    moves = previews(grid, CLASSIC)
    for move, better in permutations(moves, 2):
        for finder in faults.FINDERS:
            if reason := finder(moves[move], moves[better]):
                check(grid, move, better, reason)
    for move, finder in product(moves, merits.FINDERS):
        if reason := finder(moves[move]):
            check(grid, move, move, reason)


def check_swapped(grid):
    moves = previews(grid, CLASSIC)
    for move, better in permutations(moves, 2):
        reason = fault(moves[move], moves[better])
        if reason is None:
            continue
        assert not holds(grid, better, move, reason)
        swapped = fault(moves[better], moves[move])
        assert swapped is None or swapped.kind != reason.kind


@settings(max_examples=60, deadline=None)
@with_examples
@given(boards())
def test_no_reason_holds_when_the_moves_are_swapped(grid):
    check_swapped(grid)


def test_no_reason_holds_when_the_moves_of_a_real_game_are_swapped():
    for grid in casual_positions():
        check_swapped(grid)


@pytest.mark.parametrize(("board", "played", "better", "kind", "sentence"), EXAMPLES)
def test_each_fault_is_found(board, played, better, kind, sentence):
    moves = previews(grid_of(board), CLASSIC)
    reason = fault(moves[played], moves[better])
    assert reason.kind is kind
    assert read(reason.text)[0] == sentence


def test_moves_that_nothing_tells_apart_get_no_reason():
    moves = previews(grid_of("0 0 0 / 0 2 0 / 64 8 4"), CLASSIC)
    assert fault(moves[RIGHT], moves[LEFT]) is None


def test_a_huge_tile_is_named_by_its_power():
    moves = previews(((0, 0, 2), (2**9000, 8, 0)), CLASSIC)
    assert "pulls the 2^9000 out" in fault(moves[RIGHT], moves[DOWN]).text


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.001, "<1%"), (0.124, "12%"), (0.999, ">99%"), (1, "100%")]
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert format_percent(chance) == text


def test_a_full_row_is_safe_to_slide_along_even_if_the_column_holds_a_little_more():
    moves = previews(grid_of("4 0 2 0 / 8 4 0 0 / 32 64 0 0 / 512 16 8 2"), CLASSIC)
    for better in moves:
        assert faults.lifts_from_home(moves[RIGHT], moves[better]) is None
        assert faults.leaves_gap(moves[RIGHT], moves[better]) is None


def test_a_column_that_is_plainly_the_home_is_kept():
    moves = previews(grid_of("64 0 2 0 / 128 4 0 0 / 256 0 0 0 / 512 4 8 2"), CLASSIC)
    assert fault(moves[RIGHT], moves[LEFT]).label == "pulls the 256"


def test_a_move_that_merges_is_faulted_only_for_the_pair_that_it_misses():
    moves = previews(grid_of("2 2 0 0 / 2 16 4 0 / 16 64 4 0 / 2 256 32 8"), CLASSIC)
    assert faults.misses_pair(moves[DOWN], moves["up"]).label == "misses the 16s"
    assert fault(moves[DOWN], moves["up"]).label == "misses the corner"


def test_a_move_that_pairs_two_other_tiles_of_the_same_size_misses_no_pair():
    moves = previews(grid_of("8 4 0 0 / 128 4 0 2 / 2 8 256 16 / 32 16 8 2"), CLASSIC)
    reason = fault(moves[DOWN], moves["up"])
    assert reason is None or "8s" not in reason.text
