"""Screens turn keys into calls on the game, and dismiss with typed results."""
