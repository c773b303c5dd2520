"""Scripted players who keep a corner as people do, and sometimes slip. They share no judge with the coach."""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np

from tests.coach.players import play
from tui2048.coach.search.boards import DIRECTIONS, banked, cells, from_grids, slide_all
from tui2048.engine import Direction, State


def total(by_cell):
    return by_cell.sum(axis=(0, 1), dtype=np.int32)  # numpy would widen each term, which is slow


@dataclass(frozen=True)
class Casual:
    """Keeps the corner if it can, by the two keys towards it, and the third while the home row is locked."""

    wall: Direction
    inward: Direction
    slips: float  # the share of moves made at random
    foresight: float  # how much a pair left side by side counts, next to one merged

    def choose(self, boards, random):
        """For each board, the index of a move and every slide; the index is -1 if no move is left."""
        slid = slide_all(boards)
        legal = (slid != boards[:, :, None]).any(axis=(0, 1))
        tiles = np.int32(1) << slid & ~1
        pairs = sum(total(t[1:] * (t[1:] == t[:-1])) for t in (tiles, tiles.swapaxes(0, 1)))
        points = total(tiles * (slid - 1)) - banked(boards)
        liking = points + 2 * self.foresight * pairs + random.random(legal.shape)

        wall, inward = DIRECTIONS.index(self.wall), DIRECTIONS.index(self.inward)
        outward, away = (inward + 2) % 4, (wall + 2) % 4
        home = np.s_[0 if wall < 2 else -1, :] if wall % 2 == 0 else np.s_[:, 0 if wall < 2 else -1]
        locked = (boards[home] > 0).all(axis=0) & (slid[home][:, outward] == boards[home]).all(axis=0)
        liking[outward] -= np.where(locked, 1, 1e9)
        liking[away] -= 2e9
        in_corner = slid[home][0 if inward < 2 else -1] == slid.max(axis=(0, 1))
        liking += 4e9 * in_corner + tiles[home].sum(axis=0) / 2
        liking = np.where(random.random(boards.shape[2]) < self.slips, random.random(legal.shape), liking)
        return np.where(legal.any(axis=0), np.where(legal, liking, -np.inf).argmax(axis=0), -1), slid

    def game(self, start, seed):
        """The moves of a game, to its win or its loss."""
        random = np.random.default_rng(seed)

        def player(grid, rules):
            return DIRECTIONS[self.choose(from_grids([grid]), random)[0][0]]

        return play(start, player, until_won=True)[1]

    def play_out(self, grids, first_moves, rules, seed, most_moves=math.inf):
        """The points scored from each grid, beginning with the given move, until lost or out of moves."""
        random = np.random.default_rng(seed)
        boards, alive, points = from_grids(grids), np.arange(len(grids)), np.zeros(len(grids))
        chosen, slid = np.array([DIRECTIONS.index(move) for move in first_moves]), slide_all(boards)
        while most_moves and len(going := np.flatnonzero(chosen >= 0)):
            most_moves -= 1
            before, alive = banked(boards)[going], alive[going]
            boards = slid.reshape(*boards.shape[:2], -1).take(chosen[going] * len(chosen) + going, axis=2)
            points[alive] += banked(boards) - before
            places = (random.random(cells(boards).shape) * (cells(boards) == 0)).argmax(axis=0)
            cells(boards)[places, np.arange(len(alive))] = 1 + (
                random.random(len(alive)) < rules.fours_in_ten / 10
            )
            chosen, slid = self.choose(boards, random)
        return points


HOMES = [
    (Direction(wall), Direction(inward))
    for wall, inward in (("down", "left"), ("down", "right"), ("up", "left"), ("right", "up"))
]
SKILLS = [(0.03, 0), (0.015, 0.5), (0.005, 0.8)]
CASUALS = [Casual(*home, *skill) for home, skill in product(HOMES, SKILLS)]


def casual_game(rules, seed):
    """A player, a start and the moves played from it."""
    player, start = CASUALS[seed % len(CASUALS)], State.start(rules, seed)
    return player, start, player.game(start, seed)
