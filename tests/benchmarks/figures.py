"""The seeds, timers and intervals of the coach's benchmark."""

import math
import statistics
import time

import numpy as np

from tui2048.engine import Mode, Rules, State

CLASSIC = Rules(Mode.CLASSIC, 4, 4)
TWOS = Rules(Mode.TWOS, 5, 5)

FIRST_SEED = 1_000_000  # tuning keeps below this, and training does not use the engine's generator at all
Z = 1.96  # standard errors on each side of a 95% interval


def share(hits, count):
    """With Wilson's 95% interval, which stays honest near 100%."""
    middle = (hits + Z * Z / 2) / (count + Z * Z)
    half = Z * math.sqrt(hits * (count - hits) / count + Z * Z / 4) / (count + Z * Z)
    return f"{hits}/{count} = {hits / count:.1%} ({abs(middle - half):.1%} to {middle + half:.1%})"


def mean(figures):
    error = statistics.stdev(figures) / math.sqrt(len(figures))
    return f"{statistics.mean(figures):,.0f} ± {Z * error:,.0f}"


def spread(seconds):
    middle, high, most = np.percentile(seconds, [50, 99, 100]) * 1000
    return f"median {middle:.1f} ms, 99th percentile {high:.1f} ms, most {most:.1f} ms, of {len(seconds):,}"


def timed(player, seconds):
    """The same player, which also adds each move's processor time to a list."""

    def timed_player(grid, rules):
        began = time.process_time()
        move = player(grid, rules)
        seconds.append(time.process_time() - began)
        return move

    return timed_player


def starts(rules, games, first_seed=FIRST_SEED):
    return [State.start(rules, first_seed + game) for game in range(games)]


def grids_of(start, moves):
    """The grid before each move."""
    grids = []
    state = start
    for move in moves:
        grids.append(state.grid)
        state = state.move(move)
    return grids


def describe(rules):
    return f"{rules.mode} {rules.rows}x{rules.columns}"
