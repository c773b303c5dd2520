"""Looking back over a game: how it went, the moves on which it turned, and what to learn from them."""

from .mistakes import Mistake
from .report import Review, review
from .strings import SAFETY_MEANING

__all__ = ["SAFETY_MEANING", "Mistake", "Review", "review"]
