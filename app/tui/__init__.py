"""The full-screen game, on Textual. `app.py`, `play/` and `board/` are the game itself.

play, study, learn, history, online   the features; none imports another
coach, board, common, theme           what the features are built from
terminal                              what real terminals force on us
"""

from . import terminal  # noqa: F401 - it must come before Textual
