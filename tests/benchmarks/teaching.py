"""What the corner style does for scripted players. `tests.benchmarks.coach` runs these parts.

Every sample's size is a constant here, so that none is chosen after its result is seen.
"""

import random
from collections import Counter, defaultdict
from functools import cache, partial

import numpy as np

from tests.benchmarks.figures import CLASSIC, describe, grids_of, mean, share
from tests.coach.casual import PLAYERS
from tests.coach.players import outcomes, play
from tui2048.coach import best_move
from tui2048.coach.hint import hint
from tui2048.coach.regret import assess_fully
from tui2048.coach.review import review
from tui2048.coach.terms import Style
from tui2048.coach.tutor import Tutor, find_objections
from tui2048.engine import State, journeys, slide, top_tile

FIRST_SEED = 2_000_000
LEAST_TOP = 64  # positions are drawn from this biggest tile up

PLAN_GAMES = 8  # for each player
PLAN_POSITIONS = 150  # for each player
LEAST_MADE = 16
TOLERANCE = 0.05

HOME_GAMES = 100
HOME_FROM = 128  # the biggest tile from which positions count
MOSTLY = 0.75

TUTOR_PLAYERS = ("snake", "scorer", "wild snake")

GAIN_PLAYERS = ("fixed order", "three keys", "two slides")
GAIN_GAMES = 14  # for each player
CONTROLS = 3  # positions of each kind from a game, which is about as many as a review names
CONTROL_TRIES = 40
PLAY_OUTS = 60  # from each position, after each of the two moves
PLAY_OUT_MOVES = 200  # a whole game on 5x5 lasts for thousands, whose luck drowns the effect of one


@cache
def scripted_game(name, rules, number):
    """A start, and the moves that a player made from it."""
    seed = FIRST_SEED + number
    start = State.start(rules, seed)
    return start, PLAYERS[name].game(start, seed)


def positions(name, rules):
    """A sample of the grids that a player meets."""
    games = [scripted_game(name, rules, number) for number in range(PLAN_GAMES)]
    grids = [grid for game in games for grid in grids_of(*game) if top_tile(grid) >= LEAST_TOP]
    return random.Random(FIRST_SEED).sample(grids, PLAN_POSITIONS)


def cornered(grid):
    """This restates the definition, so that the coach is not measured by its own code."""
    return top_tile(grid) in (grid[0][0], grid[0][-1], grid[-1][0], grid[-1][-1])


def plans(rules):
    """How often a hint has a plan, whether it waits for a merge, and how true its chance is."""
    print(f"Plans on {describe(rules)}")
    errors = []
    waiting = 0
    for name in PLAYERS:
        covered = 0
        for grid in positions(name, rules):
            advice = hint(grid, rules, Style.CORNER)
            if plan := advice.plan:
                at_once = any(meets_aim(grid, move, plan) for move in advice.also)
                waiting += at_once and len(plan.moves) > 1 and not plan.corner
                covered += plan.corner or plan.makes >= LEAST_MADE
                errors.append(abs(plan.chance - exact_chance(grid, rules, plan)))
        print(f"  {name}: {share(covered, PLAN_POSITIONS)}")
    print(f"  waits for what a good move makes at once: {share(waiting, len(PLAYERS) * PLAN_POSITIONS)}")
    within = sum(error <= TOLERANCE for error in errors)
    print(f"  chances within {TOLERANCE} of the exact one: {within} of {len(errors)}")
    print(f"  the largest error: {max(errors):.3f}")


def exact_chance(grid, rules, plan):
    """The chance that a plan works, summed by the engine over every new tile."""
    *earlier, last = plan.moves
    chances = {grid: 1.0}
    for move in earlier:
        afterstates = Counter()
        for before, chance in chances.items():
            afterstate = slide(before, move)[0]
            if afterstate != before:
                afterstates[afterstate] += chance
        chances = Counter()
        for afterstate, chance in afterstates.items():
            for after, tile_chance in outcomes(afterstate, rules):
                chances[after] += chance * tile_chance
    return sum(chance for before, chance in chances.items() if meets_aim(before, last, plan))


def meets_aim(grid, move, plan):
    if plan.corner:
        afterstate = slide(grid, move)[0]
        return afterstate != grid and cornered(afterstate)
    ends = [journey.end for journey in journeys(grid, move) if 2 * journey.tile == plan.makes]
    return len(set(ends)) < len(ends)


