"""Scores and progress as JSON."""

from dataclasses import asdict

from ..engine import Rules
from ..game import daily
from ..learning.habit import find_habit
from ..storage import Entry, Store
from ..storage.rankings import Bests


def scores_json(store: Store) -> dict[str, object]:
    scores = store.scores()
    dailies = store.dailies(daily.today())
    daily_scores = {day.isoformat(): result.score if result else None for day, result in dailies.days.items()}
    best_ranked = {bests.rules: bests.ranked[0].score for bests in scores.bests if bests.ranked}
    return {
        "best": [_bests_json(bests) for bests in scores.bests],
        "totals": scores.every._asdict(),
        "progress": {
            "streak": dailies.streak,
            "best_streak": dailies.best_streak,
            "dailies": daily_scores,
            "rules": [
                _progress_json(store, rules, best_ranked.get(rules, 0)) for rules in store.played_rules()
            ],
        },
    }


def _bests_json(bests: Bests) -> dict[str, object]:
    return {
        "rules": asdict(bests.rules),
        "ranked": [_entry_json(entry) for entry in bests.ranked],
        "marked": [_entry_json(entry) for entry in bests.marked],
    }


def _entry_json(entry: Entry) -> dict[str, object]:
    return {
        "game": entry.id,
        "score": entry.score,
        "top_tile": entry.tile,
        "won": entry.won,
        "finished": entry.finished,
        "marks": entry.marks,
        "daily": entry.day.isoformat() if entry.day else None,
        "played": entry.played.isoformat(),
        "seconds": entry.seconds,
        "splits": entry.splits,
    }


def _progress_json(store: Store, rules: Rules, best_ranked: int) -> dict[str, object]:
    progress = store.progress(rules)
    habit = find_habit(store, rules)
    return {
        "rules": asdict(rules),
        "played": progress.games,
        "won": progress.won,
        "best": best_ranked,
        "recent_mean": progress.recent_mean,
        "scores": [result.score for result in progress.results],
        "reached": progress.reached,
        "best_splits": progress.best_splits,
        "habit": asdict(habit) if habit else None,
    }
