"""The sentences of a review."""

SAFETY_MEANING = "The chance of surviving a run of random moves from each position."
ORDER_MEANING = "Order on the board, coloured by your top tile"

# What came of a move.
TOOK_ITS_PLACE = "A new {tile} then took the corner."
NEVER_BACK = "You never got it back."
BACK = "It took {moves} moves to reach a corner again."
WAS_FORCED = "Your next move lost the corner."
FATAL = "This ended the game."
SURVIVED = "You got away with it."

# The game in one line.
CLEAN = "A clean game: no move stands out as a mistake."
TURNED = "Move {number:,}: {title}."

# Habits, where the game shows more than the kind's own advice.
SLIDES_HOME = "{move} while the {line} can slide. Fill it with tiles that cannot merge, and {move} is safe."
LIFTS_HOME = (
    "{move}, away from your {line}. Play {wall} and {inward}, and {move} only when nothing else moves."
)

# What went well.
WON_BACK = "You won the corner back at move {number:,}, with your {tile}."
KEPT = "You kept your top tile in a corner for {share} of the moves."
KEPT_RUN = "You kept your top tile in a corner for {moves:,} moves in a row."
BUILT = "You built your {tile} by move {number:,}."

# Bad luck.
FORCED_OUT = (
    "Move {number:,} was bad luck: the new tile left no move that kept the corner (a {chance} chance)."
)
UNLUCKY_END = "The end was bad luck: your last move was the safest, with a {chance} chance of losing."
