"""Temporal-difference learning: an afterstate should be worth the points that really came after it."""

from collections.abc import Callable

import numpy as np

from ..evaluators.catalogue import Recipe
from .play import Record, Weights, add_tile, compiled, play, value
from .tables import Tables, tabulate

TRACE = 0.5  # λ: how much of a target is what happened next, and not what was expected to
ROUNDS = 20
LONGEST_GAME = 40_000
RESTARTS = 0.5  # the share of games that start halfway through the last, to practise late play
SHORTEST_RESTART = 20


def learn(recipe: Recipe, seed: int, report: Callable[[float], None]) -> tuple[Weights, Weights]:
    """Train a network by self-play, and report the mean score of each round.

    Returns the weights and the use of each: the sum of the errors that it took part in.
    """
    tables = tabulate(recipe)
    feature_count = tables.offsets.shape[2]
    weights = np.zeros(recipe.layout.size, np.float32)
    errors = np.zeros((recipe.layout.size, 2), np.float32)
    record = Record(
        boards=np.zeros(LONGEST_GAME, np.int64),
        features=np.zeros((LONGEST_GAME, feature_count), np.uint32),
        points=np.zeros(LONGEST_GAME, np.int64),
    )
    for number in range(ROUNDS):
        report(_practise(tables, weights, errors, record, recipe.moves, seed * ROUNDS + number))
    return weights, errors[:, 1]


@compiled
def _practise(
    tables: Tables, weights: Weights, errors: Weights, record: Record, moves: int, seed: int
) -> float:
    """Play and learn for one round. Returns the mean score of the games that began at the beginning."""
    np.random.seed(seed)
    played = 0
    length = 0
    games = 0
    score = 0
    while played < moves // ROUNDS:
        restart = length >= SHORTEST_RESTART and np.random.random() < RESTARTS
        board = record.boards[length // 2] if restart else add_tile(tables, 0)
        length = play(tables, weights, add_tile(tables, board), record)
        _look_back(weights, errors, record, length)
        played += length
        if not restart:
            games += 1
            score += record.points[:length].sum()
    return score / games


@compiled
def _look_back(weights: Weights, errors: Weights, record: Record, length: int) -> None:
    """Learn from a game, last move first, so that its end reaches far back in one pass."""
    target = 0.0
    for move in range(length - 1, -1, -1):
        features = record.features[move]
        error = np.float32(target - value(weights, features))
        step = np.float32(error / len(features))
        for feature in range(len(features)):
            index = features[feature]
            signed = errors[index, 0] + error
            absolute = errors[index, 1] + abs(error)
            errors[index, 0] = signed
            errors[index, 1] = absolute
            # Temporal coherence: a weight slows down as its errors start to cancel out.
            if absolute:
                weights[index] += step * abs(signed) / absolute
            else:
                weights[index] += step
        target = record.points[move] + TRACE * target + (1 - TRACE) * value(weights, features)
