"""Finding a plan.

Drafts ignore new tiles. Those with no grave move are played out with many new tiles, the most ambitious
first, and the first that holds up is the plan.
"""

from collections.abc import Iterable
from functools import cache
from itertools import islice, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine import Direction, Grid, Rules, can_move, top_tile
from ..language import _
from .drafts import MOST_MOVES, Draft, drafts, play_draft
from .home import cornered, tile_at
from .plan import Plan, Step
from .reasons.preview import pairs_in_line
from .reasons.wording import fill
from .regret import assess
from .search.boards import Boards, Floats, cells, from_grids, rank_of, slide_lines
from .search.effort import QUICK
from .terms import Style
from .thresholds import BLUNDER_REGRET, LEAST_KEPT

LEAST_CHANCE = 0.75
LEAST_MADE = 16  # a smaller tile is worth a plan only while it would be the top tile
MOST_DRAFTS = 10  # played out for one plan
MOST_JUDGED = 6  # positions searched for grave moves, for one plan
PLAY_OUTS = 800  # the standard error of a chance is then 0.015 at most

# A huge board gets shorter plans and fewer play-outs. One new tile matters least there.
HUGE_BOARD = 100  # cells
MOST_MOVES_IF_HUGE = 2
PLAY_OUTS_IF_HUGE = 200

Moves = tuple[Direction, ...]


def find_plan(
    grid: Grid, first: Direction, rules: Rules, style: Style, most_moves: int = MOST_MOVES
) -> Plan | None:
    """The plan that begins with this move and achieves most, or None if none is likely to work.

    In the corner style, winning the corner back comes before any merge.
    """
    if _is_huge(rules):
        most_moves = min(most_moves, MOST_MOVES_IF_HUGE)
    keep_corner = style == Style.CORNER
    wants_corner = keep_corner and top_tile(grid) >= LEAST_KEPT and not cornered(grid)
    candidates = drafts(grid, first, keep_corner=keep_corner, most_moves=most_moves)
    play_outs = PlayOuts(grid, rules, style)
    ranked = _best_drafts(candidates, grid, wants_corner)
    brisk = (draft for draft in ranked if not _waits(draft))
    sound = (draft for draft in brisk if play_outs.is_sound(_moves(draft)))
    for draft in islice(sound, MOST_DRAFTS):
        corner = wants_corner and cornered(draft[-1].after)
        makes = None if corner else draft[-1].made
        chance = play_outs.chance(_moves(draft), makes)
        if chance >= LEAST_CHANCE:
            return Plan(_steps(draft, corner), makes, corner, chance, keep_corner)
    return None


def _moves(draft: Draft) -> Moves:
    return tuple(step.direction for step in draft)


def _is_huge(rules: Rules) -> bool:
    return rules.rows * rules.columns > HUGE_BOARD


