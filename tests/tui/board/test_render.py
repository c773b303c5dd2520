import itertools

import pytest
from textual.geometry import Region, Size

from tests.helpers import LEFT, grid, setup_on
from tui2048.engine import Direction
from tui2048.tui.board.digits import format_number, large_text, tile_text
from tui2048.tui.board.layout import arrange
from tui2048.tui.board.painter import ARROWS, Highlights, Painter, painter_for
from tui2048.tui.board.tile_size import Shape, Tiles, fit_tiles
from tui2048.tui.board.tiles import draw_tile
from tui2048.tui.common.picture import chars, to_line
from tui2048.tui.theme.appearance import Appearance, Shade
from tui2048.tui.theme.catalogue import BUILT_IN
from tui2048.tui.theme.palettes import Depth

STYLES = [
    Appearance("dark", depth, ascii)
    for depth in (Depth.TRUE_COLOUR, Depth.NO_COLOUR)
    for ascii in (False, True)
]
EVERY = [*STYLES, Appearance("dark", Depth.COLOURS_16), Appearance("light", Depth.COLOURS_16, console=True)]
SIZES = [Tiles(28, 14, 2, 2), Tiles(11, 5, 1, 1), Tiles(5, 2, 1, 1), Tiles(5, 1, 1, 0), Tiles(4, 1, 0, 0)]


def name(appearance):
    return f"{appearance.depth.name}{'-ascii' * appearance.ascii}{'-console' * appearance.console}"


def glyphs(picture):
    return {char.glyph for row in picture for char in row}


def painter_of(board, tiles, appearance=STYLES[0]):
    return Painter(Shape.of(board), tiles, appearance)


def frames_of_a_move_left(painter, state):
    return list(painter.move(state, state.move(LEFT), coarse=False))


def test_short_forms_are_a_last_resort():
    assert [tile_text(2**14, width) for width in (5, 4)] == ["16384", "16k"]
    assert [tile_text(2**power, 4) for power in (19, 20, 70, 400)] == ["512k", "1M", "2^70", "^400"]
    assert [format_number(1234567, width) for width in (9, 7, 5)] == ["1,234,567", "1234567", "1.2e6"]


def test_a_wide_character_takes_two_columns():
    row = chars("分 1", "#ffffff", "#000000")
    assert len(row) == 4
    assert [segment.text for segment in to_line(row)] == ["分 1"]


@pytest.mark.parametrize("appearance", EVERY, ids=name)
def test_the_digits_of_a_board_are_all_large_or_all_ordinary(appearance):
    for width, height in itertools.product(range(5, 24), range(2, 10)):
        tiles = Tiles(width, height, 1, 1)
        drawn = [
            glyphs(draw_tile(2**power, tiles, appearance, Shade.PLAIN)) for power in (1, 7, 11, 14, 17, 70)
        ]
        assert len({any(glyph.isdigit() for glyph in tile) for tile in drawn}) == 1


def test_large_text():
    assert large_text("1,2:0", 1, Appearance()) == ["▄█    ▀▀█ ▄ █▀█", " █    █▀▀ ▄ █ █", "▀▀▀ █ ▀▀▀   ▀▀▀"]
    assert [len(line) for line in large_text("14:08", 2, Appearance())] == [34] * 6
    assert large_text("1,024", 1, Appearance(ascii=True))[1] == "1,024"
    assert set("".join(large_text("1,024", 2, Appearance(ascii=True)))) == {"#", " "}


def test_large_text_takes_any_space_between_thousands():
    assert large_text("1\N{NO-BREAK SPACE}024", 1, Appearance()) == large_text("1 024", 1, Appearance())


@pytest.mark.parametrize("appearance", STYLES, ids=name)
def test_every_size_fits_80_by_24_and_any_area_that_it_asks_for(appearance):
    for rows, columns in itertools.product(range(2, 21), range(2, 21)):
        shape = Shape(rows, columns, 4)
        least = Size(max(30, 4 * columns), rows + 2)
        for smaller in (least - (1, 0), least - (0, 1)):
            assert arrange(smaller, shape, appearance) is None
        for area in (least, Size(80, 23), Size(200, 59), Size(81, 70), Size(300, 23)):
            board, panel = arrange(area, shape, appearance)
            assert all(part and Region(0, 0, *area).contains_region(part) for part in (board, panel))
            assert not board.overlaps(panel)


@pytest.mark.parametrize("appearance", STYLES, ids=name)
def test_a_board_fills_exactly_the_region_that_the_layout_gives_it(appearance):
    shapes = [Shape(2, 2, 4), Shape(4, 4, 4), Shape(4, 4, 8), Shape(5, 5, 5), Shape(3, 8, 4), Shape(9, 2, 30)]
    for shape, width, height in itertools.product(shapes, range(40, 200, 7), range(12, 60, 3)):
        board = arrange(Size(width, height), shape, appearance).board
        assert fit_tiles(board.size, shape, appearance).board_size(shape) == board.size


@pytest.mark.parametrize("side", [3, 4, 5, 6])
@pytest.mark.parametrize("area", [Size(80, 23), Size(170, 47)], ids=str)
def test_neither_the_board_nor_the_panel_touches_an_edge(side, area):
    inside = area.region.shrink((1, 1, 1, 1))
    assert all(map(inside.contains_region, arrange(area, Shape(side, side, 4), Appearance())))


