"""The thresholds by which a move is judged. `regret` puts them together."""

MISTAKE_COST = 0.08  # this cost is a regret of 1, where mistakes begin
MISTAKE_RISK = 0.02  # and so is this much more risk than the coach's move has
BLUNDER_REGRET = 2  # the tutor holds such a move back, and no plan contains one

WARNING_RISK = 0.05  # a difference in risk that a player should always hear of
FORCED_CHANCE = 0.1  # from this chance of being forced out of the corner, a move endangers it

LEAST_KEPT = 16  # the smallest biggest tile whose corner is worth keeping
FIRST_STAKE = 64  # under this biggest tile, little is at stake until the board is crowded
