"""The club on a server: the lobby, watching, races and their results."""
