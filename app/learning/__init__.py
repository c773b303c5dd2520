"""The course and practice, for either front end. They say what to show, and draw nothing.

exercise  a board, and a goal to reach from it in a few moves
lesson    a few exercises on one idea
chapter   three lessons, and then a real game to the chapter's tile
step      something to do next: a lesson, a chapter's game or a round of practice
problem   a position in which one of the player's own games went wrong
habit     the commonest main mistake in the player's latest games

Importing these modules loads no numpy. The calls that are marked as slow do.
"""
