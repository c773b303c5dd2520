"""Decoding rows. Only this module may call a row damaged, so a bug elsewhere is never blamed on the file.

SQLite lets any column hold anything, so each value's type is checked here before it is used.
"""

import json
import math
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any, TypeVar

from ..coach.terms import Kind
from ..engine import Direction, Mode, Rules, RulesError, State
from ..engine.grid import is_tile
from ..engine.state import Listed
from ..game import Game, Help, Origin
from ..game.clock import Clock
from ..game.listed import listed_moves, tile_names
from ..game.standing import Result, Tally, Variation, marks
from ..game.timeline import CHUNK, DIRECTIONS, Timeline
from .models import Entry, PracticePosition, Settings, tagged

T = TypeVar("T")
Row = sqlite3.Row | dict[str, Any]

GAME_COLUMNS = """games.*,
    (SELECT group_concat(exponent || ' ' || splits.seconds) FROM splits WHERE game = games.id) AS splits"""
"""What to select for `game` and `entry`."""
RESULT_COLUMNS = "best_score, best_tile, finished"
"""What to select for `result`."""

_EPOCH = datetime.fromtimestamp(0, UTC)
_MAX_EXPONENT = 100_000  # well past a tile of 4,000 digits


class DamagedRowError(Exception):
    """A row holds a value that no release wrote."""


@contextmanager
def _decoder() -> Iterator[None]:
    """Report a value that cannot be parsed as damage. Any other error is a bug, and goes on up."""
    try:
        yield
    except (ValueError, OverflowError) as error:
        raise DamagedRowError from error


def undamaged(decode: Callable[[Row], T], found: Iterable[Row]) -> list[T]:
    """Decode rows, and leave out the damaged ones: one of them must not hide the rest."""
    decoded = []
    for row in found:
        with suppress(DamagedRowError):
            decoded.append(decode(row))
    return decoded


def number(value: object) -> int:
    """The inverse of `encoding.pack`, for a value that is never negative."""
    if type(value) is bytes:
        return int.from_bytes(value[4:])
    whole = _typed(value, int)
    _check(whole >= 0)
    return whole


@_decoder()
def rules(row: Row) -> Rules:
    return Rules(Mode(row["mode"]), number(row["rows"]), number(row["columns"]), number(row["target"]))


@_decoder()
def day(row: Row) -> date:
    return date.fromisoformat(_typed(row["day"], str))


def split(row: Row) -> tuple[int, float]:
    return _tile(row["exponent"]), _duration(row["seconds"])


def result(row: Row) -> Result:
    tally = _tally(row, "best")
    return Result(tally.score, tally.tile, bool(row["finished"]))


@_decoder()
def setting(row: Row) -> tuple[str, Any]:
    """A setting's name and its value."""
    name = row["name"]
    _check(name in Settings.__dataclass_fields__)
    value = _json(row["value"])
    default = getattr(Settings(), name)
    if isinstance(default, Rules):
        _check(_typed(value, dict).keys() == Rules.__dataclass_fields__.keys())
        value = rules(value)
    elif isinstance(default, tuple):
        value = tuple(_typed(item, str) for item in _typed(value, list))
    return name, _typed(value, type(default))


@_decoder()
def entry(row: Row) -> Entry:
    """A whole game, with its marks."""
    return Entry(
        **_entry_fields(row, _tally(row, "best"), _seconds(row["seconds"])),
        ranked=False,
        marks=marks(Origin(row["origin"]), _helps(row)),
        moves=number(row["position"]),
    )


@_decoder()
def ranked_entry(row: Row) -> Entry:
    """The part of a game that was played before any help, with its player if the row has a name."""
    variation = _variation(row)
    seconds = row["seconds_before_help"] if _helps(row) else row["seconds"]
    return Entry(
        **_entry_fields(row, _tally(row, "unhelped"), _seconds(seconds)),
        ranked=True,
        marks=(),
        moves=variation.fork + len(variation.moves),
        player=tagged(row["name"], row["player"]) if "name" in dict(row) else "",
    )


def game(row: Row, chunks: Sequence[Row], listed: Row | None) -> Game:
    """A game from its rows. It is no `_decoder`: it runs the engine, whose errors are not the file's."""
    timeline = _timeline(rules(row), chunks, listed)
    position = number(row["position"])
    _check(position <= len(timeline))
    _check(number(row["unhelped_fork"]) <= len(timeline))
    try:
        state = timeline.state(position)
    except RulesError as error:  # a listed tile on a filled cell
        raise DamagedRowError from error
    _check(state.moves == position)  # or one of the moves moves nothing
    return Game(timeline, state, **_game_fields(row))


