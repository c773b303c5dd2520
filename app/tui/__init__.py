"""The full-screen game, on Textual.

art/      pure functions from a state to rows of coloured characters
widgets/  show what they are given, and decide nothing
screens/  turn keys into calls on the game
app.py    leads from one screen to the next
"""

import os

# Textual reads this once, on import. It paints only what has changed, so a higher rate costs nothing at
# rest, and a key that follows another closely is answered in 4 ms instead of 16.
os.environ.setdefault("TEXTUAL_FPS", "240")
