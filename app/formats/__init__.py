"""Other programs' positions and games, one module for each format.

position  a board, with the score that was saved beside it
replay    a whole game, with every new tile listed

Each module has a `NAME`, `recognises(text)` and `read(text)`. `NAME` is a proper name, the same in every
language. A format is recognised by its own marks, so a damaged file is refused for its real fault and not
misread as another kind.

Screens show what is wrong with a position, so those messages are translated. Only the command reads replays.
"""

from .fields import FormatError, Position, Replay
from .recognise import read_position, read_replay

__all__ = ["FormatError", "Position", "Replay", "read_position", "read_replay"]
