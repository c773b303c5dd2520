"""The game 2048, in a terminal."""

__version__ = "3.0.0"
