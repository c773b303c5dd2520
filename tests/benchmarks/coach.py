"""The coach's strength and speed: `python -m tests.benchmarks.coach [PART ...]`. See docs/coach.md."""

import argparse
import random
import statistics
import subprocess
import sys
import time
from functools import partial

from tests.benchmarks.figures import FIRST_SEED, mean, share, spread, starts, timed
from tests.benchmarks.teaching import corner_hint, following, teaching
from tests.coach.players import coach, exact_score, heuristic_player, play
from tui2048.coach.hint import hint, quick_move
from tui2048.coach.review import review
from tui2048.coach.review.mistakes import Turn, examine, suspicions
from tui2048.coach.terms import Style
from tui2048.coach.thresholds import SUSPICION
from tui2048.engine import Mode, Rules, top_tile

CLASSIC = Rules(Mode.CLASSIC, 4, 4)
TWOS = Rules(Mode.TWOS, 5, 5)


def strength(rules, player, games, tiles, until_won=False):
    seconds = []
    ends = [play(start, timed(player, seconds), until_won)[0] for start in starts(rules, games)]
    print(f"{rules.mode} {rules.rows}x{rules.columns}, {player.__name__}, {games} games")
    if not until_won:
        print(f"  mean score {mean([end.score for end in ends])}")
    for tile in tiles:
        print(f"  {tile} in {share(sum(top_tile(end.grid) >= tile for end in ends), games)}")
    print(f"  a move: {spread(seconds)}")


def other_boards():
    strength(Rules(Mode.TWOS, 4, 4), quick_move, 50, [2048], until_won=True)
    strength(Rules(Mode.CORNER, 4, 4), quick_move, 50, [2048], until_won=True)
    strength(Rules(Mode.TWOS, 3, 3), quick_move, 50, [512])
    for rows, columns, tile in ((4, 3, 1024), (2, 5, 512), (4, 2, 256)):
        for mode in (Mode.CLASSIC, Mode.TWOS):
            strength(Rules(mode, rows, columns), quick_move, 50, [tile])


def exact():
    for rows, columns in ((2, 2), (2, 3), (3, 2)):
        print(f"{rows}x{columns}: expected score {exact_score(Rules(Mode.CLASSIC, rows, columns)):.3f}")


def hint_speed():
    """On boards of random tiles, from nearly empty to full: play would take hours to crowd a large one."""
    chance = random.Random(FIRST_SEED)
    for rows, columns in ((3, 3), (2, 8), (5, 5), (6, 6), (8, 8), (12, 12), (2, 20), (20, 20)):
        rules, seconds = Rules(Mode.CLASSIC, rows, columns), []
        for _ in range(300):
            empty, ranks = chance.random() ** 3, chance.choice([4, 9, 60])
            tiles = [0 if chance.random() < empty else 2 << chance.randrange(ranks) for _ in range(400)]
            grid = tuple(tuple(tiles[row::rows][:columns]) for row in range(rows))
            for style in Style:
                timed(partial(hint, style=style), seconds)(grid, rules)
        print(f"{rows}x{columns}: {spread(seconds)}")
    for size in ((4, 4), (5, 5), (2, 3)):
        runs = [fresh(FIRST_HINT.format(*size)) for _ in range(9)]
        print(f"first hint on {size}, with imports: median {statistics.median(map(float, runs)):.0f} ms")


FIRST_HINT = """
import time
from tui2048.engine import Mode, Rules, State
state = State.start(Rules(Mode.CLASSIC, {}, {}), 1)
began = time.perf_counter()
from tui2048.coach.hint import hint
hint(state.grid, state.rules)
print((time.perf_counter() - began) * 1000)
"""
PEAK_MEMORY = """
from tests.benchmarks.coach import review_speed
review_speed()
print("peak memory:", *[line.split(None, 1)[1] for line in open("/proc/self/status") if "VmHWM" in line])
"""


def fresh(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout


def review_speed():
    for rules, length in (
        (CLASSIC, 1000),
        (CLASSIC, 4000),
        (Rules(), 1000),
        (Rules(Mode.CLASSIC, 20, 20), 1000),
    ):
        games = ((start, play(start, quick_move, most_moves=length)[1]) for start in starts(rules, 10))
        start, moves = next(game for game in games if len(game[1]) == length)
        for style in Style:
            began = time.process_time()
            review(start, moves, style=style)
            seconds = time.process_time() - began
            print(f"{style} review of {length} moves on {rules.rows}x{rules.columns}: {seconds:.2f} s")


def flagged(turn, rules):
    """The mistake that a review would find here, were it not held to five."""
    mistake = suspicions([turn], rules)[0] >= SUSPICION and examine(turn, rules)
    return mistake if mistake and mistake.serious else None


def corrections(name, player, games):
    found = []

    def corrected(grid, rules):
        move = player(grid, rules)
        found.append(mistake := flagged(Turn(1, grid, move), rules))
        return mistake.better if mistake else move

    alone, helped = (
        sum(play(start, who, until_won=True)[0].won for start in starts(CLASSIC, games))
        for who in (player, corrected)
    )
    print(f"{name}: wins {share(alone, games)} alone, and {share(helped, games)} corrected")
    print(f"  moves corrected: {share(sum(map(bool, found)), len(found))}")


def flags(name, player, games):
    found, wins = [], 0
    for start in starts(CLASSIC, games):
        state, (end, moves) = start, play(start, player, until_won=True)
        wins += end.won
        for move in moves:
            found.append(flagged(Turn(1, state.grid, move), CLASSIC))
            state = state.move(move)
    print(f"{name}: wins {wins}/{games}; moves flagged: {share(sum(map(bool, found)), len(found))}")


def what_matters():
    corrections("the heuristic at 1 ply", heuristic_player(plies=1), 100)
    flags("the heuristic at 3 plies", heuristic_player(plies=3), 10)
    flags("the network at 2 plies", quick_move, 10)


PARTS = {
    "corner-4x4": partial(following, CLASSIC),
    "corner-5x5": partial(following, TWOS),
    "corner-3x3": partial(strength, Rules(Mode.CLASSIC, 3, 3), corner_hint, 40, [256, 512]),
    "teaching-4x4": partial(teaching, CLASSIC),
    "teaching-5x5": partial(teaching, TWOS, rounds=8),  # its long games vary far more
    "exact": exact,
    "two-plies": partial(strength, CLASSIC, quick_move, 400, [2048], until_won=True),
    "4x4": partial(strength, CLASSIC, coach, 30, [2048, 4096, 8192, 16384]),
    "5x5": partial(strength, TWOS, coach, 100, [2048], until_won=True),
    "3x3": partial(strength, Rules(Mode.CLASSIC, 3, 3), coach, 150, [256, 512]),
    "other-boards": other_boards,
    "hint-speed": hint_speed,
    "review-speed": lambda: print(fresh(PEAK_MEMORY), end=""),
    "what-matters": what_matters,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    for part in parser.parse_args().parts or PARTS:
        PARTS[part]()
        sys.stdout.flush()
