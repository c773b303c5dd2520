"""The built-in themes can be read, and their tiles told apart.

Contrast is WCAG 2's, and distance is in CIELAB. Colour blindness is simulated as in `vision.py`.
"""

from itertools import combinations, pairwise, product

import pytest
from textual.color import Color

from tests.tui.theme.vision import (
    BLINDNESS,
    TERMINALS,
    TILES,
    TO_2048,
    contrast,
    distance,
    seen_with,
    shown,
    tile_colours,
)
from tui2048.tui.common.bar_chart import upright_bar
from tui2048.tui.common.picture import Char
from tui2048.tui.theme.appearance import Appearance, Shade
from tui2048.tui.theme.catalogue import BUILT_IN, BUILT_IN_FOLDER
from tui2048.tui.theme.colours import blend, is_named
from tui2048.tui.theme.palettes import Depth

WITH_VALUES = ["dark", "light", "colorblind"]
KNOWN_DEPTHS = [Depth.TRUE_COLOUR, Depth.COLOURS_256]

known_colours = pytest.mark.parametrize(("theme", "depth"), list(product(WITH_VALUES, KNOWN_DEPTHS)))
real_terminals = pytest.mark.parametrize("terminal", TERMINALS.values(), ids=TERMINALS)


def words(appearance):
    """Each colour of words, with the colour behind it."""
    palette = appearance.palette
    foregrounds = (palette.text, palette.muted, palette.accent, palette.danger, palette.good)
    variables = appearance.textual_theme().variables
    return [
        *((foreground, palette.page) for foreground in foregrounds),
        (variables["on-key"], variables["key"]),
        (palette.text, variables["field"]),
    ]


def digits(appearance):
    return [appearance.colours(tile) for tile in TILES]


def test_every_file_is_on_offer():
    assert {path.stem for path in BUILT_IN_FOLDER.iterdir()} == set(BUILT_IN)


@known_colours
def test_digits_and_words_stand_out(theme, depth):
    appearance = Appearance(theme, depth)
    for foreground, background in [*digits(appearance), *words(appearance)]:
        assert contrast(shown(foreground, appearance), shown(background, appearance)) >= 4.5


@known_colours
def test_neighbouring_values_are_distinct(theme, depth):
    appearance = Appearance(theme, depth)
    colours = [shown(appearance.palette.empty, appearance), *tile_colours(appearance, TILES)]
    assert [pair for pair in pairwise(colours) if distance(*pair) < 15] == []
    assert len(set(colours[:18])) == 18


@known_colours
def test_a_hint_cannot_be_taken_for_a_tile(theme, depth):
    appearance = Appearance(theme, depth)
    good = shown(appearance.palette.good, appearance)
    assert min(distance(good, tile) for tile in tile_colours(appearance, TILES[:13])) >= 20


@pytest.mark.parametrize("theme", BUILT_IN)
def test_nor_in_sixteen_colours(theme):
    palette = Appearance(theme, Depth.COLOURS_16).palette
    assert palette.good not in palette.tiles


@pytest.mark.parametrize("theme", BUILT_IN)
def test_in_sixteen_colours_no_tile_is_its_neighbours_colour_or_the_boards(theme):
    appearance = Appearance(theme, Depth.COLOURS_16)
    colours = [appearance.colours(tile)[1] for tile in TILES]
    assert all(one != other for one, other in pairwise(colours))
    assert not {appearance.palette.empty, appearance.palette.frame} & set(colours)


@pytest.mark.parametrize("theme", WITH_VALUES)
def test_in_256_colours_what_lies_behind_a_dialog_is_grey(theme):
    appearance = Appearance(theme, Depth.COLOURS_256)
    colour, opacity = appearance.textual_theme().variables["backdrop"].split()
    for behind in (appearance.palette.accent, appearance.palette.good, *appearance.palette.tiles):
        dimmed = blend(behind, colour, int(opacity.removesuffix("%")) / 100)
        assert len(set(Color.parse(shown(dimmed, appearance)).rgb)) == 1


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("console", [False, True])
def test_no_bar_has_the_colour_of_the_page(theme, console):
    appearance = Appearance(theme, Depth.COLOURS_16, console=console)
    unseen = [Char(" ", "", appearance.palette.page)]
    for tile, shade in product(TILES, (Shade.PLAIN, Shade.FAINT)):
        assert upright_bar(1, 1, appearance.colours(tile, shade)[1], appearance) != unseen


# colorblind


@pytest.mark.parametrize("depth", KNOWN_DEPTHS)
@pytest.mark.parametrize("blindness", BLINDNESS)
def test_the_colour_blind_can_tell_every_two_tiles_apart(depth, blindness):
    appearance = Appearance("colorblind", depth)
    colours = [shown(appearance.palette.empty, appearance), *tile_colours(appearance, TILES)]
    seen = [seen_with(blindness, colour) for colour in colours]
    assert [pair for pair in combinations(seen[: 1 + len(TO_2048)], 2) if distance(*pair) < 10] == []
    assert [pair for pair in pairwise(seen) if distance(*pair) < 15] == []
    hint = seen_with(blindness, shown(appearance.palette.good, appearance))
    assert min(distance(hint, tile) for tile in seen[: 1 + len(TO_2048)]) >= 20


@pytest.mark.parametrize("blindness", BLINDNESS)
def test_the_simulation_confuses_tiles_of_the_dark_theme_and_keeps_grey(blindness):
    seen = [seen_with(blindness, colour) for colour in tile_colours(Appearance("dark"), TO_2048)]
    assert min(distance(*pair) for pair in combinations(seen, 2)) < 10
    assert seen_with(blindness, "#808080") == "#808080"


# terminal


@pytest.mark.parametrize("depth", [*KNOWN_DEPTHS, Depth.COLOURS_16])
def test_the_terminal_theme_has_only_the_terminals_colours(depth):
    appearance = Appearance("terminal", depth)
    shaded = [appearance.colours(tile, shade) for tile, shade in product(TILES, Shade)]
    assert appearance.palette.page == "ansi_default"
    assert all(is_named(colour) for pair in [*shaded, *words(appearance)] for colour in pair)


@real_terminals
def test_the_terminal_theme_can_be_read(terminal):
    """The terminals' own colours set these bounds: no three do better for words on all of them."""
    appearance = Appearance("terminal")
    assert min(contrast(*terminal.contrast_pair(*pair)) for pair in words(appearance)) >= 2.3
    assert min(contrast(*terminal.contrast_pair(*pair)) for pair in digits(appearance)) >= 2


@real_terminals
def test_the_terminal_themes_tiles_differ_from_their_neighbours_and_from_an_empty_cell(terminal):
    appearance = Appearance("terminal")
    empty = terminal.value(appearance.palette.empty)
    colours = [terminal.value(appearance.colours(tile)[1]) for tile in TILES]
    assert min(distance(*pair) for pair in pairwise(colours)) >= 15
    assert min(distance(colour, empty) for colour in colours) >= 15
