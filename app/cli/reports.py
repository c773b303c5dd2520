"""Scores and progress as JSON."""

from dataclasses import asdict

from ..engine import Rules
from ..game import daily
from ..storage import Entry, Store


def scores_json(store: Store) -> dict[str, object]:
    scores, dailies = store.scores(), store.dailies(daily.today())
    return {
        "best": [
            {
                "rules": asdict(bests.rules),
                "ranked": [_entry_json(entry) for entry in bests.ranked],
                "marked": [_entry_json(entry) for entry in bests.marked],
            }
            for bests in scores.bests
        ],
        "totals": {"played": scores.played, "won": scores.won, "top_tiles": scores.top_tiles},
        "progress": {
            "streak": dailies.streak,
            "best_streak": dailies.best_streak,
            "dailies": {day.isoformat(): result and result.score for day, result in dailies.days.items()},
            "rules": [_progress_json(store, rules) for rules in store.played_rules()],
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
        "seconds": entry.seconds,
        "splits": entry.splits,
    }


def _progress_json(store: Store, rules: Rules) -> dict[str, object]:
    progress, habit = store.progress(rules), store.costliest_habit(store.settings.style, rules)
    return {
        "rules": asdict(rules),
        "played": progress.games,
        "won": progress.won,
        "best": progress.best,
        "recent_mean": progress.recent_mean,
        "scores": [result.score for result in progress.results],
        "reached": progress.reached,
        "best_splits": progress.best_splits,
        "habit": habit and asdict(habit),
    }
