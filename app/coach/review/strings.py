"""The sentences of a review."""

SAFETY_MEANING = "The chance of surviving a run of random moves from each position."

# What came of a move.
TOOK_ITS_PLACE = "A new {tile} took its place."
NEVER_BACK = "You never got the corner back."
BACK = "It took you {moves} moves to get a corner back."
BACK_AT_ONCE = "You got a corner back with your next move."
WAS_UNLUCKY = "You were unlucky: it happened."
WAS_FORCED = "That is what happened."
FATAL = "That is how the game ended."
SURVIVED = "You got away with it."

# The game in one line.
CLEAN = "A clean game: no move stands out as a mistake."
TURNED = "Move {number:,}: {title}."

# Habits, where the game shows more than the kind's own advice.
SLIDES_HOME = "Avoid {move} while the {line} has a gap. Fill it first, and {move} is safe."
MERGES_HOME = "Avoid {move} while two tiles of the {line} can merge. Merge them with {inward}."
LIFTS_HOME = "{move} leads away from your {line}. Prefer {wall} and {inward}; keep {move} as a last resort."
NO_CORNER = (
    "From {tile} up, your top tile was in no corner {share} of the time. Pick one corner, and keep it."
)

# What went well.
WON_BACK = "You won the corner back at move {number:,}, with your {tile}."
KEPT = "From {tile} up, you kept your top tile in a corner for {share} of the moves."
KEPT_RUN = "You kept your top tile in a corner for {moves:,} moves in a row."
BUILT = "You built your way up to the {tile}."

# Bad luck.
FORCED_OUT = "Move {number:,} was bad luck: a new tile forced you out of the corner. The chance was {chance}."
NO_BLAME = "Move {number:,} lost the corner, but was no mistake: no other move was clearly better."
UNLUCKY_END = "The end was bad luck: no move was safer than your last. Its chance of losing was {chance}."
