"""Scripted players that stand in for people. Each has its own way to choose a move, and sometimes slips.

They use the coach's batched rules but none of its evaluators, so a change to the coach does not change them.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import product

import numpy as np

from tests.coach.players import play
from tui2048.coach.search.boards import DIRECTIONS, banked, cells, from_grids, slide_all
from tui2048.engine import Direction, State

NO_MOVE = -1


def total(by_cell):
    return by_cell.sum(axis=(0, 1), dtype=np.int32)  # numpy would widen each term, which is slow


def tiles_of(boards):
    return (np.int32(1) << boards) & ~1  # the mask makes an empty cell 0


def points_of(boards, afterstates):
    """What each slide scores, by direction and board."""
    return total(tiles_of(afterstates) * (afterstates - 1)) - banked(boards)


def from_corner(boards, wall, inward):
    """The cells along a wall, starting at the corner that `inward` leads to."""
    lines = boards if wall in (Direction.UP, Direction.DOWN) else boards.swapaxes(0, 1)
    line = lines[0] if wall in (Direction.UP, Direction.LEFT) else lines[-1]
    return line if inward in (Direction.UP, Direction.LEFT) else line[::-1]


@dataclass(frozen=True, kw_only=True)
class Player(ABC):
    """Makes the legal move that it likes most. It plays a whole batch of boards at once."""

    slips: float  # the share of moves made at random
    wild: bool = True  # if not, a slip is the move that it likes second best

    @abstractmethod
    def liking(self, boards, afterstates):
        """How much it likes each move, by direction and board. Chance settles differences under 1."""

    def choose(self, boards, afterstates, random):
        """For each board, the index of a direction, or `NO_MOVE`."""
        legal = (afterstates != boards[:, :, None]).any(axis=(0, 1))
        liking = self.liking(boards, afterstates) + random.random(legal.shape)
        slipped = random.random(boards.shape[2]) < self.slips
        if self.wild:
            liking = np.where(slipped, random.random(legal.shape), liking)
        else:
            is_favourite = liking == np.where(legal, liking, -np.inf).max(axis=0)
            liking = np.where(slipped & is_favourite, -1e30, liking)
        chosen = np.where(legal, liking, -np.inf).argmax(axis=0)
        return np.where(legal.any(axis=0), chosen, NO_MOVE)

    def move(self, grid, random):
        """Its move in one position. `random` is a numpy generator."""
        boards = from_grids([grid])
        return DIRECTIONS[self.choose(boards, slide_all(boards), random)[0]]

    def game(self, start, seed):
        """The moves of a game, to its win or its loss."""
        random = np.random.default_rng(seed)
        return play(start, lambda grid, rules: self.move(grid, random), until_won=True)[1]

    def play_out(self, grids, first_moves, rules, seed, most_moves=math.inf):
        """The points scored from each grid, beginning with the given move, until lost or out of moves."""
        random = np.random.default_rng(seed)
        boards = from_grids(grids)
        afterstates = slide_all(boards)
        chosen = np.array([DIRECTIONS.index(move) for move in first_moves])
        games = np.arange(len(grids))  # the game that each board belongs to
        points = np.zeros(len(grids))
        moves = 0
        while moves < most_moves and (chosen != NO_MOVE).any():
            going = np.flatnonzero(chosen != NO_MOVE)
            games = games[going]
            before = banked(boards)[going]
            every = afterstates.reshape(rules.rows, rules.columns, -1)
            boards = every.take(chosen[going] * len(chosen) + going, axis=2)
            points[games] += banked(boards) - before
            add_tiles(boards, rules, random)
            afterstates = slide_all(boards)
            chosen = self.choose(boards, afterstates, random)
            moves += 1
        return points


def add_tiles(boards, rules, random):
    """Give each board a new tile, in place."""
    count = boards.shape[2]
    empty = cells(boards) == 0
    places = (random.random(empty.shape, np.float32) + empty).argmax(axis=0)
    fours = random.random(count) < rules.fours_in_ten / 10
    cells(boards)[places, np.arange(count)] = 1 + fours


@dataclass(frozen=True, kw_only=True)
class Casual(Player):
    """Keeps the corner if it can, by the two keys towards it, and the third while the home row is locked."""

    wall: Direction
    inward: Direction
    foresight: float  # how much a pair left side by side counts, next to one merged

    def liking(self, boards, afterstates):
        tiles = tiles_of(afterstates)
        pairs = sum(total(lines[1:] * (lines[1:] == lines[:-1])) for lines in (tiles, tiles.swapaxes(0, 1)))
        liking = points_of(boards, afterstates) + 2 * self.foresight * pairs

        outward = (DIRECTIONS.index(self.inward) + 2) % 4
        away = (DIRECTIONS.index(self.wall) + 2) % 4
        home_before = from_corner(boards, self.wall, self.inward)
        home_after = from_corner(afterstates, self.wall, self.inward)
        locked = (home_before > 0).all(axis=0) & (home_after[:, outward] == home_before).all(axis=0)
        liking[outward] -= np.where(locked, 1, 1e9)
        liking[away] -= 2e9
        in_corner = home_after[0] == afterstates.max(axis=(0, 1))
        return liking + 4e9 * in_corner + tiles_of(home_after).sum(axis=0) / 2


@dataclass(frozen=True, kw_only=True)
class Greedy(Player):
    """Takes the most points, and keeps no corner."""

    def liking(self, boards, afterstates):
        return points_of(boards, afterstates)


@dataclass(frozen=True, kw_only=True)
class FixedOrder(Player):
    """Plays Down or Left, or failing those Right, and Up only if it must. It does not look at the tiles."""

    def liking(self, boards, afterstates):
        likings = {Direction.DOWN: 2, Direction.LEFT: 2, Direction.RIGHT: 1, Direction.UP: 0}
        return np.array([[likings[direction]] for direction in DIRECTIONS])


WALLS = (Direction.DOWN, Direction.UP)
SIDES = (Direction.LEFT, Direction.RIGHT)
EVERY_HOME = [*product(WALLS, SIDES), *product(SIDES, WALLS)]
WEIGHTS = (np.arange(32) ** 2.5 + np.log1p(np.arange(32))).astype(np.float32)  # of a tile, by its rank


@dataclass(frozen=True, kw_only=True)
class Planner(Player):
    """Looks one or two slides ahead, ignoring the new tile, for a tidy board with the top tile in a corner.

    Its terms are a fixed copy of those that the corner style had in release 2.
    """

    slides: int

    def liking(self, boards, afterstates):
        homes = self._homes(boards)
        if self.slides == 1:
            worth = self._tidiness(afterstates)
        else:
            seconds = twice_slid(afterstates)
            worth = (self._tidiness(seconds) - self._penalty(seconds, homes)).max(axis=0)
        return 100 * (worth - self._penalty(afterstates, homes)).astype(np.float64)

    def _homes(self, boards):
        """For each board, the index of the home whose line holds most, and holds it nearest the corner."""
        tiles = tiles_of(boards)
        lines = [from_corner(tiles, *home) for home in EVERY_HOME]
        return np.argmax([0.8 ** np.arange(len(line)) @ line for line in lines], axis=0)

    def _penalty(self, afterstates, homes):
        top = afterstates.max(axis=(0, 1))
        lines = [from_corner(afterstates, *home) for home in EVERY_HOME]
        corner = np.choose(homes, [line[0] for line in lines])
        gaps = np.choose(homes, [(line == 0).sum(axis=0, dtype=np.int16) for line in lines])
        return 0.7 * WEIGHTS[top] * (corner < top) + 10 * gaps

    def _tidiness(self, afterstates):
        weights = WEIGHTS.take(afterstates)
        tidiness = 20 * total(afterstates == 0) - 0.4 * weights.sum(axis=(0, 1))
        for ranks, lines in ((afterstates, weights), (afterstates.swapaxes(0, 1), weights.swapaxes(0, 1))):
            climb = np.abs(lines[1:] - lines[:-1]).sum(axis=0)
            disorder = (climb - np.abs(lines[-1] - lines[0])).sum(axis=0) / 2
            pairs = total((ranks[1:] == ranks[:-1]) & (ranks[1:] != 0))
            tidiness += 10 * pairs - disorder
        return tidiness


def twice_slid(afterstates):
    """The boards after a second slide, by its direction, the first one's and the board."""
    rows, columns, directions, count = afterstates.shape
    seconds = slide_all(afterstates.reshape(rows, columns, directions * count))
    return seconds.reshape(rows, columns, directions, directions, count)


