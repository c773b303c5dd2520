"""A game in progress, and what it is started from. Every front end drives the same `Game`. It is internal.

position  how many moves into a game a state is
timeline  the moves of a game, including those undone
chunk     500 moves of a timeline, with the state at which they begin
record    a game as a small JSON file
help      undo, the coach or the tutor; the first use ends a game's ranking
mark      a reason why a game is ranked apart: a help, or where the game came from
split     the playing time at which a new biggest tile was made
"""

from .clock import format_lead, format_time
from .game import Ending, Game
from .record import Record, RecordError
from .setup import Setup, SetupError
from .standing import Help, Origin

__all__ = [
    "Ending",
    "Game",
    "Help",
    "Origin",
    "Record",
    "RecordError",
    "Setup",
    "SetupError",
    "format_lead",
    "format_time",
]
