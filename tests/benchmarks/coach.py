"""The coach's strength and speed: `python -m tests.benchmarks.coach [PART ...]`.

The players are scripts. Games use seeds that neither training nor tuning used, and ranges are 95% intervals.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np

from tests.benchmarks import teaching
from tests.benchmarks.figures import (
    CLASSIC,
    FIRST_SEED,
    TWOS,
    describe,
    grids_of,
    mean,
    share,
    spread,
    starts,
    timed,
)
from tests.coach.players import exact_score, grid_of_code, play
from tui2048.coach import best_move
from tui2048.coach.regret import assess_fully
from tui2048.coach.review import review
from tui2048.coach.terms import Style
from tui2048.engine import Direction, Mode, Rules, top_tile

SMALL = Rules(Mode.CLASSIC, 3, 3)
CORNER_FROM = 128  # the top tile from which positions count towards the share in a corner
POOR = 0.1  # a hint is poor if its exact chance is this much under the best move's
RANDOM_BOARDS = 200  # of each size
SPEED_PLAYERS = ("three keys", "two slides", "snake")


def strength(rules, style, games, tiles, quick=False, until_won=False):
    seconds = []
    player = timed(partial(best_move, style=style, quick=quick), seconds)
    ends = []
    held = []
    for start in starts(rules, games):
        end, moves = play(start, player, until_won)
        ends.append(end)
        held += [teaching.cornered(grid) for grid in grids_of(start, moves) if top_tile(grid) >= CORNER_FROM]
    print(f"{describe(rules)}, {style} style, {'quick' if quick else 'full'} effort, {games} games")
    if not until_won:
        print(f"  mean score {mean([end.score for end in ends])}")
    for tile in tiles:
        print(f"  {tile} in {share(sum(top_tile(end.grid) >= tile for end in ends), games)}")
    print(f"  positions with the top tile in a corner: {np.mean(held):.1%}")
    print(f"  a move: {spread(seconds)}")


def other_boards():
    for mode in (Mode.TWOS, Mode.CORNER):
        strength(Rules(mode, 4, 4), Style.BEST, 50, [2048], quick=True, until_won=True)
    strength(Rules(Mode.TWOS, 3, 3), Style.BEST, 50, [512], quick=True)
    for rows, columns, tile in ((4, 3, 1024), (2, 5, 512), (4, 2, 256)):
        for mode in (Mode.CLASSIC, Mode.TWOS):
            strength(Rules(mode, rows, columns), Style.BEST, 50, [tile], quick=True)


def exact():
    for rows, columns in ((2, 2), (2, 3), (3, 2)):
        print(f"{rows}x{columns}: expected score {exact_score(Rules(Mode.CLASSIC, rows, columns)):.3f}")


def endgames(file_name):
    """The coach against exact play, in positions where eight large tiles fill two lines.

    A move's chance is that of building the smallest of them again and merging it, without shifting any, so
    one that shifts them has none. The search was tuned on `endgames`, and not on `endgames-held-out`.
    """
    lines = Path(__file__).with_name(file_name).read_text().splitlines()
    cases = [json.loads(line) for line in lines]
    for style in Style:
        poor = 0
        blamed = 0
        shifts = 0
        for case in cases:
            assessment = assess_fully(grid_of_code(case["code"]), CLASSIC, style)
            chances = case["chances"]
            best = max(chances, key=chances.get)
            blamed += assessment.regret(Direction(best)) >= 1
            if assessment.best in chances:
                poor += chances[best] - chances[assessment.best] >= POOR
            else:
                shifts += 1
        print(f"{style} style, {len(cases)} endgames: {poor} poor hints, {blamed} blamed, {shifts} shifts")


# For each line of input, the seconds that a hint takes. It must run in the last release too.
HINT_TIMER = """
import json, sys, time
from tui2048.coach.hint import hint
from tui2048.coach.terms import Style
from tui2048.engine import Mode, Rules
for line in sys.stdin:
    rows, mode, style = json.loads(line)
    grid = tuple(map(tuple, rows))
    began = time.process_time()
    hint(grid, Rules(Mode(mode), len(grid), len(grid[0])), Style(style))
    print(time.process_time() - began, flush=True)
