"""The lessons as data, read from `lessons.toml`, which describes each field."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any

from ..engine import Cell, Direction, Mode, Rules, State

RULES = Rules(Mode.TWOS, 4, 4)


class Goal(StrEnum):
    """What ends an exercise well."""

    MAKE = "make"
    CORNER = "corner"
    FILL = "fill"
    LAST = "last"


@dataclass(frozen=True)
class Exercise:
    """A board, and a goal to reach from it in a few moves."""

    say: str
    start: State
    light: tuple[int, ...]
    goal: Goal
    moves: int
    tip: str
    praise: str
    solution: tuple[Direction, ...]
    tile: int = 0
    at: Cell | None = None
    guard: bool = False


@dataclass(frozen=True)
class Lesson:
    """A few exercises on one idea."""

    id: str
    title: str
    exercises: tuple[Exercise, ...]


@cache
def lessons() -> tuple[Lesson, ...]:
    data = tomllib.loads((files(__package__) / "lessons.toml").read_text(encoding="utf-8"))
    return tuple(
        Lesson(it["id"], it["title"], tuple(map(_exercise, it["exercise"]))) for it in data["lesson"]
    )


def _exercise(table: dict[str, Any]) -> Exercise:
    board = tuple(tuple(map(int, row.split())) for row in table.pop("board").split("/"))
    converted: dict[str, Any] = {
        "start": State.start(RULES, table.pop("seed", 1), board),
        "light": tuple(table["light"]),
        "goal": Goal(table["goal"]),
        "solution": tuple(map(Direction, table["solution"].split())),
        "at": tuple(table["at"]) if "at" in table else None,
    }
    return Exercise(**table | converted)