@dataclass(frozen=True, kw_only=True)
class Snake(Player):
    """Looks two slides ahead for the largest sum of tiles times weights.

    The weights halve from cell to cell: along the bottom row from the left, back along the next, and so on.
    It shares no term with the coach: it counts neither free cells, nor pairs, nor ordered lines.
    """

    def liking(self, boards, afterstates):
        rows, columns = boards.shape[:2]
        steps = np.arange(rows * columns).reshape(rows, columns)
        steps[1::2] = steps[1::2, ::-1]
        weights = 2.0 ** (steps.max() - steps[::-1])
        first = np.tensordot(weights, tiles_of(afterstates), 2)
        return first + np.tensordot(weights, tiles_of(twice_slid(afterstates)), 2).max(axis=0)


@dataclass(frozen=True, kw_only=True)
class Scorer(Casual):
    """Keeps to the keys that the first lessons allow, and of those takes the most points in three slides.

    It shares no term with the coach either, as it counts only points.
    """

    wall: Direction = Direction.DOWN
    inward: Direction = Direction.LEFT
    foresight: float = 0

    def liking(self, boards, afterstates):
        seconds = twice_slid(afterstates)[:, :, 1:]  # all but Up
        rows, columns, *choices = seconds.shape
        thirds = slide_all(seconds.reshape(rows, columns, -1))[:, :, 1:].reshape(rows, columns, -1, *choices)
        first, second, third = (total(tiles_of(each) * (each - 1)) for each in (afterstates, seconds, thirds))
        later = (second + third.max(axis=0)).max(axis=0) / 2 - first
        return super().liking(boards, afterstates) + 0.8 * later


HOMES = [
    (Direction.DOWN, Direction.LEFT),
    (Direction.DOWN, Direction.RIGHT),
    (Direction.UP, Direction.LEFT),
    (Direction.RIGHT, Direction.UP),
]
SKILLS = [(0.03, 0), (0.015, 0.5), (0.005, 0.8)]
CASUALS = [
    Casual(wall=wall, inward=inward, slips=slips, foresight=foresight)
    for (wall, inward), (slips, foresight) in product(HOMES, SKILLS)
]

PLAYERS = {
    "fixed order": FixedOrder(slips=0.03),
    "greedy": Greedy(slips=0.02),
    "three keys": Casual(wall=Direction.DOWN, inward=Direction.LEFT, slips=0.015, foresight=0.5),
    "one slide": Planner(slides=1, slips=0.01),
    "two slides": Planner(slides=2, slips=0.04),
    "snake": Snake(slips=0.04, wild=False),
    "wild snake": Snake(slips=0.04),
    "scorer": Scorer(slips=0.02),
}


def casual_game(rules, seed):
    """One of `CASUALS`, a start, and the moves that it played from there."""
    player = CASUALS[seed % len(CASUALS)]
    start = State.start(rules, seed)
    return player, start, player.game(start, seed)