"""


def hint_speed(against=None):
    """A whole hint. With another Python the two take turns, so that load falls on both alike."""
    with ExitStack() as stack:
        timers = [stack.enter_context(hint_timer(python)) for python in (sys.executable, against) if python]
        for name, mode, grids in speed_samples():
            for style in Style:
                seconds = [[time_hint(timer, grid, mode, style) for timer in timers] for grid in grids]
                ours, *theirs = np.transpose(seconds[1:])  # the first hint may load a network
                print(f"{name}, {style} style: {spread(ours)}")
                for other in theirs:
                    ratio = np.percentile(ours, 99) / np.percentile(other, 99)
                    print(f"  against: {spread(other)}; ratio of 99th percentiles {ratio:.2f}", flush=True)


def hint_timer(python):
    command = [python, "-I", "-c", HINT_TIMER]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def time_hint(timer, grid, mode, style):
    print(json.dumps([grid, mode, style]), file=timer.stdin, flush=True)
    return float(timer.stdout.readline())


def speed_samples():
    """Scripted players' positions, and random boards of other sizes, as play takes hours to crowd those."""
    for rules in (CLASSIC, TWOS):
        grids = [grid for name in SPEED_PLAYERS for grid in teaching.positions(name, rules)]
        yield describe(rules), rules.mode, grids
    chance = random.Random(FIRST_SEED)
    for side in (3, 8, 20):
        yield f"random {side}x{side}", Mode.CLASSIC, [random_grid(side, chance) for _ in range(RANDOM_BOARDS)]


def random_grid(side, chance):
    """Anything from nearly empty to full, with few kinds of tile or many."""
    empty = chance.random() ** 3
    ranks = chance.choice([4, 9, 60])

    def tile():
        return 0 if chance.random() < empty else 2 << chance.randrange(ranks)

    return [[tile() for _ in range(side)] for _ in range(side)]


def review_speed():
    for rules in (CLASSIC, TWOS):
        start, moves = teaching.scripted_game("two slides", rules, 0)
        for style in Style:
            began = time.process_time()
            review(start, moves, style)
            seconds = time.process_time() - began
            print(f"{style} review of {len(moves)} moves on {describe(rules)}: {seconds:.2f} s")


PARTS = {
    "plans-4x4": partial(teaching.plans, CLASSIC),
    "plans-5x5": partial(teaching.plans, TWOS),
    "home": teaching.home,
    "tutor-4x4": partial(teaching.tutor, CLASSIC, 50),
    "tutor-5x5": partial(teaching.tutor, TWOS, 10),
    "gains-4x4": partial(teaching.gains, CLASSIC),
    "gains-5x5": partial(teaching.gains, TWOS),
    "corner-3x3": partial(strength, SMALL, Style.CORNER, 100, [256, 512]),
    "corner-5x5": partial(strength, TWOS, Style.CORNER, 20, [2048], until_won=True),
    "best-3x3": partial(strength, SMALL, Style.BEST, 150, [256, 512]),
    "best-4x4": partial(strength, CLASSIC, Style.BEST, 30, [2048, 4096, 8192, 16384]),
    "best-5x5": partial(strength, TWOS, Style.BEST, 100, [2048], until_won=True),
    "quick-4x4": partial(strength, CLASSIC, Style.BEST, 400, [2048], quick=True, until_won=True),
    "other-boards": other_boards,
    "exact": exact,
    "endgames": partial(endgames, "endgames.jsonl"),
    "endgames-held-out": partial(endgames, "endgames-held-out.jsonl"),
    "hint-speed": hint_speed,
    "review-speed": review_speed,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--against", metavar="PYTHON", help="one with another release, for hint-speed")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    parts = {**PARTS, "hint-speed": partial(hint_speed, options.against)}
    for name in options.parts or parts:
        parts[name]()
        sys.stdout.flush()


if __name__ == "__main__":
    main()
