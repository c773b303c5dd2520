"""Playing: the board, setup, the endings, the menu and settings."""
