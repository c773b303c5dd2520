"""What the corner style does for scripted casual players. `tests.benchmarks.coach` runs these parts."""

import math
import time
from collections import Counter, defaultdict
from itertools import accumulate, pairwise

import numpy as np

from tests.benchmarks.figures import FIRST_SEED, mean, share, spread, starts, timed
from tests.coach.casual import casual_game
from tests.coach.players import play
from tui2048.coach.hint import hint
from tui2048.coach.review import review
from tui2048.coach.terms import Style
from tui2048.engine import legal_moves, slide, top_tile

GAMES = 100
CASUAL_GAMES = 96  # eight for each player
PLAY_OUTS = 160  # in one round, from each named position, after each of the two moves
SHORT = 200  # moves: a whole game on 5x5 lasts for thousands, whose luck drowns the effect of one


def grids(start, moves):
    return [state.grid for state in accumulate(moves, lambda state, move: state.move(move), initial=start)]


# These three restate the definitions, so that the coach is not measured by its own code.


def cornered(grid):
    return top_tile(grid) in (grid[0][0], grid[0][-1], grid[-1][0], grid[-1][-1])


def could_keep(grid):
    kept = any(cornered(slide(grid, move)[0]) for move in legal_moves(grid))
    return top_tile(grid) >= 128 and cornered(grid) and kept


def corner_losses(positions):
    """The moves after which the top tile is in no corner for ten positions, though it could have stayed."""
    out = [not cornered(grid) for grid in positions]
    return {n for n in range(1, len(out)) if sum(out[n : n + 10]) == 10 and could_keep(positions[n - 1])}


def corner_hint(grid, rules):
    return hint(grid, rules, Style.CORNER).direction


def following(rules, games=GAMES):
    seconds, wins, held = [], 0, []
    for start in starts(rules, games):
        end, moves = play(start, timed(corner_hint, seconds), until_won=True)
        wins += end.won
        held += [cornered(grid) for grid in grids(start, moves) if top_tile(grid) >= 128]
    print(f"{rules}, following corner hints")
    print(f"  won: {share(wins, games)}")
    print(
        f"  positions from 128 up with the top tile in a corner: {sum(held) / len(held):.2%} of {len(held):,}"
    )
    print(f"  a hint: {spread(seconds)}")


def teaching(rules, rounds=1, games=CASUAL_GAMES, first_seed=FIRST_SEED):
    leaves, found, late, close, counts, seconds = [], [], [], [], [], []
    kinds, wins, reviews = Counter(), 0, defaultdict(list)
    for seed in range(first_seed, first_seed + games):
        player, start, moves = casual_game(rules, seed)
        positions = grids(start, moves)
        wins += top_tile(positions[-1]) >= rules.target
        asked = [grid for grid in positions[::10] if could_keep(grid)]
        leaves += [not cornered(slide(grid, corner_hint(grid, rules))[0]) for grid in asked]

        began = time.process_time()
        mistakes = review(start, moves, style=Style.CORNER).mistakes
        seconds.append((time.process_time() - began, len(moves)))
        named = [mistake.number for mistake in mistakes]
        if losses := corner_losses(positions):
            found.append(bool(losses & set(named)))
        late += [number > len(moves) - 10 for number in named]
        close += [second - first < 5 for first, second in pairwise(named)]
        counts.append(len(named))
        kinds.update(mistake.kind.value for mistake in mistakes)
        if mistakes:
            reviews[player].append(mistakes)

    print(f"{rules}, {games} casual games, of which {wins} won")
    print(f"  hints that leave a corner which could be kept: {share(sum(leaves), len(leaves))}")
    print(f"  games that lost the corner, whose review names such a move: {share(sum(found), len(found))}")
    print(f"  named moves in a game's last ten: {share(sum(late), len(late))}")
    print(f"  named moves fewer than five apart: {sum(close)}")
    print(f"  reviews by moves named: {dict(sorted(Counter(counts).items()))}")
    print(f"  kinds: {dict(kinds.most_common())}")
    # Each round takes one seed for each player.
    seeds = range(first_seed, first_seed + rounds * len(reviews), len(reviews))
    to_the_end, short = (
        mean(np.mean([list(gains(reviews, rules, seed, most)) for seed in seeds], axis=0).tolist())
        for most in (math.inf, SHORT)
    )
    print(f"  points gained by the better move in the player's own play-outs, to the end: {to_the_end}")
    print(f"  the same in the next {SHORT} moves: {short}")
    slowest = max(took * 1000 / max(length, 1000) for took, length in seconds)
    print(f"  the slowest review, for each 1,000 moves or part of 1,000: {slowest:.2f} s")


def gains(reviews, rules, first_seed, most_moves):
    """Each game's mean over its named positions. They are not independent, so intervals are over games."""
    for seed, (player, games) in enumerate(reviews.items(), first_seed):
        mistakes = [mistake for game in games for mistake in game]  # one batch, as small ones are slow
        boards = [mistake.grid for mistake in mistakes] * 2
        moves = [mistake.better for mistake in mistakes] + [mistake.played for mistake in mistakes]
        points = player.play_out(boards * PLAY_OUTS, moves * PLAY_OUTS, rules, seed, most_moves)
        after_better, after_played = points.reshape(PLAY_OUTS, 2, -1).mean(axis=0)
        ends = list(accumulate(map(len, games)))
        yield from (float(game.mean()) for game in np.split(after_better - after_played, ends[:-1]))
