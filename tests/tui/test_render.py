import itertools
import math

import pytest
from rich.color import Color as RichColor
from rich.color import ColorSystem
from textual.color import Color, rgb_to_lab
from textual.geometry import Region, Size

from tests.helpers import LEFT, grid, setup_on
from tui2048.engine import Direction
from tui2048.tui.render.appearance import Appearance, Shade, contrast
from tui2048.tui.render.board import Painter
from tui2048.tui.render.digits import figure, tile_text
from tui2048.tui.render.geometry import FOR_SCORES, FOR_WORDS, Tiles, arrange, smallest_area
from tui2048.tui.render.palettes import THEMES, Depth
from tui2048.tui.terminal.ascii import ascii_only

TILES = [2**power for power in range(1, 40)]
KNOWN = [Appearance(theme, depth) for theme in THEMES for depth in (Depth.TRUE_COLOUR, Depth.COLOURS_256)]
STYLES = [
    Appearance("dark", depth, ascii)
    for depth in (Depth.TRUE_COLOUR, Depth.NO_COLOUR)
    for ascii in (False, True)
]
# Viénot, Brettel and Mollon's matrices for linear RGB: what red and green become without one kind of cone.
BLINDNESS = {"protanopia": (0.11238, 0.88762, 0.00401), "deuteranopia": (0.29275, 0.70725, -0.02234)}


def shown(colour, appearance):
    """As the terminal gets it."""
    system = ColorSystem.EIGHT_BIT if appearance.depth is Depth.COLOURS_256 else ColorSystem.TRUECOLOR
    return RichColor.parse(colour).downgrade(system).get_truecolor().hex


def distance(one, other):
    return math.dist(rgb_to_lab(Color.parse(one)), rgb_to_lab(Color.parse(other)))


def seen_with(blindness, colour):
    red, green, blue = (part**2.2 for part in Color.parse(colour).normalized)
    of_red, of_green, leak = BLINDNESS[blindness]
    yellow = of_red * red + of_green * green
    linear = (yellow, yellow, blue + leak * (red - green))
    return Color(*(round(255 * min(1, max(0, part)) ** (1 / 2.2)) for part in linear)).hex


@pytest.mark.parametrize("appearance", KNOWN, ids=str)
def test_digits_and_words_stand_out(appearance):
    palette = appearance.palette
    pairs = [appearance.colours(tile) for tile in TILES]
    pairs += [(ink, palette.page) for ink in (palette.text, palette.muted, palette.accent, palette.danger)]
    assert [pair for pair in pairs if contrast(*(shown(colour, appearance) for colour in pair)) < 4.5] == []


@pytest.mark.parametrize("appearance", KNOWN, ids=str)
def test_neighbouring_values_are_distinct(appearance):
    papers = [
        shown(it, appearance)
        for it in (appearance.palette.empty, *(appearance.colours(tile)[1] for tile in TILES))
    ]
    views = [papers] + [
        [seen_with(it, paper) for paper in papers] for it in BLINDNESS if appearance.theme == "colorblind"
    ]
    assert [pair for view in views for pair in itertools.pairwise(view) if distance(*pair) < 15] == []
    assert len(set(papers[:18])) == 18


@pytest.mark.parametrize("theme", THEMES)
def test_in_sixteen_colours_no_tile_is_its_neighbours_colour_or_the_boards(theme):
    appearance = Appearance(theme, Depth.COLOURS_16)
    papers = [appearance.colours(tile)[1] for tile in TILES]
    assert all(one != other for one, other in itertools.pairwise(papers))
    assert not {appearance.palette.empty, appearance.palette.frame} & set(papers)


def test_short_forms_are_a_last_resort():
    assert [tile_text(2**14, width) for width in (5, 4)] == ["16384", "16k"]
    assert [tile_text(2**power, 4) for power in (19, 20, 70, 400)] == ["512k", "1M", "2^70", "^400"]
    assert [figure(1234567, width) for width in (9, 7, 5)] == ["1,234,567", "1234567", "1.2e6"]


@pytest.mark.parametrize("appearance", STYLES, ids=str)
def test_every_size_fits_80_by_24_and_any_area_that_it_asks_for(appearance):
    for rows, columns, panel in itertools.product(range(2, 21), range(2, 21), (FOR_SCORES, FOR_WORDS)):
        least = smallest_area(rows, columns)
        for smaller in (least - (1, 0), least - (0, 1)):
            assert arrange(smaller, rows, columns, 4, appearance, panel) is None
        for area in (least, Size(80, 23), Size(200, 59), Size(81, 70), Size(300, 23)):
            found = arrange(area, rows, columns, 4, appearance, panel)
            parts = (found.board, found.scores, found.status)
            assert all(part and Region(0, 0, *area).contains_region(part) for part in parts)
            assert not any(one.overlaps(other) for one, other in itertools.combinations(parts, 2))


@pytest.mark.parametrize("appearance", STYLES, ids=str)
def test_a_tile_of_any_value_keeps_the_grid_in_line(appearance):
    state = setup_on(f"0 2 2 / 16384 {2**17} {2**9999}").start().state
    for width, height in itertools.product(range(12, 130, 9), range(4, 60, 5)):
        tiles = arrange(Size(max(30, width), height), 2, 3, 4, appearance, FOR_SCORES).tiles
        painter, size = Painter(2, 3, tiles, appearance), tiles.board_size(2, 3)
        pictures = [picture for picture, _ in painter.move(state.grid, LEFT, state.move(LEFT))]
        pictures += [painter.still(state.grid, {(0, 1): Shade.NEWEST}, hint) for hint in Direction]
        for picture in pictures:
            assert [len(row) for row in picture] == [size.width] * size.height


def test_tiles_slide_then_flash_within_about_a_tenth_of_a_second():
    state = setup_on("0 0 2 2 / 0 0 0 0").start().state
    frames = list(Painter(2, 4, Tiles(5, 1, 1, 0), Appearance()).move(state.grid, LEFT, state.move(LEFT)))
    places = ["".join(char.glyph for char in picture[0]).index("2") for picture, _ in frames[:-1]]
    assert 14 > places[0] > places[1] > places[2] > 2
    assert frames[-1][0][0][2][:3] == ("4", *Appearance().colours(4, Shade.FLASHING))
    assert sum(seconds for _, seconds in frames) == pytest.approx(0.1, abs=0.02)


@pytest.mark.parametrize("appearance", STYLES, ids=str)
@pytest.mark.parametrize("tiles", [Tiles(11, 5, 1, 1), Tiles(5, 2, 1, 1), Tiles(4, 1, 0, 0)])
def test_the_newest_tile_and_a_hint_show_at_any_size(appearance, tiles):
    picture = Painter(2, 2, tiles, appearance).still(grid("2 0 / 4 2"), {(1, 1): Shade.NEWEST}, Direction.UP)
    assert {"•", "↑"} <= {char.glyph for row in picture for char in row}


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "en_GB.UTF-8"}, False),
        ({"LANG": "de_DE.utf8"}, False),
        ({}, False),
        ({"LANG": "C"}, True),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "POSIX"}, True),
        ({"LC_CTYPE": "de_DE.ISO-8859-1"}, True),
    ],
)
def test_locales(environment, expected):
    assert ascii_only(environment) is expected
