"""What the club's screens call a race and its racers."""

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from ...club import RacerView, RaceView, Status
from ...language import _, pgettext
from ..common.names import rules_name
from ..common.text import bold, muted

OWN = "bold $key"
"""The style of the player's own name."""


def has_sure_width(name: str) -> bool:
    """False for a name with combining marks, as in Devanagari: terminals disagree about its width.

    Nothing may follow such a name on its line, or it would be out of place.
    """
    return all(map(cell_len, name))


def short_name(name: str, width: int) -> str:
    """A name that is cut to a width, but keeps its number."""
    if cell_len(name) <= width:
        return name
    number = name[name.rfind("#") :]
    return f"{set_cell_size(name, width - len(number) - 1).rstrip()}…{number}"


def column_name(name: str, width: int) -> str:
    """A name that other columns can follow. If its width is not sure, that is only its number."""
    return short_name(name, width) if has_sure_width(name) else name[name.rfind("#") :]


def status_word(racer: RacerView) -> str:
    """Why a racer is not moving, if there is a reason."""
    words = {
        # Translators: this and the next two stand beside a racer's name; at most 8 letters.
        Status.AWAY: pgettext("a racer whose line has dropped", "away"),
        Status.STUCK: pgettext("a racer with no move left", "stuck"),
        Status.QUIT: pgettext("a racer who gave up", "quit"),
    }
    return words.get(racer.status, "")


def race_title(race: RaceView) -> Content:
    """Which race of its series it is, and its rules."""
    return bold(_("Race {number}").format(number=race.round)) + muted(f"  {rules_name(race.rules)}")


def no_winner(race: RaceView) -> str:
    """What stands in place of a winner's name if nobody scored, or the winner has been banned."""
    return _("Winner hidden") if race.has_winner else _("Nobody won")
