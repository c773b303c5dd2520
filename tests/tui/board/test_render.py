import itertools
import math

import pytest
from rich.color import Color as RichColor
from rich.color import ColorSystem
from textual.color import Color, rgb_to_lab
from textual.geometry import Region, Size

from tests.helpers import LEFT, grid, setup_on
from tui2048.engine import Direction
from tui2048.tui.theme.appearance import Appearance, Shade, contrast
from tui2048.tui.common.bar_chart import upright_bar
from tui2048.tui.board.painter import ARROWS, Painter
from tui2048.tui.common.picture import Char
from tui2048.tui.board.digits import format_number, large_text, tile_text
from tui2048.tui.board.layout import Tiles, arrange, smallest_area
from tui2048.tui.theme.palettes import THEMES, Depth
from tui2048.tui.board.tiles import draw_tile

TILES = [2**power for power in range(1, 40)]
KNOWN = [Appearance(theme, depth) for theme in THEMES for depth in (Depth.TRUE_COLOUR, Depth.COLOURS_256)]
STYLES = [
    Appearance("dark", depth, ascii)
    for depth in (Depth.TRUE_COLOUR, Depth.NO_COLOUR)
    for ascii in (False, True)
]
EVERY = [*STYLES, Appearance("dark", Depth.COLOURS_16), Appearance("light", Depth.COLOURS_16, console=True)]
SIZES = [Tiles(28, 14, 2, 2), Tiles(11, 5, 1, 1), Tiles(5, 2, 1, 1), Tiles(4, 1, 0, 0)]
# Viénot, Brettel and Mollon's matrices for linear RGB: what red and green become without one kind of cone.
BLINDNESS = {"protanopia": (0.11238, 0.88762, 0.00401), "deuteranopia": (0.29275, 0.70725, -0.02234)}


def glyphs(picture):
    return {char.glyph for row in picture for char in row}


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
    inks = (palette.text, palette.muted, palette.accent, palette.danger, palette.good)
    pairs += [(foreground, palette.page) for foreground in inks]
    assert [pair for pair in pairs if contrast(*(shown(colour, appearance) for colour in pair)) < 4.5] == []


@pytest.mark.parametrize("appearance", KNOWN, ids=str)
def test_neighbouring_values_are_distinct(appearance):
    backgrounds = [
        shown(it, appearance)
        for it in (appearance.palette.empty, *(appearance.colours(tile)[1] for tile in TILES))
    ]
    views = [backgrounds] + [
        [seen_with(it, background) for background in backgrounds] for it in BLINDNESS if appearance.theme == "colorblind"
    ]
    assert [pair for view in views for pair in itertools.pairwise(view) if distance(*pair) < 15] == []
    assert len(set(backgrounds[:18])) == 18


@pytest.mark.parametrize("theme", THEMES)
def test_in_sixteen_colours_no_tile_is_its_neighbours_colour_or_the_boards(theme):
    appearance = Appearance(theme, Depth.COLOURS_16)
    backgrounds = [appearance.colours(tile)[1] for tile in TILES]
    assert all(one != other for one, other in itertools.pairwise(backgrounds))
    assert not {appearance.palette.empty, appearance.palette.frame} & set(backgrounds)


def test_short_forms_are_a_last_resort():
    assert [tile_text(2**14, width) for width in (5, 4)] == ["16384", "16k"]
    assert [tile_text(2**power, 4) for power in (19, 20, 70, 400)] == ["512k", "1M", "2^70", "^400"]
    assert [format_number(1234567, width) for width in (9, 7, 5)] == ["1,234,567", "1234567", "1.2e6"]


