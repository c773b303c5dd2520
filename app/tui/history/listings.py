"""What the three tables of games hold: all of a player's games, their best, and a server's leaderboard."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.content import Content

from ...engine import Rules
from ...game import Help, Origin, daily, format_time, strings
from ...game.files import printable
from ...language import N_, _, format_count, pgettext
from ...storage import DamagedEntry, Entry, Store
from ..board.chips import chip
from ..board.digits import format_number
from ..common.names import rules_name
from ..common.text import bold
from ..theme.appearance import Appearance

# Translators: the headings of a table's columns, as short as can be.
NUMBER = N_("GAME")
RULES = N_("RULES")
PLACE = "#"
SCORE = N_("SCORE")
TILE = N_("TILE")
MOVES = N_("MOVES")
TIME = N_("TIME")
DATE = N_("DATE")
NOTES = N_("NOTES")
PLAYER = N_("PLAYER")

RIGHT_ALIGNED = (NUMBER, PLACE, SCORE, MOVES, TIME)
OPTIONAL = (MOVES, TIME, DATE, NUMBER, NOTES, TILE, PLACE)
"""The columns that a narrow table does without, in the order in which they go."""

_LONGEST_NAME = 12  # columns


class GameRow(NamedTuple):
    """A game and its cells, by their headings. The blank row between two groups has neither."""

    entry: Entry | DamagedEntry | None
    cells: dict[str, str | Content]


class Listing(NamedTuple):
    """A table's contents. `read(skip, count)` gives some of its `length` rows."""

    headings: Sequence[str] = ()
    length: int = 0
    read: Callable[[int, int], Sequence[GameRow]] = lambda skip, count: ()
    caption: str = ""
    note: str = ""


def games(store: Store, appearance: Appearance) -> Listing:
    """Every game with a move: the unfinished first, and in each kind the last played first."""

    def read(skip: int, count: int) -> list[GameRow]:
        return [_row(entry, appearance) for entry in store.latest(skip, count)]

    length = store.game_count() if read(0, 1) else 0  # unlike the count, reading raises `StorageError`
    return Listing((NUMBER, RULES, SCORE, TILE, MOVES, TIME, DATE, NOTES), length, read)


def scores(store: Store, appearance: Appearance) -> Listing:
    """The player's best games under each set of rules, with the rules last played first."""
    found = store.scores()
    groups = [(rules_name(bests.rules, short=True), bests.own) for bests in found.bests if bests.own]
    groups.sort(key=lambda group: max(entry.played for entry in group[1]), reverse=True)
    rows = _rows_in_groups(groups, appearance)
    return Listing(
        (RULES, PLACE, SCORE, TILE, MOVES, TIME, DATE, NOTES),
        len(rows),
        lambda skip, count: rows[skip : skip + count],
        _("Played {played}, won {won}").format(
            played=format_count(found.own.played), won=format_count(found.own.won)
        ),
    )


def leaderboard(store: Store, appearance: Appearance) -> Listing:
    """Each player's best game in today's daily and in each mode.

    Terminals disagree about the width of some letters, so nothing stands to the right of a name.
    """
    groups = [
        (strings.rules_title(subject) if isinstance(subject, Rules) else _("Daily"), entries)
        for subject, entries in store.leaderboard(daily.today()).items()
        if entries
    ]
    rows = _rows_in_groups(groups, appearance)
    for entry, cells in rows:
        if isinstance(entry, Entry):
            name = _short_name(entry.player)
            cells[PLAYER] = bold(f"★ {name}") if entry.player == store.name else name
    return Listing(
        (RULES, PLACE, SCORE, TILE, MOVES, TIME, DATE, PLAYER),
        len(rows),
        lambda skip, count: rows[skip : skip + count],
        "★ " + _("You are {name}").format(name=_short_name(store.name)),
        _("This is each player's best score without help. Guests are not listed."),
    )


def help_note(entry: Entry) -> str:
    """Whether the player had help, in a quiet word or two."""
    if Origin.AUTOPLAY in entry.marks:
        return _("the coach played")
    return _("helped") if set(entry.marks) & set(Help) else ""


def _short_name(name: str) -> str:
    """A name that is cut keeps its number, which is what tells players apart."""
    chosen, sign, number = printable(name).rpartition("#")
    return Content(chosen).truncate(_LONGEST_NAME, ellipsis=True).plain + sign + number


def _rows_in_groups(groups: list[tuple[str, list[Entry]]], appearance: Appearance) -> list[GameRow]:
    rows = []
    for name, entries in groups:
        rows.append(GameRow(None, {}))
        for place, entry in enumerate(entries, 1):
            rows.append(_row(entry, appearance))
            rows[-1].cells.update({RULES: bold(name) if place == 1 else "", PLACE: str(place)})
    return rows[1:]


def _row(entry: Entry | DamagedEntry, appearance: Appearance) -> GameRow:
    if isinstance(entry, DamagedEntry):
        return GameRow(entry, {NUMBER: str(entry.id), RULES: pgettext("a game", "damaged")})
    cells: dict[str, str | Content] = {
        NUMBER: str(entry.id),
        RULES: _("Daily") if entry.day else rules_name(entry.rules, short=True),
        SCORE: bold(format_number(entry.score, 9)),
        TILE: chip(entry.tile, appearance),
        MOVES: format_count(entry.moves),
        TIME: "" if entry.seconds is None else format_time(entry.seconds),
        DATE: f"{entry.played.astimezone():%Y-%m-%d}",
        NOTES: _note(entry),
    }
    return GameRow(entry, cells)


def _note(entry: Entry) -> str:
    """The one thing that says most about a game."""
    if Origin.AUTOPLAY in entry.marks:
        return help_note(entry)
    if entry.won:
        return pgettext("a game", "won")
    if not entry.finished:
        return pgettext("a game", "unfinished")
    return help_note(entry)
