"""A game as a small JSON file: how it began, and its moves.

It holds no result: points are earned only by playing the moves. A start score, as in a position from another
program, is taken on trust, and a game read from a record never ranks.

Only the command reads records, so these messages are not translated.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeVar

from ..engine import BoardError, Grid, Mode, NewTile, Rules, RulesError, State
from ..engine.rules import MAX_DIGITS, quote
from ..engine.text import decode, tidy, unfence
from .listed import format_tiles, listed_moves, tile_names
from .timeline import DIRECTIONS, LETTERS, Timeline

FORMAT = "tui2048"
VERSION = 2
MAX_BYTES = 24 * 2**20  # ten million moves, even saved as UTF-16
MAX_TILES = 1_000_000  # listed ones; their record then fits in MAX_BYTES
_MAX_ITEMS = 10_000  # the largest board has 400; millions would take seconds and gigabytes to parse
_PROGRESS_EVERY = 1000
_TAKE_OVER_SEED = 1  # deals the tiles after another program's game is taken over
_TYPE_NAMES: dict[type, str] = {int: "a whole number", str: "text", dict: "an object"}
T = TypeVar("T")


class RecordError(ValueError):
    """A record that is malformed, too large or too new. The message is for the player."""


class ImpossibleMoveError(RecordError):
    """A well-formed record of a game that cannot have been played."""


@dataclass(frozen=True)
class Record:
    """How a game started and the moves made in it: all that is needed to play it again."""

    rules: Rules
    seed: int
    board: Grid | None = None
    moves: str = ""
    """A letter for each move: U, L, D or R."""
    score: int = 0
    """The score before the first move."""
    tiles: tuple[NewTile, ...] = ()
    """The new tile after each of the first moves, in a game from another program. The seed deals the rest."""

    def to_json(self) -> str:
        """The file's text. It is version 1, which every release opens, unless it has `score` or `tiles`."""
        fields = {
            "format": FORMAT,
            "version": 1,
            "rules": asdict(self.rules),
            "seed": self.seed,
            "board": self.board,
            "moves": self.moves,
        }
        if self.score or self.tiles:
            fields |= {"version": 2, "score": self.score, "tiles": format_tiles(self.tiles)}
        return json.dumps(fields)

    @classmethod
    def parse(cls, data: bytes) -> Record:
        """The record in a file's bytes. Raises `RecordError`."""
        fields = _load(data)
        if not isinstance(fields, dict) or fields.get("format") != FORMAT:
            raise RecordError("not a tui2048 game record")
        version = _field(fields, "version", int)
        if version > VERSION:
            raise RecordError(f"a version {version} record, from a newer tui2048; upgrade to open it")
        if version < 1:
            raise RecordError('"version" must be 1 or more')
        moves = _field(fields, "moves", str)
        if wrong := re.search("[^ULDR]", moves):
            raise RecordError(f"move {wrong.end()} is {quote(wrong[0])}, not one of U, L, D and R")
        rules = _rules(_field(fields, "rules", dict))
        seed = _field(fields, "seed", int)
        record = cls(rules, seed, _board(fields.get("board"), rules), moves)
        if version == 1:
            return record
        fields = {"score": 0, "tiles": ""} | fields
        score = _field(fields, "score", int)
        if score < 0:
            raise RecordError('"score" must be 0 or more')
        tiles = _tiles(_field(fields, "tiles", str), record)
        return replace(record, score=score, tiles=tiles)

    def play(self, progress: Callable[[int], None] = lambda done: None) -> Timeline:
        """Put every move through the engine. `progress` may raise to give up."""
        state = State.start(self.rules, self.seed, self.board, self.score)
        state = replace(state, listed=listed_moves(self.moves, self.tiles))
        timeline = Timeline.starting(state)
        for number, letter in enumerate(self.moves, 1):
            direction = DIRECTIONS[letter]
            try:
                state = state.move(direction)
            except RulesError as error:
                raise ImpossibleMoveError(f"move {number} is impossible: {error}") from None
            if state.moves != number:
                raise ImpossibleMoveError(f"move {number} is impossible: nothing moves {direction}")
            timeline.write(direction, state)
            if number % _PROGRESS_EVERY == 0:
                progress(number)
        return timeline


def read_record(data: bytes) -> tuple[Record, str | None]:
    """The game in a file's bytes, and the name of its format if that is another program's.

    Raises `RecordError`.
    """
    from ..formats import FormatError, read_replay  # most starts need not wait for this

    _check_size(data)
    try:
        replay = read_replay(data)
    except FormatError as error:
        raise RecordError(str(error)) from None
    if replay is None:
        return Record.parse(data), None
    rules = Rules(Mode.CLASSIC, len(replay.start), len(replay.start[0]))
    moves = "".join(LETTERS[direction] for direction, _tile in replay.steps)
    tiles = tuple(tile for _direction, tile in replay.steps)
    return Record(rules, _TAKE_OVER_SEED, replay.start, moves, tiles=tiles), replay.format


def _check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise RecordError("too large; a record can be at most 24 MiB")


def _load(data: bytes) -> object:
    _check_size(data)
    text = unfence(tidy(decode(data))).replace("`", " ")  # a chat also puts single ones round code
    if text.count(",") > _MAX_ITEMS:
        raise RecordError("not a tui2048 game record: it has too many items")
    try:
        return json.loads(text, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        if text[error.pos :].startswith("{") and text[: error.pos].rstrip().endswith("}"):
            raise RecordError("there are several records here; keep one") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"not a game record: broken JSON at {place}") from None
    except RecursionError:
        raise RecordError("not a game record: it cannot be read as JSON") from None


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise RecordError(f"a number can have at most {MAX_DIGITS:,} digits")
    return int(digits)


def _field(fields: dict[str, Any], name: str, kind: type[T]) -> T:
    if name not in fields:
        raise RecordError(f'"{name}" is missing')
    value = fields[name]
    if type(value) is not kind:  # not isinstance, for which True is an int
        raise RecordError(f'"{name}" must be {_TYPE_NAMES[kind]}')
    return value


def _rules(fields: dict[str, Any]) -> Rules:
    mode = _field(fields, "mode", str)
    if mode not in list(Mode):
        raise RecordError(f"{quote(mode)} is not a mode")
    rows = _field(fields, "rows", int)
    columns = _field(fields, "columns", int)
    target = _field(fields, "target", int)
    try:
        return Rules(Mode(mode), rows, columns, target)
    except RulesError as error:
        raise RecordError(str(error)) from None


def _tiles(text: str, record: Record) -> tuple[NewTile, ...]:
    names = text.split(maxsplit=MAX_TILES)
    known = tile_names(record.rules)
    if len(names) > MAX_TILES:
        raise RecordError(f"a record can list at most {MAX_TILES:,} tiles")
    if len(names) > len(record.moves):
        raise RecordError('"tiles" has more tiles than there are moves')
    for number, name in enumerate(names, 1):
        if name not in known:
            raise RecordError(f"the tile of move {number} is {quote(name)}, not a 2 or a 4 on this board")
    return tuple(known[name] for name in names)


def _board(rows: object, rules: Rules) -> Grid | None:
    if rows is None:
        return None
    try:
        return rules.checked_grid(rows)
    except (BoardError, RulesError) as error:
        raise RecordError(f'"board" is wrong. {error}') from None
