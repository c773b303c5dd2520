"""What both front ends say, so that they say it alike."""

from ..engine import Direction, State, top_tile

NOTHING_TO_UNDO = "Nothing to undo."
NOTHING_TO_REDO = "Nothing to redo."
COPIED = "This game changed in another window, so yours goes on as a copy."
REVIEWED_UNFINISHED = "This game is unfinished, so from here on it is marked as helped by the coach."
GUEST = "You have no SSH key, so you are a guest: unranked, and not kept after you leave."


def blocked(direction: Direction) -> str:
    return f"Nothing moves {direction}. Try another direction."


def saving_off(fault: str) -> str:
    return f"Saving is off: {fault}."


def why_won(state: State) -> str:
    reached = f"You reached {top_tile(state.grid)}"
    return f"{reached}, and no move is left." if state.lost else f"{reached}."