@pytest.mark.parametrize("appearance", STYLES, ids=str)
def test_every_size_fits_80_by_24_and_any_area_that_it_asks_for(appearance):
    for rows, columns in itertools.product(range(2, 21), range(2, 21)):
        least = smallest_area(rows, columns)
        for smaller in (least - (1, 0), least - (0, 1)):
            assert arrange(smaller, rows, columns, 4, appearance) is None
        for area in (least, Size(80, 23), Size(200, 59), Size(81, 70), Size(300, 23)):
            found = arrange(area, rows, columns, 4, appearance)
            parts = (found.board, found.scores, found.status)
            assert all(part and Region(0, 0, *area).contains_region(part) for part in parts)
            assert not any(one.overlaps(other) for one, other in itertools.combinations(parts, 2))


@pytest.mark.parametrize("appearance", STYLES, ids=str)
def test_a_tile_of_any_value_keeps_the_grid_in_line(appearance):
    state = setup_on(f"0 2 2 / 16384 {2**17} {2**9999}").start().state
    for width, height in itertools.product(range(12, 130, 19), range(4, 60, 7)):
        tiles = arrange(Size(max(30, width), height), 2, 3, 4, appearance).tiles
        painter, size = Painter(2, 3, tiles, appearance), tiles.board_size(2, 3)
        pictures = [draw() for draw, _ in painter.move(state.grid, LEFT, state.move(LEFT))]
        pictures += [draw() for draw, _ in painter.celebration(state.grid)]
        pictures += [painter.still(state.grid, {}, LEFT, frozenset(painter.cells[1:]), (0, 0))]
        pictures += [painter.still(state.grid, {(0, 1): Shade.NEWEST}, hint) for hint in Direction]
        for picture in pictures:
            assert [len(row) for row in picture] == [size.width] * size.height


def test_tiles_slide_then_flash_within_about_a_tenth_of_a_second():
    state = setup_on("0 0 2 2 / 0 0 0 0").start().state
    frames = list(Painter(2, 4, Tiles(5, 1, 1, 0), Appearance()).move(state.grid, LEFT, state.move(LEFT)))
    places = ["".join(char.glyph for char in draw()[0]).index("2") for draw, _ in frames[:-1]]
    assert 14 > places[0] > places[1] > places[2] > 2
    assert frames[-1][0]()[0][2][:3] == ("4", *Appearance().colours(4, Shade.FLASHING))
    assert sum(seconds for _, seconds in frames) == pytest.approx(0.1, abs=0.02)


@pytest.mark.parametrize("appearance", STYLES, ids=str)
@pytest.mark.parametrize("tiles", [Tiles(11, 5, 1, 1), Tiles(5, 2, 1, 1), Tiles(4, 1, 0, 0)])
def test_the_newest_tile_and_a_hint_show_at_any_size(appearance, tiles):
    picture = Painter(2, 2, tiles, appearance).still(grid("2 0 / 4 2"), {(1, 1): Shade.NEWEST}, Direction.UP)
    assert {"•", "↑"} <= glyphs(picture)


@pytest.mark.parametrize("appearance", EVERY, ids=str)
@pytest.mark.parametrize("tiles", SIZES, ids=str)
def test_a_hint_shows_on_a_full_board(appearance, tiles):
    for direction, arrow in ARROWS.items():
        assert arrow in glyphs(
            Painter(2, 2, tiles, appearance).still(grid("2048 2048 / 2048 2048"), {}, direction)
        )


def test_in_a_large_window_a_hint_is_large():
    painter, board = Painter(2, 2, Tiles(28, 14, 2, 2), Appearance()), grid("0 2 / 4 2")
    picture = painter.still(board, {}, LEFT)
    assert {row[0].style for row in picture[:-1]} == {"reverse"}
    assert sum(char[:2] == ("█", Appearance().palette.accent) for row in picture for char in row) > 20


