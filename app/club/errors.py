"""The club's refusals."""


class ClubError(Exception):
    """The club cannot do as asked. The message is for the player, or for the host."""


class UnavailableError(ClubError):
    """The club's files cannot be used just now. Ordinary play goes on without them."""
