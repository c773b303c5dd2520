"""The full-screen game, on Textual.

render/    pure functions from a state to rows of coloured characters
widgets/   show what they are given, and decide nothing
screens/   turn keys into calls on the game
terminal/  what real terminals force on us
app.py     leads from one screen to the next
"""

from . import terminal  # noqa: F401 - it must come before Textual
