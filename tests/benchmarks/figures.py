"""The seeds, timers and intervals of the coach's benchmark."""

import math
import statistics
import time

import numpy as np

from tui2048.engine import State

FIRST_SEED = 1_000_000  # tuning keeps below this, and training does not use the engine's generator at all


def share(hits, count):
    """With Wilson's 95% interval, which stays honest near 100%."""
    z = 1.96
    middle = (hits + z * z / 2) / (count + z * z)
    half = z * math.sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z)
    return f"{hits}/{count} = {hits / count:.2%} ({abs(middle - half):.2%} to {middle + half:.2%})"


def mean(scores):
    return f"{statistics.mean(scores):,.0f} ± {1.96 * statistics.stdev(scores) / len(scores) ** 0.5:,.0f}"


def spread(seconds):
    middle, high, most = np.percentile(seconds, [50, 99, 100]) * 1000
    return f"median {middle:.1f} ms, 99th percentile {high:.1f} ms, most {most:.1f} ms, of {len(seconds):,}"


def timed(player, seconds):
    def timed_player(grid, rules):
        began = time.process_time()
        move = player(grid, rules)
        seconds.append(time.process_time() - began)
        return move

    return timed_player


def starts(rules, games):
    return [State.start(rules, FIRST_SEED + game) for game in range(games)]
