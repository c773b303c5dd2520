"""Decoding rows. Only this module may call a row damaged, so a bug elsewhere is never blamed on the file.

SQLite lets any column hold anything, so each value's type is checked here before it is used.
"""

import json
from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import wraps
from sqlite3 import Row
from typing import Any, ParamSpec, TypeVar

from ..engine import Direction, Grid, Mode, Rules, RulesError, State
from ..engine.grid import is_tile
from ..engine.state import Listed
from ..game import Game, Help, Line, Origin, Tally, Timeline
from ..game.clock import Clock
from ..game.listed import listed_moves, tile_names
from ..game.standing import marks
from ..game.timeline import DIRECTIONS, STRETCH
from .database import DamagedError
from .models import Entry, PracticePosition, Result, Settings, tagged
from .schema import RANKED

P = ParamSpec("P")
T = TypeVar("T")

GAME_COLUMNS = """games.*,
    (SELECT group_concat(exponent || ' ' || splits.seconds) FROM splits WHERE game = games.id) AS splits"""
"""What to select for `game` and `entry`."""
RESULT_COLUMNS = f"best_score, best_tile, finished, {RANKED} AND unhelped_score = best_score"
"""What to select last for `result`."""

_EPOCH = datetime.fromtimestamp(0, UTC)
_MAX_EXPONENT = 100_000  # well past a tile of 4,000 digits


def _decoder(decode: Callable[P, T]) -> Callable[P, T]:
    """Report a value that no release wrote as damage. Any other error is a bug, and goes on up."""

    @wraps(decode)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return decode(*args, **kwargs)
        except (ValueError, OverflowError) as error:
            raise DamagedError from error

    return checked


def number(value: object) -> int:
    """The inverse of `schema.pack`."""
    return value if type(value) is int else int.from_bytes(_typed(value, bytes)[4:])


@_decoder
def rules(row: Row | dict[str, Any]) -> Rules:
    return Rules(Mode(row["mode"]), number(row["rows"]), number(row["columns"]), number(row["target"]))


@_decoder
def day(row: Row) -> date:
    return date.fromisoformat(_typed(row["day"], str))


@_decoder
def split(row: Row) -> tuple[int, float]:
    return _tile(row["exponent"]), _typed(row["seconds"], float)


def result(row: Row) -> Result:
    *_, score, tile, finished, ranked = row
    return Result(number(score), number(tile), bool(ranked), bool(finished))


@_decoder
def setting(row: Row) -> dict[str, Any]:
    """The one setting that a row holds, or none if this release does not know it."""
    if (name := row["name"]) not in Settings.__dataclass_fields__:
        return {}
    value, default = _json(row["value"]), getattr(Settings(), name)
    if isinstance(default, Rules):
        _check(_typed(value, dict).keys() == Rules.__dataclass_fields__.keys())
        value = rules(value)
    elif isinstance(default, tuple):
        value = tuple(_typed(item, str) for item in _typed(value, list))
    return {name: _typed(value, type(default))}


@_decoder
def entry(row: Row) -> Entry:
    """A whole game, with its marks."""
    return Entry(
        **_entry_fields(row, _tally(row, "best"), _seconds(row["seconds"])),
        ranked=False,
        marks=marks(Origin(row["origin"]), _helps(row)),
        moves=number(row["position"]),
    )


@_decoder
def ranked_entry(row: Row) -> Entry:
    """The part of a game that was played before any help, with its player if the row has a name."""
    line, seconds = _line(row), _seconds(row["seconds_before_help" if _helps(row) else "seconds"])
    return Entry(
        **_entry_fields(row, _tally(row, "unhelped"), seconds),
        ranked=True,
        marks=(),
        moves=line.fork + len(line.moves),
        player=tagged(row["name"], row["player"]) if "name" in dict(row) else "",
    )


def game(row: Row, stretches: Sequence[Row], listed: Row | None) -> Game:
    """Not itself a `_decoder`: it runs the engine, whose errors say nothing about the file."""
    timeline, position = _timeline(rules(row), stretches, listed), number(row["position"])
    _check(0 <= position <= len(timeline) and 0 <= number(row["unhelped_fork"]) <= len(timeline))
    try:
        state = timeline.state(position)
    except RulesError as error:  # a listed tile on a filled cell
        raise DamagedError from error
    _check(state.moves == position)  # or one of the moves moves nothing
    return Game(timeline, state, **_game_fields(row))


