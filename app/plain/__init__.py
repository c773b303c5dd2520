"""The game line by line, for screen readers, dumb terminals, pipes and bots."""

from .play import play

__all__ = ["play"]
