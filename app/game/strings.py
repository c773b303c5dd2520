"""What both front ends say, so that they say it alike."""

from ..engine import Direction, Mode, Rules, State, top_tile
from ..language import N_, _, format_count, ngettext, pgettext

NOTHING_TO_UNDO = N_("Nothing to undo.")
NOTHING_TO_REDO = N_("Nothing to redo.")
COPIED = N_("This game changed in another window, so yours goes on as a copy.")
REVIEWED_UNFINISHED = N_("This game is unfinished, so the review counts as help.")
LAST_GAME_DAMAGED = N_("Your last game is damaged, so it could not be opened.")
GUEST = N_("You have no SSH key, so you are a guest, and your games go when you leave.")
DAILY_REPEAT = N_("You have played today's daily, so this attempt will not count.")


def direction_name(direction: Direction) -> str:
    """A move's name, such as `Left`."""
    names = {
        Direction.UP: pgettext("direction", "Up"),
        Direction.LEFT: pgettext("direction", "Left"),
        Direction.DOWN: pgettext("direction", "Down"),
        Direction.RIGHT: pgettext("direction", "Right"),
    }
    return names[direction]


def mode_name(mode: Mode) -> str:
    """A mode's name, such as `Classic`."""
    names = {
        Mode.TWOS: pgettext("mode", "Twos"),
        Mode.CORNER: pgettext("mode", "Corner"),
        Mode.CLASSIC: pgettext("mode", "Classic"),
    }
    return names[mode]


def rules_title(rules: Rules) -> str:
    """`Classic 4×4`, for where the winning number is the usual one or is shown apart."""
    size = f"{rules.rows}×{rules.columns}"
    # Translators: a set of rules, such as "Classic 4×4".
    return _("{mode} {size}").format(mode=mode_name(rules.mode), size=size)


def rules_name(rules: Rules, *, times: str = "×", target: str | None = None) -> str:
    """`Classic 4×4 to 2048`. A caller that shortens a huge winning number gives it as `target`."""
    size = f"{rules.rows}{times}{rules.columns}"
    # Translators: a set of rules and the tile that wins, such as "Classic 4×4 to 2048".
    name = _("{mode} {size} to {target}")
    return name.format(mode=mode_name(rules.mode), size=size, target=target or rules.target)


def blocked(direction: Direction) -> str:
    sentences = {
        Direction.UP: _("Nothing moves up. Try another direction."),
        # Translators: "Nothing moves left" would read as "game over".
        Direction.LEFT: _("Nothing moves to the left. Try another direction."),
        Direction.DOWN: _("Nothing moves down. Try another direction."),
        Direction.RIGHT: _("Nothing moves right. Try another direction."),
    }
    return sentences[direction]


def saving_off(cause: str) -> str:
    # Translators: the cause is a whole clause, such as "the disk is full".
    return _("Saving is off: {cause}.").format(cause=cause)


def cannot_read(cause: str) -> str:
    # Translators: the cause is a whole clause, such as "the database is damaged".
    return _("Your games cannot be read: {cause}.").format(cause=cause)


def would_lose(moves: int) -> str:
    """The warning before quitting with moves that could be kept nowhere."""
    warning = ngettext(
        "{moves} move is not saved, and will be lost if you quit.",
        "{moves} moves are not saved, and will be lost if you quit.",
        moves,
    )
    return warning.format(moves=format_count(moves))


def moves_kept(moves: int) -> str:
    sentence = ngettext(
        "{moves} move is kept for the next start.", "{moves} moves are kept for the next start.", moves
    )
    return sentence.format(moves=format_count(moves))


def moves_lost(moves: int) -> str:
    sentence = ngettext("{moves} move was not saved.", "{moves} moves were not saved.", moves)
    return sentence.format(moves=format_count(moves))


def why_won(state: State) -> str:
    tile = top_tile(state.grid)
    if state.lost:
        return _("You reached {tile}, and no move is left.").format(tile=tile)
    return _("You reached {tile}.").format(tile=tile)
