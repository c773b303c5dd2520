"""Looking back over a game: how safe it was, and which moves cost the most."""

import heapq
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from ..engine import Direction, State
from .boards import from_grids
from .judges import four_chance
from .mistakes import Mistake, Turn, examine, suspicions
from .safety import run_length, safety
from .thresholds import MOST_MISTAKES, NOTABLE_RISK, REVIEW_HORIZON, SUSPICION

__all__ = ["SAFETY_MEANING", "Mistake", "Review", "review"]

SAFETY_MEANING = "The chance of surviving a run of random moves from each position."
CHART_POINTS = 400
SHORTLIST = 40  # the most suspects that get a full look
CELLS_AT_ONCE = 1600  # a batch is 100 positions on 4x4, and 4 on 20x20


@dataclass(frozen=True)
class Review:
    moves: int
    safety: tuple[float, ...]  # evenly spread from the first position to the last
    mistakes: tuple[Mistake, ...]  # in the order played
    safety_run: int  # how many random moves a position has to survive

    def as_json(self) -> dict[str, Any]:
        return {
            "moves": self.moves,
            "safety": [round(chance, 3) for chance in self.safety],
            "safety_run": self.safety_run,
            "mistakes": [_as_json(mistake) for mistake in self.mistakes],
        }


def review(
    start: State, moves: Sequence[Direction], progress: Callable[[int], None] = lambda done: None
) -> Review:
    """`progress` is told often how many moves are done, and may raise to cancel the review."""
    rules = start.rules
    cell_count = rules.rows * rules.columns
    charted = set(np.linspace(0, len(moves), min(len(moves) + 1, CHART_POINTS)).round().astype(int).tolist())
    chart: list[float] = []
    suspects: list[tuple[float, Turn]] = []
    ending: deque[Turn] = deque(maxlen=REVIEW_HORIZON)

    positions = enumerate(_replay(start, moves))
    last = start
    while batch := list(islice(positions, CELLS_AT_ONCE // cell_count)):
        if grids := [state.grid for done, state in batch if done in charted]:
            chart += safety(from_grids(grids), four_chance(rules)).tolist()
        turns = [Turn(done + 1, state.grid, moves[done]) for done, state in batch if done < len(moves)]
        suspects = heapq.nlargest(SHORTLIST, [*suspects, *zip(suspicions(turns, rules), turns, strict=True)])
        ending += turns
        done, last = batch[-1]
        progress(done)

    likely = [turn for suspicion, turn in suspects if suspicion >= SUSPICION]
    final = list(ending) if last.lost else []
    mistakes = []
    for turn in sorted({*likely, *final}):
        if mistake := examine(turn, rules):
            mistakes.append(mistake)
        progress(len(moves))
    chosen = _costliest(mistakes, {turn.number for turn in final})
    return Review(len(moves), tuple(chart), chosen, run_length(cell_count))


def _replay(state: State, moves: Sequence[Direction]) -> Iterator[State]:
    yield state
    for number, move in enumerate(moves, 1):
        state, before = state.move(move), state
        if state is before:
            raise ValueError(f"move {number}, {move}, moves nothing")
        yield state


def _costliest(mistakes: Sequence[Mistake], final: set[int]) -> tuple[Mistake, ...]:
    """The last of a lost game's `final` moves to run a needless risk lost it, and always has a place."""
    losing = [m for m in mistakes if m.number in final and m.extra_risk >= NOTABLE_RISK][-1:]
    serious = sorted((mistake for mistake in mistakes if mistake.serious), key=lambda mistake: -mistake.cost)
    chosen = list(dict.fromkeys(losing + serious))[:MOST_MISTAKES]
    return tuple(sorted(chosen, key=lambda mistake: mistake.number))


def _as_json(mistake: Mistake) -> dict[str, Any]:
    return {
        "number": mistake.number,
        "grid": [list(row) for row in mistake.grid],
        "played": mistake.played.value,
        "better": mistake.better.value,
        "reason": mistake.reason,
        "cost": round(mistake.cost, 4),
        "played_risk": round(mistake.played_risk, 4),
        "better_risk": round(mistake.better_risk, 4),
        "horizon": mistake.horizon,
    }