@pytest.mark.parametrize("appearance", EVERY, ids=str)
@pytest.mark.parametrize("tiles", SIZES, ids=str)
@pytest.mark.parametrize("tile", [0, 2, 8, 2048])
def test_a_lit_cell_and_the_cursor_differ_from_an_equal_cell(appearance, tiles, tile):
    painter, board = Painter(1, 3, tiles, appearance), ((tile, 4, tile),)
    for how in ({"lit": frozenset({(0, 0)})}, {"cursor": (0, 0)}):
        picture = painter.still(board, {}, **how)
        marked, plain = ([row[tiles.corner((0, x)).x :][: tiles.width] for row in picture] for x in (0, 2))
        assert marked != plain


@pytest.mark.parametrize("appearance", EVERY, ids=str)
def test_the_digits_of_a_board_are_all_large_or_all_ordinary(appearance):
    for width, height in itertools.product(range(5, 24), range(2, 10)):
        tiles = Tiles(width, height, 1, 1)
        drawn = [glyphs(draw_tile(2**power, tiles, appearance)) for power in (1, 7, 11, 14, 17, 70)]
        assert len({any(glyph.isdigit() for glyph in it) for it in drawn}) == 1


def test_16384_is_large_on_5x5_at_80_by_24():
    tiles = arrange(Size(80, 23), 5, 5, 5, Appearance()).tiles
    assert "▌" in glyphs(draw_tile(16384, tiles, Appearance()))


def test_large_text():
    assert large_text("1,2:0", 1, Appearance()) == ["▄█    ▀▀█ ▄ █▀█", " █    █▀▀ ▄ █ █", "▀▀▀ █ ▀▀▀   ▀▀▀"]
    assert [len(line) for line in large_text("14:08", 2, Appearance())] == [34] * 6
    assert large_text("1,024", 1, Appearance(ascii=True))[1] == "1,024"
    assert set("".join(large_text("1,024", 2, Appearance(ascii=True)))) == {"#", " "}


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("tiles", SIZES, ids=str)
def test_the_linux_console_gets_no_quadrants_and_no_bright_backgrounds(theme, tiles):
    painter = Painter(2, 9, tiles, Appearance(theme, Depth.COLOURS_16, console=True))
    board = (tuple(TILES[:9]), (0, *TILES[9:17]))
    pictures = [painter.still(board, {}, LEFT, lit) for lit in (frozenset(), frozenset({(1, 0)}))]
    for picture in [*pictures, *(draw() for draw, _ in painter.celebration(board))]:
        assert not glyphs(picture) & set("▘▝▖▞▛▗▚▜▙▟")
        assert not [char for row in picture for char in row if "bright" in char.background]


@pytest.mark.parametrize("theme", THEMES)
def test_in_256_colours_what_lies_behind_a_dialog_is_grey(theme):
    appearance = Appearance(theme, Depth.COLOURS_256)
    colour, opacity = appearance.textual_theme().variables["backdrop"].split()
    for behind in (appearance.palette.accent, appearance.palette.good, *appearance.palette.tiles):
        dimmed = Color.parse(behind).blend(Color.parse(colour), int(opacity[:-1]) / 100)
        assert len(set(Color.parse(shown(dimmed.hex, appearance)).rgb)) == 1


def test_a_slide_can_be_slowed_and_a_celebration_is_short():
    state, painter = setup_on("0 0 2 2 / 0 0 0 0").start().state, Painter(2, 4, SIZES[0], Appearance())
    usual, slow = (
        [seconds for _, seconds in painter.move(state.grid, LEFT, state.move(LEFT), speed=it)]
        for it in (1, 0.5)
    )
    assert (sum(slow), len(slow)) == (pytest.approx(2 * sum(usual)), 7)
    assert 0.3 < sum(seconds for _, seconds in painter.celebration(state.grid)) < 1


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("console", [False, True])
def test_no_bar_has_the_colour_of_the_page(theme, console):
    appearance = Appearance(theme, Depth.COLOURS_16, console=console)
    page = appearance.palette.page
    for tile, shade in itertools.product(TILES, (Shade.PLAIN, Shade.FAINT)):
        assert upright_bar(1, 1, appearance.colours(tile, shade)[1], appearance) != [Char(" ", "", page)]
