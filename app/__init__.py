"""The game 2048, in a terminal."""

__version__ = "4.0.0"
