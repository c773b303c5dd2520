"""Old names, until their last callers have gone."""

from .wording import fill, format_percent

__all__ = ["fill", "percent", "within"]
percent = format_percent


def within(horizon: int) -> str:
    return "at once" if horizon == 1 else f"within {horizon} moves"
