"""Scores as JSON."""

from dataclasses import asdict

from ..storage import Store
from ..storage.rankings import Entry


def scores_json(store: Store) -> dict[str, object]:
    scores = store.scores()
    return {
        "best": [
            {
                "rules": asdict(bests.rules),
                "ranked": [_entry_json(entry) for entry in bests.ranked],
                "marked": [_entry_json(entry) for entry in bests.marked],
            }
            for bests in scores.bests
        ],
        "totals": {
            "played": scores.played,
            "won": scores.won,
            "top_tiles": {str(tile): games for tile, games in scores.top_tiles.items()},
        },
    }


def _entry_json(entry: Entry) -> dict[str, object]:
    return {
        "game": entry.id,
        "score": entry.score,
        "top_tile": entry.tile,
        "won": entry.won,
        "finished": entry.finished,
        "marks": entry.marks,
        "daily": entry.day and entry.day.isoformat(),
        "played": entry.played.isoformat(),
    }
