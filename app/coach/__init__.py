"""The coach: `hint` suggests a move, `compare` weighs all four, and `review` looks back over a game.

Import those three only when the coach is wanted: they load numpy. `terms` and `home` do not.

style   whose game the coach teaches: a person's, built in a corner, or the best that it knows
home    the player's corner, and the row or column along the wall where the largest tiles lie
rank    a tile's exponent: 1 for a 2, 2 for a 4, and 0 for an empty cell
slid    a board after a slide and before its new tile
judge   what values a slid board without looking ahead: exact play, a network or a heuristic
ply     one move of looking ahead
risk    the exact chance of losing within a few moves, even with the safest play
fault   something that a player can see is worse after one move than after another
merit   something that a player can see a move achieve
"""
