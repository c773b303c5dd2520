"""Scores and reviews as text and as JSON."""

from __future__ import annotations

import textwrap
from dataclasses import asdict
from typing import TYPE_CHECKING

from ..engine import format_grid
from ..storage.rankings import Entry, Scores

if TYPE_CHECKING:
    from ..coach.review import Review

_BAR = 30
_SAFETY_STEPS = 10


def scores_json(scores: Scores) -> dict[str, object]:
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


def review_text(review: Review) -> str:
    from ..coach.review import SAFETY_MEANING

    last = len(review.safety) - 1
    points = sorted({last * step // _SAFETY_STEPS for step in range(_SAFETY_STEPS + 1)})
    safety = " ".join(f"{review.safety[point]:.0%}" for point in points)
    parts = [f"Moves reviewed: {review.moves:,}\n{SAFETY_MEANING}\nFrom start to end: {safety}"]
    parts += [
        f"Move {mistake.number}: played {mistake.played}, better {mistake.better}\n"
        f"{format_grid(mistake.grid)}\n{textwrap.fill(mistake.reason, 78)}"
        for mistake in review.mistakes
    ] or ["No move stands out as a mistake."]
    return "\n\n".join(parts)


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


def _entry_line(place: int, entry: Entry) -> str:
    return (
        f"{place:>3}. {entry.score:>10,}  tile {entry.tile:<6} "
        f"{entry.played.astimezone():%Y-%m-%d}  game {entry.id:<5} {entry.notes}"
    ).rstrip()