@_decoder
def kind_cost(row: Row) -> tuple[str, float]:
    return _typed(row["kind"], str), _typed(row["cost"], float)


@_decoder
def practice_position(row: Row) -> PracticePosition:
    kind, cost = kind_cost(row)
    return PracticePosition(
        number=number(row["number"]),
        grid=_grid(rules(row), _json(row["grid"])),
        played=Direction(row["played"]),
        better=Direction(row["better"]),
        kind=kind,
        cost=cost,
        game=row["game"],
        style=row["style"],
        rules=rules(row),
        correct=None if row["correct"] is None else bool(row["correct"]),
    )


@_decoder
def _game_fields(row: Row) -> dict[str, Any]:
    board = _json(row["board"])
    return {
        "seed": int(_typed(row["seed"], str)),
        "board": None if board is None else _grid(rules(row), board),
        "origin": Origin(row["origin"]),
        "day": day(row) if row["day"] else None,
        "helps": _helps(row),
        "kept_going": bool(row["kept_going"]),
        "best": _tally(row, "best"),
        "unhelped": _tally(row, "unhelped"),
        "unhelped_line": _line(row),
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


@_decoder
def _timeline(rules: Rules, stretches: Sequence[Row], listed_row: Row | None) -> Timeline:
    decoded, listed = [], _listed(rules, listed_row) if listed_row else ()
    for index, row in enumerate(stretches):
        # Version 1 wrote four values. The fifth is how many listed moves the state still follows.
        grid, rng, score, newest, *listed_count = _typed(_json(row["state"]), list)
        listed = listed[: sum(map(number, listed_count))]
        if newest is not None:
            top, left = map(number, _typed(newest, list))
            newest = top, left
        state = State(rules, _grid(rules, grid), number(rng), number(score), index * STRETCH, newest, listed)
        decoded.append((state, _letters(row["moves"])))
    lengths = [len(letters) for _, letters in decoded]
    _check(bool(lengths) and set(lengths[:-1]) <= {STRETCH} and lengths[-1] < STRETCH)
    return Timeline(decoded)


def _listed(rules: Rules, row: Row) -> Listed:
    names, known = _typed(row["tiles"], str).split(), tile_names(rules)
    _check(set(names) <= known.keys())
    return listed_moves(_letters(row["moves"]), (known[name] for name in names))


def _grid(rules: Rules, value: object) -> Grid:
    grid = tuple(tuple(_typed(row, list)) for row in _typed(value, list))
    _check([len(row) for row in grid] == [rules.columns] * rules.rows)
    _check(all(_typed(tile, int) == 0 or is_tile(tile) for row in grid for tile in row))
    return grid


def _splits(row: Row) -> dict[int, float]:
    pairs = (pair.split() for pair in row["splits"].split(",")) if row["splits"] else ()
    return dict(sorted((_tile(int(exponent)), float(seconds)) for exponent, seconds in pairs))


def _tile(exponent: object) -> int:
    _check(number(exponent) <= _MAX_EXPONENT)
    return 1 << number(exponent)


def _helps(row: Row) -> frozenset[Help]:
    return frozenset(map(Help, _typed(row["helps"], str).split()))


def _tally(row: Row, which: str) -> Tally:
    return Tally(number(row[f"{which}_score"]), number(row[f"{which}_tile"]))


def _line(row: Row) -> Line:
    return Line(number(row["unhelped_fork"]), _letters(row["unhelped_moves"]))


def _letters(value: object) -> str:
    letters = _typed(value, str)
    _check(set(letters) <= DIRECTIONS.keys())
    return letters


def _seconds(value: object) -> float | None:
    return None if value is None else _typed(value, float)


def _json(value: object) -> Any:
    return json.loads(_typed(value, str))


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise DamagedError
    return value


def _check(sound: bool) -> None:
    if not sound:
        raise DamagedError
