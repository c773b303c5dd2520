"""What real terminals force on a Textual app. Each module names the outside fact behind it."""

import os

# Textual reads this once, on import. It paints only what has changed, so a higher rate costs nothing at
# rest, and a key that follows another closely need not wait 16 ms for the next frame.
os.environ.setdefault("TEXTUAL_FPS", "240")
