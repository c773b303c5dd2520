"""Widgets only show."""
