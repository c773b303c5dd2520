"""How the engine refuses bad input. Both errors are a `ValueError`."""


class BoardError(ValueError):
    """A grid that is not rows of tiles, or a board file that cannot be read without guessing."""


class RulesError(ValueError):
    """A mode, size, winning number, start or new tile that no game can have."""
