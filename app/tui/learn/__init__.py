"""The course, and practice on the player's own positions."""
