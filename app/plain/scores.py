"""The best games, the totals, and how one game compares, as text."""

from collections.abc import Iterator

from ..game import Game, format_time
from ..storage import Entry, Store
from ..storage.rankings import Scores

_BAR = 30

_TIME = "Time {time}."
_NEW_BEST, _BEST = "A new best: it was {was}.", "Your best is {was}."
_SPLIT, _RECORD = "{tile} in {time}.", "{tile} in {time}, your quickest."
_SLOWER = "{tile} in {time}; your quickest is {best}."


def scores_text(scores: Scores, *, piped: bool, bars: bool = True) -> str:
    """A program that reads a pipe gets the totals of every game, as in the JSON."""
    totals = scores if piped else scores.own
    lines = []
    for bests in scores.bests:
        for title, entries in ((f"{bests.rules}", bests.ranked), (f"{bests.rules}, marked", bests.marked)):
            if entries:
                lines += [title, *(_entry_line(place, entry) for place, entry in enumerate(entries, 1)), ""]
    lines.append(f"Played {totals.played:,}, won {totals.won:,}")
    most = max(totals.top_tiles.values(), default=1)
    for tile, games in totals.top_tiles.items():
        bar = "#" * max(1, games * _BAR // most)
        lines.append(f"{tile:>8}  {bar} {games:,}" if bars else f"Top tile {tile} in {games:,}")
    return "\n".join(lines)


def against_the_best(game: Game, store: Store) -> Iterator[str]:
    """Sentences on a finished game's time, score and splits. A game with any mark sets no record."""
    if game.clock.seconds:
        yield _TIME.format(time=format_time(game.clock.seconds))
    if was := store.best_scores(game.rules, without=game)[0]:
        yield (_NEW_BEST if game.state.score > was and not game.marks else _BEST).format(was=was)
    bests = {} if game.marks else store.best_splits(game.rules, without=game)
    for tile, seconds in game.splits.items():
        sentence = _SPLIT if tile not in bests else _RECORD if seconds < bests[tile] else _SLOWER
        yield sentence.format(tile=tile, time=format_time(seconds), best=format_time(bests.get(tile, 0)))


def _entry_line(place: int, entry: Entry) -> str:
    return (
        f"{place:>3}. {entry.score:>10,}  tile {entry.tile:<6} "
        f"{entry.played.astimezone():%Y-%m-%d}  game {entry.id:<5} {entry.notes}"
    ).rstrip()
