"""Trains the networks that the coach ships with. Only this package needs numba; the game never imports it."""
