"""Themes, and how much of them a terminal can show."""
