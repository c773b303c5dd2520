"""Themes, and how much of them a terminal can show.

catalogue    which themes there are, and where their files lie
file         reading a theme's file, and those that it inherits from
palettes     a theme's colours at one depth
appearance   what widgets ask: the palette, and what else the terminal can do
"""