def _best_drafts(candidates: Iterable[Draft], grid: Grid, wants_corner: bool) -> list[Draft]:
    """The drafts worth trying: those to the corner, then by the tile made, and the shortest first."""
    least = min(LEAST_MADE, 2 * top_tile(grid))
    to_corner = []
    making = []
    for draft in candidates:
        *earlier, last = draft
        if wants_corner and cornered(last.after):
            if not any(cornered(step.after) for step in earlier):
                to_corner.append(draft)
        elif last.made >= least and all(step.made < last.made for step in earlier):
            making.append(draft)
    to_corner.sort(key=len)
    making.sort(key=lambda draft: (-draft[-1].made, len(draft)))
    return to_corner[: MOST_DRAFTS // 2] + making


def _steps(draft: Draft, corner: bool) -> tuple[Step, ...]:
    steps = []
    for current, following in zip_longest(draft, draft[1:]):
        needed = following.made // 2 if following else 0
        if corner and not following:
            steps.append(Step(current.direction, _("takes the corner")))
        elif needed > current.made and not _has_pair(current.before, needed):
            # Translators: a step of a plan, after the move's name; it fits 18 columns.
            steps.append(Step(current.direction, fill(_("lines up the {tile}s"), tile=needed)))
        elif current.made:
            # Translators: a step of a plan, between a move and a tile: "Left makes 64".
            steps.append(Step(current.direction, _("makes"), current.made))
        else:
            # Translators: a step of a plan that only prepares the next; it fits 18 columns.
            steps.append(Step(current.direction, _("sets it up")))
    return tuple(steps)


def _waits(draft: Draft) -> bool:
    """Whether the draft would do as much without its first move."""
    rest = play_draft(draft[0].before, _moves(draft[1:]))
    if not rest:
        return False
    return rest[-1].made >= draft[-1].made and cornered(rest[-1].after) >= cornered(draft[-1].after)


def _has_pair(grid: Grid, tile: int) -> bool:
    return any(tile_at(grid, first) == tile for first, _second in pairs_in_line(grid))


class Sample(NamedTuple):
    """Play-outs of the same moves, just before and just after the last slide."""

    before: Boards
    after: Boards
    legal: NDArray[np.bool_]  # whether every move so far has moved something


class PlayOuts:
    """Many games from one position, each with new tiles of its own. Drafts share their common beginnings."""

    def __init__(self, grid: Grid, rules: Rules, style: Style) -> None:
        self._grid = grid
        self._rules = rules
        self._style = style
        self._count = PLAY_OUTS_IF_HUGE if _is_huge(rules) else PLAY_OUTS
        self._samples: dict[Moves, Sample] = {}
        self._positions: dict[Moves, Boards] = {}
        self._judged: dict[Moves, set[Direction]] = {}

    def chance(self, moves: Moves, makes: int | None) -> float:
        """How often the moves can all be made, and the last makes this tile, or else takes a corner."""
        if len(moves) == 1:
            return 1.0
        sample = self._sample(moves)
        after = cells(sample.after)
        if makes is None:
            in_corners = sample.after[[0, 0, -1, -1], [0, -1, 0, -1]]
            met = in_corners.max(axis=0) == after.max(axis=0)
        else:
            # Counting such tiles would miss one that is made while two others merge.
            met = _sum_below(sample.before, makes) - _sum_below(sample.after, makes) > 0.5
        return float((met & sample.legal).mean())

    def is_sound(self, moves: Moves) -> bool:
        """Whether no move after the first is grave. Once too many positions are judged, none is sound."""
        for count in range(1, len(moves)):
            earlier = moves[:count]
            if earlier not in self._judged:
                if len(self._judged) == MOST_JUDGED:
                    return False
                self._judged[earlier] = self._blunders(earlier)
            if moves[count] in self._judged[earlier]:
                return False
        return True

    def _blunders(self, earlier: Moves) -> set[Direction]:
        """The moves that are grave at a quick look, in one of the play-outs that made the earlier ones."""
        index = int(self._sample(earlier).legal.argmax())
        grid = _to_grid(self._position(earlier), index)
        if not can_move(grid):
            return set(Direction)
        (assessment,) = assess([grid], self._rules, self._style, QUICK)
        return {move for move in assessment.costs if assessment.regret(move) >= BLUNDER_REGRET}

    def _sample(self, moves: Moves) -> Sample:
        if moves not in self._samples:
            earlier = moves[:-1]
            before = self._position(earlier)
            after = _slide(before, moves[-1])
            legal = np.asarray((after != before).any(axis=(0, 1)))
            if earlier:
                legal &= self._sample(earlier).legal
            self._samples[moves] = Sample(before, after, legal)
        return self._samples[moves]

    def _position(self, moves: Moves) -> Boards:
        """The boards after these moves and their new tiles."""
        if moves not in self._positions:
            if moves:
                boards = self._add_tiles(self._sample(moves).after, len(moves))
            else:
                boards = from_grids([self._grid]).repeat(self._count, axis=2)
            self._positions[moves] = boards
        return self._positions[moves]

    def _add_tiles(self, afterstates: Boards, ply: int) -> Boards:
        where, which = _draws(self._count, ply)
        boards = afterstates.copy()
        empty = cells(boards) == 0
        counts = empty.cumsum(axis=0, dtype=np.int16)
        chosen = (where * counts[-1]).astype(np.int16) + 1
        ranks = np.where(which < self._rules.fours_in_ten / 10, 2, 1).astype(np.int16)
        cells(boards)[:] += (empty & (counts == chosen)) * ranks
        return boards


@cache
def _draws(count: int, ply: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each play-out, two numbers from 0 to 1 that choose a new tile's cell and value.

    They are evenly spaced and shuffled, which is more exact than drawing them at random. They are always the
    same, so a position always gets the same plan.
    """
    random = np.random.default_rng(ply)
    evenly = (np.arange(count) + 0.5) / count
    return random.permutation(evenly), random.permutation(evenly)


def _sum_below(boards: Boards, tile: int) -> Floats:
    """Each board's sum of smaller tiles, in units of this one. A merge that makes it takes away 1."""
    ranks = cells(boards)
    relative = np.minimum(ranks - rank_of(tile), 0)
    smaller = (ranks > 0) & (relative < 0)
    total: Floats = (np.exp2(relative) * smaller).sum(axis=0, dtype=np.float64)
    return total


def _slide(boards: Boards, direction: Direction) -> Boards:
    after = boards.copy()
    lines = after
    if direction in (Direction.LEFT, Direction.RIGHT):
        lines = lines.swapaxes(0, 1)
    if direction in (Direction.DOWN, Direction.RIGHT):
        lines = lines[::-1]
    slide_lines(lines)
    return after


def _to_grid(boards: Boards, index: int) -> Grid:
    ranks = boards[:, :, index].tolist()
    return tuple(tuple(1 << rank if rank else 0 for rank in row) for row in ranks)
