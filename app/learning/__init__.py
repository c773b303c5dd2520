"""Lessons and practice, for either front end. They say what to show, and draw nothing.

course    the twelve lessons, and which of them a player has done
lesson    a few exercises on one idea
exercise  a board and a goal, to be reached in a few moves
problem   a position from the player's own game in which they went wrong
habit     the commonest main cause in the reviews of a player's latest games

Importing this package's modules loads no numpy. The calls that are marked as slow do.
"""
