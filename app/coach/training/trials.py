"""Compares ways to learn 4x4, on equal numbers of moves: `python -m tui2048.coach.training.trials`."""

from ..catalogue import CATALOGUE
from ..layout import Layout, Pattern
from .learn import Method, learn

MOVES = 40_000_000
SEED = 1

_FIVES = ((0, 1, 2, 3, 4), (4, 5, 6, 7, 8), (0, 1, 2, 4, 5), (4, 5, 6, 8, 9), (1, 2, 5, 6, 9))
FIVE_CELLS = Layout(4, 4, tuple(Pattern(cells, 16) for cells in _FIVES))
SHIPPED = next(entry.layout for entry in CATALOGUE if entry.name == "4x4")

TRIALS = {
    "five cells, a fixed rate": (FIVE_CELLS, Method(MOVES, rate=0.1, coherent=False)),
    "five cells, coherence": (FIVE_CELLS, Method(MOVES)),
    "six cells, coherence": (SHIPPED, Method(MOVES)),
    "six cells, coherence, optimism": (SHIPPED, Method(MOVES, optimism=150_000.0)),
    "six cells, coherence, restarts": (SHIPPED, Method(MOVES, restarts=0.5)),
}


def main() -> None:
    for name, (layout, method) in TRIALS.items():
        scores: list[float] = []
        learn(layout, 1, method, SEED, scores.append)
        print(f"{name}: mean score {scores[-1]:,.0f} in the last round", flush=True)


if __name__ == "__main__":
    main()
