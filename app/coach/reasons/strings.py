"""The sentences of hints and reasons, and the few rules for filling them in."""

from ...engine import Direction

LINES = {
    Direction.UP: "top row",
    Direction.LEFT: "left column",
    Direction.DOWN: "bottom row",
    Direction.RIGHT: "right column",
}

WARNING = "{move} risks losing {within} ({risk})."
OWN_WARNING = "Even {move} risks losing {within} ({risk})."

# Faults: `move` is the worse move, and `better` the coach's.
LEAVES_CORNER = "{move} pulls your {tile} out of its corner. {better} keeps it there."
BUILDS_OUTSIDE = "{move} makes your {tile} outside the corner. {better} keeps your top tile in it."
MISSES_CORNER = "{better} puts your {tile} in the {corner} corner. {move} leaves it outside."
MISSES_BUILD = "{better} makes your {tile} in the {corner} corner. {move} leaves your top tile outside it."
MAY_FORCE = (
    "{better} is safe. After {move}, a new tile can force your {tile} out of its corner, "
    "by blocking every other move: the chance is {chance}."
)
FORCES = "After {move}, you can only pull your {tile} out of its corner. {better} leaves you a safe move."
LEAVES_GAP = "{move} leaves a gap in your {line}, so the {tile} can slide out. {better} leaves it full."
TRAPS = "{move} traps the {tile} behind larger tiles, where no new tile can reach it. {better} does not."
LIFTS = "{move} pulls your {tile} out of the {line}, and a small tile can get in. {better} keeps it there."
PARTS = "{move} splits your {tile} from the {other} beside it. {better} keeps them together."
WEDGES = "{move} puts the {tile} between your {first} and your {second}. {better} does not."
PARTS_PAIR = "{better} merges two {tile}s. {move} splits them up."
MISSES_PAIR = "{better} merges two {tile}s. {move} does not."
MISSES_LINE_UP = "{better} brings two {tile}s together, ready to merge. {move} leaves them apart."
MERGES_FEWER = "{better} merges more, and leaves {free} cells free. {move} leaves only {fewer}."
RISKS = "The chance of losing {within} is {risk} after {move}, and {better_risk} after {better}."
MAKES_ROOM = "{better} merges the {tile}s, and frees more room than {move}."
SETS_UP = "{better} leaves two {tile}s ready to merge, and {move} leaves no pair."
UNEXPLAINED = "No one tile shows why, but looking a few moves ahead, the coach prefers {better} to {move}."

# Merits: a label of three words at most, and a sentence.
WINS = "wins the game", "{move} makes your {tile}, and wins the game."
ONLY_MOVE = "the only move", "{move} is the only move."
SAFEST = "the safest move", "{move} has the least chance of losing {within}: {risk}."
MUST_LEAVE = "no safe move", "Every move takes your {tile} out of its corner, so {move} is no mistake."
TAKES_CORNER = "takes the corner", "{move} puts your {tile} in the corner."
MERGES = "merges the {tile}s", "{move} merges two {tile}s."
FILLS = "fills {line}", "{move} fills your {line}."
LINES_UP = "pairs the {tile}s", "{move} brings two {tile}s together, ready to merge."
KEEPS_CORNER = "keeps the corner", "{move} keeps your {tile} in its corner."
LOOKS_BEST = "pays off later", "Looking a few moves ahead, the coach likes {move} best."
NEAR_TIE = "about as good", "{move} is about as good as {better}."

# The best style's facts and verdicts.
TAKES_OUT = "{move} takes the largest tile out of its corner."
PUTS_IN = "{better} puts the largest tile in a corner."
SHIFTS_ONE = "{move} shifts one of the largest tiles; {better} leaves them in place."
SHIFTS = "{move} shifts {count} of the largest tiles; {better} leaves them in place."
FREES = "{better} leaves {free} cells free, and {move} only {fewer}."
EXACT_COST = "With perfect play, {move} gives up {cost} of the final score that {better} can expect."
ESTIMATED_COST = (
    "By the coach's estimate, {move} gives up {cost} of the final score that {better} can expect."
)
RULE_OF_THUMB = "By the coach's rule of thumb, {better} keeps the board in better order."


def fill(sentence: str, **values: object) -> str:
    return sentence.format_map({name: _word(value) for name, value in values.items()})


def _word(value: object) -> object:
    """A value as a sentence shows it: a move with a capital, and a very large tile as a power of two."""
    if isinstance(value, Direction):
        return value.title()
    return f"2^{value.bit_length() - 1}" if isinstance(value, int) and value >= 2**20 else value


def percent(chance: float) -> str:
    """A chance as a whole percentage, which is never rounded to 0% or 100%."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def within(horizon: int) -> str:
    return "at once" if horizon == 1 else f"within {horizon} moves"
