"""The sentences of lessons and practice. Each lesson's own are in `lessons.toml`."""

BLOCKED = "Nothing moves that way."

OUT_OF_MOVES = "Not this time. {tip}"
FORCED_OUT = "That was the only move, and it cost the corner. {tip}"
TRY_ANOTHER = "{reason} Try another move."

ASK = "You played {played} here, at move {number:,}. Find a better move."
ASK_AGAIN = "Once more: you played {played} here. Find a better move."
BEST = "Yes, that is the coach's move."
GOOD = "Yes, that is good too. The coach would play {best}."
SAME = "No, that is the move that you played."
WRONG = "No, there is a better move."
SCORE = "You found a good move at the first try in {right} of {tried}."
NOTHING_TO_PRACTISE = "There is nothing to practise yet. Finish a game, and its mistakes will be dealt here."

HABIT = "in {games} of your last {out_of} games"
HABIT_IN_ONE = "in your last game"
FEWER = "down from {before}"
MORE = "up from {before}"
AS_MANY = "the same as before"
