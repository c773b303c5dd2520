"""What both front ends say, so that they say it alike."""

from ..engine import Direction, State, top_tile
from .game import Game
from .standing import Help, Origin

NOTHING_TO_UNDO = "Nothing to undo."
NOTHING_TO_REDO = "Nothing to redo."
COPIED = "This game changed in another window, so yours goes on as a copy."
REVIEWED_UNFINISHED = "This game is unfinished, so from here on it is marked as helped by the coach."
GUEST = "You have no SSH key, so you are a guest: unranked, and not kept after you leave."
DAILY_REPEAT = "You have played today's daily, so this attempt will not rank."

# Each fits a panel 25 wide.
_NOT_RANKED = "Not ranked"
_RANKED_PART = "Ranked score: {score:,}"
_ORIGINS = {
    Origin.REPEAT: "A repeat of the daily",
    Origin.SEED: "From a chosen seed",
    Origin.BOARD: "From a chosen board",
    Origin.TAKEOVER: "Taken over part-way",
    Origin.COPY: "A second window's copy",
    Origin.IMPORT: "From another program",
    Origin.PRACTICE: "Practice",
    Origin.RACE: "A race",
}
_HELPS = {
    frozenset({Help.UNDO}): "Undo was used",
    frozenset({Help.COACH}): "The coach helped",
    frozenset(Help): "Undo and the coach helped",
}


def blocked(direction: Direction) -> str:
    if direction is Direction.LEFT:  # "Nothing moves left" would read as "game over"
        return "Nothing moves to the left. Try another direction."
    return f"Nothing moves {direction}. Try another direction."


def what_ranks(game: Game) -> tuple[str, ...]:
    """Two lines: why the game does not rank whole, and how much of it does. No lines if it all does."""
    if not game.origin.ranks:
        return _ORIGINS[game.origin], _NOT_RANKED
    if not game.helps:
        return ()
    score = game.unhelped.score
    return _HELPS[game.helps], _RANKED_PART.format(score=score) if score else _NOT_RANKED


def saving_off(fault: str) -> str:
    return f"Saving is off: {fault}."


def why_won(state: State) -> str:
    reached = f"You reached {top_tile(state.grid)}"
    return f"{reached}, and no move is left." if state.lost else f"{reached}."
