"""A file for each started race, from which the next server takes it up if this one is killed.

The first line has the seed and the racers, and each later line is an `Event`. A move is written before its
racer is shown it. The database would not do, as a move must not wait for its lock.
"""

import json
import logging
from dataclasses import dataclass
from pathlib import Path

from . import wire
from .folder import RACES
from .race import Event, Race, Racer

log = logging.getLogger("tui2048.serve")


@dataclass
class _Written:
    """How much of a race is in its file."""

    events: int = 0
    size: int = 0


class Journals:
    """The journals in a server's folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / RACES
        self._written: dict[int, _Written] = {}

    def paths(self) -> list[Path]:
        return sorted(self._folder.glob("*.jsonl"))

    def read(self) -> list[Race]:
        """Every race, played again as far as its file goes."""
        races = []
        for path in self.paths():
            try:
                races.append(self._read(path))
            except FileNotFoundError:
                continue  # a running server has just stored its result
            except (ValueError, TypeError, LookupError):
                log.warning("skipped %s, which is damaged", path)
        return sorted(races, key=lambda race: race.number)

    def write(self, race: Race) -> None:
        """Add what is new in a started race. After an `OSError`, the next call writes what was missed."""
        written = self._written.setdefault(race.number, _Written())
        lines = [wire.encode(event) for event in race.events[written.events :]]
        if not written.size:
            lines.insert(0, wire.encode(_header(race)))
            self._folder.mkdir(mode=0o700, exist_ok=True)
        if not lines:
            return
        data = b"".join(lines)
        with self._path(race).open("r+b" if written.size else "wb") as file:
            file.seek(written.size)
            file.write(data)
        written.events = len(race.events)
        written.size += len(data)

    def remove(self, race: Race) -> None:
        self._written.pop(race.number, None)
        self._path(race).unlink(missing_ok=True)

    def _path(self, race: Race) -> Path:
        return self._folder / f"{race.number}.jsonl"

    def _read(self, path: Path) -> Race:
        data = path.read_bytes()
        whole_lines = data[: data.rfind(b"\n") + 1]  # a full disk can cut the last one short
        header, *events = map(json.loads, whole_lines.splitlines())
        racers = [
            Racer(player, name, stored=stored, told=stored) for player, name, stored in header["racers"]
        ]
        race = Race(header["number"], header["series"], wire.decode_rules(header["rules"]), racers)
        race.start(header["seed"], header["started"])
        for event in events:
            race.replay(Event(*event))
        self._written[race.number] = _Written(len(race.events), len(whole_lines))
        return race


def _header(race: Race) -> dict[str, object]:
    return {
        "number": race.number,
        "series": race.series,
        "rules": race.rules,
        "seed": race.seed,
        "started": race.started,
        "racers": [(racer.player, racer.name, racer.stored) for racer in race.racers],
    }
