"""Every threshold by which the coach judges a move.

A move's cost is the share of the expected final score that it gives up, next to the coach's own move.
Its extra risk is how much more likely it is than that move to lose within the horizon.
"""

HINT_HORIZON = 3  # moves within which a hint looks for a loss
WARNING_RISK = 0.05  # the extra risk of another move that a hint warns of

REVIEW_HORIZON = 5  # moves within which a review looks for a loss
MISTAKE_COST = 0.08  # a move is a mistake from this cost,
MISTAKE_RISK = 0.02  # or from this extra risk; anything less is a near tie
NOTABLE_RISK = 0.01  # the extra risk worth a mention, and enough to blame a move for the loss that followed
SUSPICION = 0.5  # the part of a threshold that a quick look must find, for a move to get a full one
MOST_MISTAKES = 5