@_decoder()
def practice_position(row: Row) -> PracticePosition:
    return PracticePosition(
        number=number(row["number"]),
        grid=rules(row).checked_grid(_json(row["grid"])),
        played=Direction(row["played"]),
        better=Direction(row["better"]),
        kind=Kind(row["kind"]),
        game=row["game"],
        style=row["style"],
        rules=rules(row),
        correct=None if row["correct"] is None else bool(row["correct"]),
    )


@_decoder()
def cause(row: Row) -> Kind | None:
    if row["cause"] is None:
        return None
    return Kind(row["cause"])


@_decoder()
def _game_fields(row: Row) -> dict[str, Any]:
    board = _json(row["board"])
    return {
        "seed": int(_typed(row["seed"], str)),
        "board": None if board is None else rules(row).checked_grid(board),
        "origin": Origin(row["origin"]),
        "day": day(row) if row["day"] else None,
        "helps": _helps(row),
        "kept_going": bool(row["kept_going"]),
        "best": _tally(row, "best"),
        "unhelped": _tally(row, "unhelped"),
        "ranked_moves": _variation(row),
        "clock": Clock(_seconds(row["seconds"])),
        "splits": _splits(row),
        "seconds_before_help": _seconds(row["seconds_before_help"]),
    }


def _entry_fields(row: Row, tally: Tally, seconds: float | None) -> dict[str, Any]:
    splits = {tile: time for tile, time in _splits(row).items() if tile <= tally.tile}
    return {
        "id": row["id"],
        "rules": rules(row),
        "score": tally.score,
        "tile": tally.tile,
        "finished": bool(row["finished"]),
        "day": day(row) if row["day"] else None,
        "played": _EPOCH + timedelta(seconds=number(row["played"]) // 10**6),
        "seconds": seconds,
        "splits": None if seconds is None else splits,
    }


@_decoder()
def _timeline(rules: Rules, chunks: Sequence[Row], listed_row: Row | None) -> Timeline:
    _check(len(chunks) > 0)
    listed = _listed(rules, listed_row) if listed_row else ()
    decoded = []
    for index, row in enumerate(chunks):
        state = _checkpoint(rules, row, index * CHUNK, listed)
        listed = state.listed
        letters = _letters(row["moves"])
        is_last = index == len(chunks) - 1
        _check(len(letters) < CHUNK if is_last else len(letters) == CHUNK)
        decoded.append((state, letters))
    return Timeline(decoded)


def _checkpoint(rules: Rules, row: Row, position: int, listed: Listed) -> State:
    """The state at which a chunk begins."""
    # Version 1 wrote four values. The fifth is how many listed moves the state still follows.
    grid, rng, score, newest, *rest = _typed(_json(row["state"]), list)
    listed_count = number(rest[0]) if rest else 0
    if newest is not None:
        top, left = map(number, _typed(newest, list))
        newest = (top, left)
    return State(
        rules, rules.checked_grid(grid), number(rng), number(score), position, newest, listed[:listed_count]
    )


def _listed(rules: Rules, row: Row) -> Listed:
    names = _typed(row["tiles"], str).split()
    known = tile_names(rules)
    _check(set(names) <= known.keys())
    return listed_moves(_letters(row["moves"]), (known[name] for name in names))


def _splits(row: Row) -> dict[int, float]:
    if not row["splits"]:
        return {}
    splits = {}
    for pair in row["splits"].split(","):
        exponent, seconds = pair.split()
        splits[_tile(int(exponent))] = _duration(float(seconds))
    return dict(sorted(splits.items()))


def _tile(exponent: object) -> int:
    _check(number(exponent) <= _MAX_EXPONENT)
    return 1 << number(exponent)


def _helps(row: Row) -> frozenset[Help]:
    return frozenset(map(Help, _typed(row["helps"], str).split()))


def _tally(row: Row, which: str) -> Tally:
    tile = number(row[f"{which}_tile"])
    _check(is_tile(tile))
    return Tally(number(row[f"{which}_score"]), tile)


def _variation(row: Row) -> Variation:
    return Variation(number(row["unhelped_fork"]), _letters(row["unhelped_moves"]))


def _letters(value: object) -> str:
    letters = _typed(value, str)
    _check(set(letters) <= DIRECTIONS.keys())
    return letters


def _seconds(value: object) -> float | None:
    if value is None:
        return None
    return _duration(value)


def _duration(value: object) -> float:
    seconds = _typed(value, float)
    _check(0 <= seconds < math.inf)
    return seconds


def _json(value: object) -> Any:
    return json.loads(_typed(value, str))


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise DamagedRowError
    return value


def _check(condition: bool) -> None:
    if not condition:
        raise DamagedRowError