@pytest.mark.parametrize("appearance", STYLES, ids=name)
def test_a_tile_of_any_value_keeps_the_grid_in_line(appearance):
    state = setup_on(f"0 2 2 / 16384 {2**17} {2**9999}").start().state
    shape = Shape(2, 3, 4)
    for width, height in itertools.product(range(12, 130, 19), range(4, 60, 7)):
        painter = painter_for(Size(width, height), shape, appearance)
        pictures = [frame.draw() for frame in frames_of_a_move_left(painter, state)]
        cells = frozenset({(0, 0), (1, 2)})
        pictures += [painter.highlighted(state.grid, Highlights(arrow, cells)) for arrow in Direction]
        size = painter.tiles.board_size(shape)
        for picture in pictures:
            assert [len(row) for row in picture] == [size.width] * size.height


def test_tiles_slide_then_flash_within_about_a_tenth_of_a_second():
    state = setup_on("0 0 2 2 / 0 0 0 0").start().state
    frames = frames_of_a_move_left(painter_of(state.grid, Tiles(5, 1, 1, 0)), state)
    places = ["".join(char.glyph for char in frame.draw()[0]).index("2") for frame in frames[:-1]]
    assert 14 > places[0] > places[1] > places[2] > 2
    assert frames[-1].draw()[0][2][:3] == ("4", *Appearance().colours(4, Shade.FLASHING))
    assert sum(frame.seconds for frame in frames) == pytest.approx(0.1, abs=0.02)


def test_a_slide_can_be_slowed_and_a_celebration_is_short():
    def seconds(appearance, target):
        state = setup_on("0 0 2 2 / 0 0 0 0", target).start().state
        frames = frames_of_a_move_left(painter_of(state.grid, SIZES[0], appearance), state)
        return [frame.seconds for frame in frames]

    slow = seconds(Appearance(slide_speed=0.5), 2048)
    assert sum(slow) == pytest.approx(2 * sum(seconds(Appearance(), 2048)))
    assert len(slow) == 7
    assert 0.4 < sum(seconds(Appearance(), 4)) < 1


@pytest.mark.parametrize("appearance", STYLES, ids=name)
@pytest.mark.parametrize("tiles", [Tiles(11, 5, 1, 1), Tiles(5, 2, 1, 1), Tiles(4, 1, 0, 0)])
def test_the_newest_tile_is_marked_at_any_size(appearance, tiles):
    board = grid("2 0 / 4 2")
    lines = painter_of(board, tiles, appearance).at_rest(board, Highlights(), (1, 1))
    assert "".join(segment.text for line in lines for segment in line).count("•") == 1


@pytest.mark.parametrize("appearance", EVERY, ids=name)
@pytest.mark.parametrize("tiles", SIZES[:3], ids=str)
def test_a_hint_shows_on_the_frame_of_a_full_board(appearance, tiles):
    board = grid("2048 2048 / 2048 2048")
    for direction, arrow in ARROWS.items():
        assert arrow in glyphs(painter_of(board, tiles, appearance).highlighted(board, Highlights(direction)))


def test_a_hint_colours_the_side_to_move_towards_in_no_tiles_colour():
    board = grid("0 2 / 4 2")
    picture = painter_of(board, SIZES[0]).highlighted(board, Highlights(LEFT))
    [(colour, style)] = {(row[0].foreground, row[0].style) for row in picture[1:-1]}
    assert style == "reverse"
    assert colour not in Appearance().palette.tiles
    assert [row[0].glyph for row in picture].count("←") == 2


@pytest.mark.parametrize("appearance", EVERY, ids=name)
@pytest.mark.parametrize("tiles", SIZES, ids=str)
def test_the_short_cut_to_a_plain_board_draws_the_same(appearance, tiles):
    def characters(line):
        """How each looks. Only a reversed space shows its foreground."""
        return [
            (glyph, style.bgcolor) if glyph == " " and not style.reverse else (glyph, style)
            for text, style, _control in line
            for glyph in text
        ]

    board = grid("0 2 2 / 16384 0 64")
    painter = painter_of(board, tiles, appearance)
    painted = map(to_line, painter.highlighted(board, Highlights()))
    assert list(map(characters, painter.at_rest(board, Highlights()))) == list(map(characters, painted))


@pytest.mark.parametrize("appearance", EVERY, ids=name)
@pytest.mark.parametrize("tiles", SIZES, ids=str)
@pytest.mark.parametrize("tile", [0, 2, 8, 2048])
def test_a_highlighted_cell_differs_from_an_equal_cell(appearance, tiles, tile):
    board = ((tile, 4, tile),)
    picture = painter_of(board, tiles, appearance).highlighted(board, Highlights(cells=frozenset({(0, 0)})))
    marked, plain = ([row[tiles.corner((0, x)).x :][: tiles.width] for row in picture] for x in (0, 2))
    assert marked != plain


def test_16384_is_large_on_5x5_at_80_by_24():
    shape = Shape(5, 5, 5)
    tiles = fit_tiles(arrange(Size(80, 23), shape, Appearance()).board.size, shape, Appearance())
    assert "▌" in glyphs(draw_tile(16384, tiles, Appearance(), Shade.PLAIN))


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("tiles", SIZES, ids=str)
def test_the_linux_console_gets_no_quadrants_and_no_bright_backgrounds(theme, tiles):
    values = " ".join(str(2**power) for power in range(1, 17))
    state = setup_on(f"{values} / 0 65536 65536" + " 0" * 13, target=2**17).start().state
    painter = painter_of(state.grid, tiles, Appearance(theme, Depth.COLOURS_16, console=True))
    pictures = [frame.draw() for frame in frames_of_a_move_left(painter, state)[::4]]
    for picture in [*pictures, painter.highlighted(state.grid, Highlights(LEFT, frozenset({(1, 0)})))]:
        assert not glyphs(picture) & set("▘▝▖▞▛▗▚▜▙▟")
        assert not [char for row in picture for char in row if "bright" in char.background]
