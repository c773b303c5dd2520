"""Lessons and practice, for either front end. They say what to show, and draw nothing.

lesson    a few exercises on one idea, written in `lessons.toml`
exercise  a board and a goal, to be reached in a few moves
problem   a position from the player's own game in which they went wrong

Importing this package's modules loads no numpy. The calls that are marked as slow do.
"""
