"""Looking back over a game: how it went, the moves on which it turned, and what to learn from them."""

from .report import Review, review
from .turning_points import TurningPoint

__all__ = ["Review", "TurningPoint", "review"]
