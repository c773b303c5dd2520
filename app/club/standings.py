"""The standings of a series."""

from collections.abc import Sequence
from math import inf

from .race import Race, Status
from .view import SeriesRow


def series_rows(races: Sequence[Race]) -> list[SeriesRow]:
    """A row for each player. Of equal points the better time leads, and then the better last place."""
    names = {racer.player: racer.name for race in reversed(races) for racer in race.standings()}
    rows = [_row(player, name, races) for player, name in names.items()]
    return sorted(rows, key=lambda row: (-row.points, row.best_seconds or inf))


def _row(player: int, name: str, races: Sequence[Race]) -> SeriesRow:
    places: list[int | None] = []
    times = []
    points = 0
    for race in races:
        racer = race.racer(player)
        if not racer:
            places.append(None)
            continue
        place = race.standings().index(racer) + 1
        places.append(place)
        if racer.status is not Status.QUIT:
            points += len(race.racers) - place
        if (seconds := race.time_to_tile(racer)) is not None:
            times.append(seconds)
    return SeriesRow(player, name, tuple(places), min(times, default=None), points)
