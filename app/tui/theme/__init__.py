"""Themes, and how much of them a terminal can show.

catalogue    which themes there are, and where their files lie
file         reading a theme's file, and those that it inherits from
palettes     a theme's colours at one depth
appearance   what widgets ask: the palette, and what else the terminal can do

The files in `built_in/` have the keys of a player's theme, in JSON so that the start needs no TOML parser.
Each colour is given for true colour, for 256 colours and for 16. Two of them need a reason:

colorblind   Without red or green cones, what is left is lightness, and blue against yellow. So the tiles
             run through darkening blues, then yellows, then colours that look grey.
terminal     The background may be dark or light, so words take the three colours that show on both.
"""
