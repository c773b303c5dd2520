"""Every threshold by which the coach judges a move.

A move's cost is what it gives up next to the coach's own move, on the scale of the judge's `stake`.
Its extra risk is how much more likely it is than that move to lose within the horizon.
"""

# Hints
HINT_HORIZON = 3  # moves within which a hint looks for a loss
WARNING_RISK = 0.05  # the extra risk of another move that a hint warns of

# Mistakes
REVIEW_HORIZON = 5  # moves within which a review or a comparison looks for a loss
LARGE_BOARD = 36  # with more cells it looks only as far as a hint, or one crowded board could take seconds
MISTAKE_COST = 0.08  # a move is a mistake from this cost,
MISTAKE_RISK = 0.02  # or from this extra risk; anything less is a near tie
NOTABLE_RISK = 0.01  # the extra risk worth a mention, and enough to blame a move for the loss that followed
LEAST_KEPT = 16  # in the corner style, it is a mistake at any cost to endanger the corner of such a tile

# Reasons
GRAVE_RISK = 0.25  # the extra risk that matters more than the corner
FORCED_CHANCE = 0.1  # the chance of being forced out of the corner that is worth a mention
LEAST_LARGE = 8  # a tile is large from this,
LARGE_SHARE = 32  # and from the top tile divided by this
TRAP_RATIO = 4  # a tile is trapped among tiles this many times its size

# Reviews
SUSPICION = 0.5  # the part of a threshold that a quick look must find, for a move to get a full one
SHORTLIST = 40  # the most suspects that get a full look
MOST_MISTAKES = 5
USUAL_MISTAKES = 3  # any more must be grave
CORNER_TILE = 128  # the corner counts as kept or lost from this top tile, on a board of 16 cells or more
LOST_FOR = 10  # the corner is lost if the top tile is in none for this many positions
COLLAPSE = 12  # moves fewer than this apart belong to one collapse
LUCK = 0.5  # a mishap is bad luck if it was less likely than this
