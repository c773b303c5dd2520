"""The coach: `hint` suggests a move and `review` looks back over a game.

Import those two modules only when the coach is wanted: they load numpy, and this one does not.

rank    a tile's exponent: 1 for a 2, 2 for a 4, and 0 for an empty cell
slid    a board after a slide and before its new tile
judge   what values a slid board without looking ahead: exact play, a network or the heuristic
ply     one move of looking ahead
risk    the exact chance of losing within a few moves, even with the safest play
"""
