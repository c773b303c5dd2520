"""What a review says about the game as a whole: a habit, something that went well, and bad luck."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from ..home import corner_tile, home_of
from ..reasons.preview import must_leave, previews
from ..reasons.strings import LINES, fill, percent
from ..search.boards import DIRECTIONS, from_grids
from ..search.risk import risks
from ..search.tree import four_chance
from ..terms import Kind
from ..thresholds import LOST_FOR, LUCK
from . import strings
from .history import History
from .mistakes import Mistake
from .turning_points import lost_corner

WELL_KEPT = 0.85  # the share of moves with the corner kept that earns praise
LONG_RUN = 40  # and the number of them in a row


def verdict(mistakes: Sequence[Mistake]) -> str:
    """`mistakes` has the gravest first, here and below."""
    if not mistakes:
        return strings.CLEAN
    return fill(strings.TURNED, number=mistakes[0].number, title=mistakes[0].title.lower())


def habit(mistakes: Sequence[Mistake]) -> str:
    """Advice on the commonest kind of mistake, or of equally common kinds the gravest."""
    if not mistakes:
        return ""
    [(kind, _)] = Counter(mistake.kind for mistake in mistakes).most_common(1)
    if kind is Kind.CORNER and (slips := Counter(filter(None, map(_corner_habit, mistakes)))):
        return slips.most_common(1)[0][0]
    return kind.advice


def _corner_habit(mistake: Mistake) -> str:
    home = home_of(mistake.grid)
    if mistake.kind is not Kind.CORNER or mistake.played in (home.wall, home.inward):
        return ""
    along = (mistake.played in ("left", "right")) == (home.inward in ("left", "right"))
    sentence = strings.SLIDES_HOME if along else strings.LIFTS_HOME
    return fill(sentence, move=mistake.played, line=LINES[home.wall], wall=home.wall, inward=home.inward)


def praise(history: History) -> str:
    """The best thing that is true of the game; empty if nothing has been built yet."""
    tops, kept = history.top_tiles, history.cornered
    share = history.corner_share
    if share is not None and share >= WELL_KEPT:
        return fill(strings.KEPT, share=percent(share))
    for number in reversed(history.suspicions):
        back = number + history.absence(number)
        if lost_corner(history, number) and kept[back : back + LOST_FOR] == [True] * LOST_FOR:
            return fill(strings.WON_BACK, number=back, tile=tops[back])
    run = max((len(list(run)) for held, run in groupby(kept[1:]) if held), default=0)
    if run >= LONG_RUN and tops[-1] >= corner_tile(history.rules):
        return fill(strings.KEPT_RUN, moves=run)
    return fill(strings.BUILT, tile=tops[-1], number=tops.index(tops[-1])) if tops[-1] > tops[0] else ""


def bad_luck(history: History) -> str:
    """An unlikely new tile that cost the corner or the game, after a move that was no mistake."""
    for number in history.suspicions:
        if number > 1 and lost_corner(history, number):
            grid, before = history.turn(number).grid, history.turn(number - 1)
            chance = previews(before.grid, history.rules.fours_in_ten)[before.played].forced_chance
            if 0 < chance < LUCK and must_leave(grid, home_of(grid)) and not history.mistake(number - 1):
                return fill(strings.FORCED_OUT, number=number, chance=percent(chance))
    if history.end.lost and history.moves:
        last = history.turn(len(history.moves))
        at_once = risks(from_grids([last.grid]), four_chance(history.rules), horizon=1)[:, 0]
        chance = float(at_once[DIRECTIONS.index(last.played)])
        if chance == at_once.min() < LUCK and not history.mistake(last.number):
            return fill(strings.UNLUCKY_END, chance=percent(chance))
    return ""
