"""The stylesheets of the full-screen game."""