def home():
    """Follow the hints from a new game. It is built as taught if three positions in four from 128 are."""
    wins = 0
    as_taught = 0
    for number in range(HOME_GAMES):
        start = State.start(CLASSIC, FIRST_SEED + number)
        end, moves = play(start, partial(best_move, style=Style.CORNER), until_won=True)
        grids = [grid for grid in grids_of(start, moves) if top_tile(grid) >= HOME_FROM]
        wins += end.won
        as_taught += sum(map(is_as_taught, grids)) >= MOSTLY * len(grids)
    print(f"Following the hints on {describe(CLASSIC)}: 2048 in {share(wins, HOME_GAMES)}")
    print(f"  built in the bottom left corner, along the bottom row: {share(as_taught, HOME_GAMES)}")


def is_as_taught(grid):
    """Whether the biggest tile is at the bottom left, and its row holds at least as much as its column."""
    return grid[-1][0] == top_tile(grid) and sum(grid[-1]) >= sum(row[0] for row in grid)


def tutor(rules, games):
    """A player who is stopped makes the coach's move. The controls get no help, or as much at random.

    A slip of the snake is its second choice, and one of the wild snake or the scorer is any move at all.
    """
    print(f"The tutor on {describe(rules)}")
    for name in TUTOR_PLAYERS:
        wins, stop_rate = helped_games(name, rules, games, tutoring)
        print(f"  {name}, with the tutor: {share(wins, games)}, stopped once in {1 / stop_rate:.1f} moves")
        wins, _rate = helped_games(name, rules, games, partial(stopping_at_random, stop_rate))
        print(f"    control, stopped as often at random: {share(wins, games)}")
        wins, _rate = helped_games(name, rules, games, partial(stopping_at_random, 0))
        print(f"    control, alone: {share(wins, games)}", flush=True)


def tutoring(seed):
    memory = Tutor()
    return lambda state, move: memory.check(state, move, find_objections(state, Style.CORNER))


def stopping_at_random(rate, seed):
    chance = random.Random(seed)
    return lambda state, move: chance.random() < rate


def helped_games(name, rules, games, make_helper):
    """The games won, and the share of moves that were stopped."""
    wins = 0
    stops = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        generator = np.random.default_rng(seed)
        is_stopped = make_helper(seed)
        state = State.start(rules, seed)
        while not (state.won or state.lost):
            move = PLAYERS[name].move(state.grid, generator)
            stops.append(bool(is_stopped(state, move)))
            state = state.move(best_move(state.grid, rules, Style.CORNER) if stops[-1] else move)
        wins += state.won
    return wins, sum(stops) / len(stops)


def gains(rules):
    """What the better move gains in the player's own play-outs, at named moves and at two controls."""
    print(f"Points gained in the next {PLAY_OUT_MOVES} moves on {describe(rules)}")
    everyone = defaultdict(list)
    for name in GAIN_PLAYERS:
        rows = defaultdict(list)
        for number in range(GAIN_GAMES):
            for row, choices in choices_by_row(*scripted_game(name, rules, number)).items():
                if choices:
                    rows[row].append(choices)
        for row, games in rows.items():
            gained = gains_by_game(PLAYERS[name], games, rules)
            everyone[row] += gained
            print(f"  {name}, {row}: {mean(gained)} in {len(gained)} games", flush=True)
    for row, gained in everyone.items():
        print(f"  all, {row}: {mean(gained)} in {len(gained)} games")


def choices_by_row(start, moves):
    """For each row of the table, some of a game's choices: a grid, the coach's move and the one played."""
    named = review(start, moves, Style.CORNER).mistakes
    named_grids = {mistake.grid for mistake in named}
    turns = [
        (grid, move)
        for grid, move in zip(grids_of(start, moves), moves, strict=True)
        if top_tile(grid) >= LEAST_TOP and grid not in named_grids
    ]
    random.Random(FIRST_SEED).shuffle(turns)
    mistakes = []
    ties = []
    for grid, move in turns[:CONTROL_TRIES]:
        assessment = assess_fully(grid, start.rules, Style.CORNER)
        if move != assessment.best:
            row = ties if assessment.regret(move) < 1 else mistakes
            row.append((grid, assessment.best, move))
    return {
        "named by the review": [(mistake.grid, mistake.better, mistake.played) for mistake in named],
        "control, other mistakes": mistakes[:CONTROLS],
        "control, near ties": ties[:CONTROLS],
    }


def gains_by_game(player, games, rules):
    """Each game's mean gain. A game's positions are not independent, so intervals are over games."""
    grids, better, played = zip(*(choice for game in games for choice in game), strict=True)
    first_moves = (better + played) * PLAY_OUTS
    points = player.play_out(grids * 2 * PLAY_OUTS, first_moves, rules, FIRST_SEED, PLAY_OUT_MOVES)
    after_better, after_played = points.reshape(PLAY_OUTS, 2, -1).mean(axis=0)
    ends = np.cumsum([len(game) for game in games])
    return [float(game.mean()) for game in np.split(after_better - after_played, ends[:-1])]
