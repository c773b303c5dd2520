"""Other programs' positions and games, one module for each format.

position  a board, with the score that was saved beside it
replay    a whole game, with every new tile listed

Each module has a `NAME`, `recognises(text)` and `read(text)`. A format is recognised by its own marks, never
by whether it can be read, so a damaged file is refused for its real fault and not misread as another kind.
"""

from .fields import FormatError, Position, Replay
from .recognise import read_position, read_replay

__all__ = ["FormatError", "Position", "Replay", "read_position", "read_replay"]
