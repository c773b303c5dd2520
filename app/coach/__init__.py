"""The coach: hints, plans, a tutor and reviews. Only `best_move` is public.

Most of the package needs numpy, which is slow to import and may not run at all. So call `loading.load_coach`
before importing any module but `terms` and `home`.

style       whose game the coach teaches: a person's, built in a corner, or the best that it knows
home        the player's corner, and the row or column along the wall where the largest tiles lie
rank        a tile's exponent: 1 for a 2, 2 for a 4, and 0 for an empty cell
afterstate  a board after a slide and before its new tile
evaluator   what values an afterstate without looking ahead: exact play, a network or a heuristic
ply         one move of looking ahead
cost        the value that a move gives up next to the best move
risk        the exact chance of losing within a few moves, even with the safest play
regret      how bad a move is, from its cost and its risk: a move is good under 1
plan        up to four moves, and what they achieve
"""

from .bot import best_move

__all__ = ["best_move"]
