"""What a review says with hindsight: what came of a move, a habit, and something that went well."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ..home import corner_tile, home_corner, home_of, tile_at
from ..reasons.strings import LINES, fill, percent
from ..terms import Kind, Style
from ..thresholds import LOST_FOR, LUCK
from . import strings
from .history import History
from .mistakes import Mistake

WELL_KEPT = 0.85  # the share of moves with the corner kept that earns praise
LONG_RUN = 40  # and the number of them in a row
SELDOM_KEPT = 0.5  # under this share, and with no long run, the player has no corner yet


def verdict(mistakes: Sequence[Mistake]) -> str:
    """The game in one line. `mistakes` has the gravest first, here and below."""
    if not mistakes:
        return strings.CLEAN
    return fill(strings.TURNED, number=mistakes[0].number, title=mistakes[0].title.lower())


def with_sequel(mistake: Mistake, history: History) -> Mistake:
    """The mistake, with what came of it in this game added to its reason."""
    return replace(mistake, reason=" ".join([mistake.reason, *_sequel(mistake, history)]))


def _sequel(mistake: Mistake, history: History) -> Iterator[str]:
    number, last = mistake.number, len(history.moves)
    if mistake.kind is Kind.CORNER and (absence := history.absence(number)):
        after = history.state(number)
        if after.newest == (corner := home_corner(mistake.grid)):
            yield fill(strings.TOOK_ITS_PLACE, tile=tile_at(after.grid, corner))
        if number + absence <= last:
            yield fill(strings.BACK, moves=absence) if absence > 1 else strings.BACK_AT_ONCE
        elif absence > 1:
            yield strings.NEVER_BACK
    elif mistake.kind is Kind.FORCED and history.forced_out(number + 1):
        yield strings.WAS_UNLUCKY if history.forced_chance(number) < LUCK else strings.WAS_FORCED
    elif mistake.kind is Kind.RISK and history.survived(mistake):
        yield strings.SURVIVED
    elif mistake.kind is Kind.RISK and history.end.lost:
        yield strings.FATAL


def habit(mistakes: Sequence[Mistake], history: History) -> str:
    """Advice on the commonest kind of mistake, where the gravest one counts twice.

    A risk is often only the end of a longer story, so it is the habit only if it is the commonest outright.
    """
    if not mistakes:
        return ""
    share = history.corner_share if history.style is Style.CORNER else None
    if share is not None and share < SELDOM_KEPT and _longest_run(history) < LONG_RUN:
        return fill(strings.NO_CORNER, tile=corner_tile(history.rules), share=percent(1 - share))
    counts = Counter([mistakes[0].kind] + [mistake.kind for mistake in mistakes])
    kind = max(counts, key=lambda kind: (counts[kind], kind is not Kind.RISK))
    if kind is Kind.CORNER and (slips := Counter(filter(None, map(_corner_habit, mistakes)))):
        return slips.most_common(1)[0][0]
    return kind.advice


def _corner_habit(mistake: Mistake) -> str:
    home = home_of(mistake.grid)
    if mistake.kind is not Kind.CORNER or mistake.played in (home.wall, home.inward):
        return ""
    sentence = strings.LIFTS_HOME
    if mistake.played is home.outward:
        sentence = strings.MERGES_HOME if all(home.tiles(mistake.grid)) else strings.SLIDES_HOME
    return fill(sentence, move=mistake.played, line=LINES[home.wall], wall=home.wall, inward=home.inward)


def praise(history: History) -> str:
    """The best thing that is true of the game; empty if nothing has been built yet."""
    tops, kept = history.top_tiles, history.cornered
    share = history.corner_share
    if share is not None and share >= WELL_KEPT:
        return fill(strings.KEPT, tile=corner_tile(history.rules), share=percent(share))
    for number in reversed(history.suspicions):
        back = number + history.absence(number)
        if history.lost_corner(number) and kept[back : back + LOST_FOR] == [True] * LOST_FOR:
            return fill(strings.WON_BACK, number=back, tile=tops[back])
    if (run := _longest_run(history)) >= LONG_RUN and tops[-1] >= corner_tile(history.rules):
        return fill(strings.KEPT_RUN, moves=run)
    return fill(strings.BUILT, tile=tops[-1]) if tops[-1] > tops[0] else ""


def _longest_run(history: History) -> int:
    """The most moves in a row after which the top tile was in a corner."""
    return max((len(list(run)) for held, run in groupby(history.cornered[1:]) if held), default=0)
