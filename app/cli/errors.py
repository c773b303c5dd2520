"""The error that ends the command with one line and status 2."""


class UsageError(Exception):
    """The command cannot do as asked. The message is for the player."""
