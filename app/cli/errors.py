class UsageError(Exception):
    """The command cannot do as asked. The message is for the player."""
