"""The standings of a race and of a series, without the players who are banned."""

from collections.abc import Container, Sequence

from .race import Race, Racer, Status
from .view import SeriesRow


def places(race: Race, banned: Container[int]) -> list[Racer]:
    """A race's racers, from the first place down."""
    return [racer for racer in race.standings() if racer.player not in banned]


def series_rows(races: Sequence[Race], banned: Container[int]) -> tuple[SeriesRow, ...]:
    """A line for each player. Of equal points the better time leads, and then the better last place."""
    results = [places(race, banned) for race in races]
    names = {racer.player: racer.name for result in reversed(results) for racer in result}
    rows = [_row(player, name, races, results) for player, name in names.items()]
    return tuple(sorted(rows, key=lambda row: (-row.points, row.best_seconds or float("inf"))))


def _row(player: int, name: str, races: Sequence[Race], results: list[list[Racer]]) -> SeriesRow:
    own_places: list[int | None] = []
    times = []
    points = 0
    for race, result in zip(races, results, strict=True):
        racer = race.racer(player)
        if not racer:
            own_places.append(None)
            continue
        place = result.index(racer) + 1
        own_places.append(place)
        if racer.status is not Status.QUIT:
            points += len(result) - place
        if (seconds := race.time_to_tile(racer)) is not None:
            times.append(seconds)
    return SeriesRow(player, name, tuple(own_places), min(times, default=None), points)
