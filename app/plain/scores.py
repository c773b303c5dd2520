"""The best games and the totals, as text."""

from ..storage import Entry
from ..storage.rankings import Scores

_BAR = 30


def scores_text(scores: Scores) -> str:
    lines = []
    for bests in scores.bests:
        for title, entries in ((f"{bests.rules}", bests.ranked), (f"{bests.rules}, marked", bests.marked)):
            if entries:
                lines += [title, *(_entry_line(place, entry) for place, entry in enumerate(entries, 1)), ""]
    lines.append(f"Played {scores.played:,}, won {scores.won:,}")
    most = max(scores.top_tiles.values(), default=1)
    for tile, games in scores.top_tiles.items():
        lines.append(f"{tile:>8}  {'#' * max(1, games * _BAR // most)} {games:,}")
    return "\n".join(lines)


def _entry_line(place: int, entry: Entry) -> str:
    return (
        f"{place:>3}. {entry.score:>10,}  tile {entry.tile:<6} "
        f"{entry.played.astimezone():%Y-%m-%d}  game {entry.id:<5} {entry.notes}"
    ).rstrip()
