"""The club on screen: the lobby, watching, and a race from its waiting room to its result."""
