"""Finding a plan.

Drafts ignore new tiles. They are played out with many new tiles, the most ambitious first, and the first
that mostly works and has no blunder is the plan.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse, islice, zip_longest

from ..engine import Direction, Grid, Rules, top_tile
from ..language import _
from .drafts import MOST_MOVES, Draft, drafts, paired_tiles, play_draft
from .home import cornered, home_of
from .plan import Plan, Step
from .reasons.wording import fill
from .regret import assess
from .search.effort import QUICK
from .search.play_outs import play_out
from .terms import Style
from .thresholds import BLUNDER_REGRET, LEAST_KEPT

LEAST_CHANCE = 0.75
LEAST_MADE = 16  # a smaller tile is worth a plan only while it would be the biggest tile
MOST_DRAFTS = 6  # played out for one plan
PLAY_OUTS = 600  # the standard error of a chance is then 0.02 at most

# A huge board gets shorter plans and fewer play-outs. One new tile matters least there.
HUGE_BOARD = 100  # cells
MOST_MOVES_IF_HUGE = 2
PLAY_OUTS_IF_HUGE = 200


def find_plan(
    grid: Grid, first: Direction, rules: Rules, style: Style, most_moves: int = MOST_MOVES
) -> Plan | None:
    """The plan that begins with this move and achieves most, or None if none is likely to work.

    In the corner style, winning the corner back comes before any merge.
    """
    count = PLAY_OUTS
    if rules.rows * rules.columns > HUGE_BOARD:
        count = PLAY_OUTS_IF_HUGE
        most_moves = min(most_moves, MOST_MOVES_IF_HUGE)
    keep_corner = style == Style.CORNER
    wants_corner = keep_corner and top_tile(grid) >= LEAST_KEPT and not cornered(grid)
    candidates = drafts(grid, first, keep_corner=keep_corner, most_moves=most_moves)
    ranked = filterfalse(_waits, _best_drafts(candidates, grid, wants_corner))
    for draft in islice(ranked, MOST_DRAFTS):
        corner = wants_corner and cornered(draft[-1].after)
        makes = None if corner else draft[-1].made
        moves = _moves(draft)
        chance, examples = play_out(grid, moves, makes, rules, count)
        later = zip(examples[1:], moves[1:], strict=True)
        if chance >= LEAST_CHANCE and not any(move in _blunders(met, rules, style) for met, move in later):
            return Plan(_steps(draft, corner), makes, corner, chance, keep_corner)
    return None


def _moves(draft: Draft) -> list[Direction]:
    return [step.direction for step in draft]


def _best_drafts(candidates: Iterable[Draft], grid: Grid, wants_corner: bool) -> list[Draft]:
    """The drafts worth trying: those to the corner, then by the tile made, the length and the Ups."""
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
    away = home_of(grid).away
    making.sort(key=lambda draft: (-draft[-1].made, len(draft), _moves(draft).count(away)))
    return to_corner[: MOST_DRAFTS // 2] + making


def _steps(draft: Draft, corner: bool) -> tuple[Step, ...]:
    steps = []
    for current, following in zip_longest(draft, draft[1:]):
        needed = following.made // 2 if following else 0
        if corner and not following:
            steps.append(Step(current.direction, _("takes the corner")))
        elif needed > current.made and needed not in paired_tiles(current.before):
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


@lru_cache(maxsize=32)  # drafts that begin alike pass through the same grids
def _blunders(grid: Grid, rules: Rules, style: Style) -> set[Direction]:
    """The moves that a quick look finds to be blunders."""
    [assessment] = assess([grid], rules, style, QUICK)
    return {move for move in assessment.costs if assessment.regret(move) >= BLUNDER_REGRET}
