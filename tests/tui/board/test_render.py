import itertools
from itertools import chain

import pytest
from textual.geometry import Region, Size

from tests.helpers import LEFT, grid, setup_on
from tui2048.engine import Direction
from tui2048.tui.board.digits import format_number, large_text, tile_text
from tui2048.tui.board.layout import Shape, for_play, smallest_area
from tui2048.tui.board.painter import ARROWS, Painter
from tui2048.tui.board.tile_size import Tiles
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


def test_short_forms_are_a_last_resort():
    assert [tile_text(2**14, width) for width in (5, 4)] == ["16384", "16k"]
    assert [tile_text(2**power, 4) for power in (19, 20, 70, 400)] == ["512k", "1M", "2^70", "^400"]
    assert [format_number(1234567, width) for width in (9, 7, 5)] == ["1,234,567", "1234567", "1.2e6"]


@pytest.mark.parametrize("appearance", STYLES, ids=name)
def test_every_size_fits_80_by_24_and_any_area_that_it_asks_for(appearance):
    for rows, columns in itertools.product(range(2, 21), range(2, 21)):
        shape = Shape(rows, columns, 4)
        least = smallest_area(shape)
        for smaller in (least - (1, 0), least - (0, 1)):
            assert for_play(smaller, shape, appearance) is None
        for area in (least, Size(80, 23), Size(200, 59), Size(81, 70), Size(300, 23)):
            found = for_play(area, shape, appearance)
            parts = (found.board, found.figures, found.words)
            assert all(part and Region(0, 0, *area).contains_region(part) for part in parts)
            assert not any(one.overlaps(other) for one, other in itertools.combinations(parts, 2))


@pytest.mark.parametrize("appearance", STYLES, ids=name)
def test_a_tile_of_any_value_keeps_the_grid_in_line(appearance):
    state = setup_on(f"0 2 2 / 16384 {2**17} {2**9999}").start().state
    for width, height in itertools.product(range(12, 130, 19), range(4, 60, 7)):
        tiles = for_play(Size(max(30, width), height), Shape(2, 3, 4), appearance).tiles
        painter = Painter(2, 3, tiles, appearance)
        pictures = [draw() for draw, _ in painter.move(state.grid, LEFT, state.move(LEFT))]
        pictures += [draw() for draw, _ in painter.celebration(state.grid)]
        pictures += [painter.still(state.grid, {}, LEFT, frozenset(painter.cells[1:]), (0, 0))]
        pictures += [painter.still(state.grid, {(0, 1): Shade.NEWEST}, hint) for hint in Direction]
        for picture in pictures:
            assert [len(row) for row in picture] == [painter.size.width] * painter.size.height


def test_tiles_slide_then_flash_within_about_a_tenth_of_a_second():
    state = setup_on("0 0 2 2 / 0 0 0 0").start().state
    frames = list(Painter(2, 4, Tiles(5, 1, 1, 0), Appearance()).move(state.grid, LEFT, state.move(LEFT)))
    places = ["".join(char.glyph for char in draw()[0]).index("2") for draw, _ in frames[:-1]]
    assert 14 > places[0] > places[1] > places[2] > 2
    assert frames[-1][0]()[0][2][:3] == ("4", *Appearance().colours(4, Shade.FLASHING))
    assert sum(seconds for _, seconds in frames) == pytest.approx(0.1, abs=0.02)


@pytest.mark.parametrize("appearance", STYLES, ids=name)
@pytest.mark.parametrize("tiles", [Tiles(11, 5, 1, 1), Tiles(5, 2, 1, 1), Tiles(4, 1, 0, 0)])
def test_the_newest_tile_and_a_hint_show_at_any_size(appearance, tiles):
    picture = Painter(2, 2, tiles, appearance).still(grid("2 0 / 4 2"), {(1, 1): Shade.NEWEST}, Direction.UP)
    assert {"•", "↑"} <= glyphs(picture)


@pytest.mark.parametrize("appearance", EVERY, ids=name)
@pytest.mark.parametrize("tiles", SIZES, ids=str)
def test_a_hint_shows_on_a_full_board(appearance, tiles):
    for direction, arrow in ARROWS.items():
        assert arrow in glyphs(
            Painter(2, 2, tiles, appearance).still(grid("2048 2048 / 2048 2048"), {}, direction)
        )


def test_with_no_frame_a_hints_arrows_look_like_no_tile_and_hide_none():
    painter = Painter(2, 2, Tiles(5, 1, 1, 0), Appearance())
    board = grid("8 0 / 4 2")
    with_hint = chain(*painter.still(board, {}, LEFT))
    without = chain(*painter.still(board, {}))
    pairs = list(zip(with_hint, without, strict=True))
    assert [new.glyph for new, old in pairs if new.glyph != old.glyph] == ["←"]
    assert all(new.background == old.background for new, old in pairs)


def test_a_hint_colours_the_side_to_move_towards():
    picture = Painter(2, 2, Tiles(28, 14, 2, 2), Appearance()).still(grid("0 2 / 4 2"), {}, LEFT)
    assert {row[0].style for row in picture[1:-1]} == {"reverse"}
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

    painter = Painter(2, 3, tiles, appearance)
    board = grid("0 2 2 / 16384 0 64")
    shades = {(0, 1): Shade.NEWEST}
    painted = map(to_line, painter.still(board, shades))
    assert list(map(characters, painter.plain_lines(board, shades))) == list(map(characters, painted))


def test_a_wide_character_takes_two_columns():
    row = chars("分 1", "#ffffff", "#000000")
    assert len(row) == 4
    assert [segment.text for segment in to_line(row)] == ["分 1"]


@pytest.mark.parametrize("appearance", EVERY, ids=name)
@pytest.mark.parametrize("tiles", SIZES, ids=str)
@pytest.mark.parametrize("tile", [0, 2, 8, 2048])
def test_a_lit_cell_and_the_cursor_differ_from_an_equal_cell(appearance, tiles, tile):
    painter = Painter(1, 3, tiles, appearance)
    board = ((tile, 4, tile),)
    for how in ({"lit": frozenset({(0, 0)})}, {"cursor": (0, 0)}):
        picture = painter.still(board, {}, **how)
        marked, plain = ([row[tiles.corner((0, x)).x :][: tiles.width] for row in picture] for x in (0, 2))
        assert marked != plain


@pytest.mark.parametrize("appearance", EVERY, ids=name)
def test_the_digits_of_a_board_are_all_large_or_all_ordinary(appearance):
    for width, height in itertools.product(range(5, 24), range(2, 10)):
        tiles = Tiles(width, height, 1, 1)
        drawn = [glyphs(draw_tile(2**power, tiles, appearance)) for power in (1, 7, 11, 14, 17, 70)]
        assert len({any(glyph.isdigit() for glyph in tile) for tile in drawn}) == 1


def test_16384_is_large_on_5x5_at_80_by_24():
    tiles = for_play(Size(80, 23), Shape(5, 5, 5), Appearance()).tiles
    assert "▌" in glyphs(draw_tile(16384, tiles, Appearance()))


def test_large_text():
    assert large_text("1,2:0", 1, Appearance()) == ["▄█    ▀▀█ ▄ █▀█", " █    █▀▀ ▄ █ █", "▀▀▀ █ ▀▀▀   ▀▀▀"]
    assert [len(line) for line in large_text("14:08", 2, Appearance())] == [34] * 6
    assert large_text("1,024", 1, Appearance(ascii=True))[1] == "1,024"
    assert set("".join(large_text("1,024", 2, Appearance(ascii=True)))) == {"#", " "}


def test_large_text_takes_any_space_between_thousands():
    assert large_text("1\N{NO-BREAK SPACE}024", 1, Appearance()) == large_text("1 024", 1, Appearance())


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("tiles", SIZES, ids=str)
def test_the_linux_console_gets_no_quadrants_and_no_bright_backgrounds(theme, tiles):
    painter = Painter(2, 9, tiles, Appearance(theme, Depth.COLOURS_16, console=True))
    values = [2**power for power in range(1, 18)]
    board = (tuple(values[:9]), (0, *values[9:]))
    pictures = [painter.still(board, {}, LEFT, lit) for lit in (frozenset(), frozenset({(1, 0)}))]
    for picture in [*pictures, *(draw() for draw, _ in painter.celebration(board))]:
        assert not glyphs(picture) & set("▘▝▖▞▛▗▚▜▙▟")
        assert not [char for row in picture for char in row if "bright" in char.background]


def test_a_slide_can_be_slowed_and_a_celebration_is_short():
    state = setup_on("0 0 2 2 / 0 0 0 0").start().state
    painter = Painter(2, 4, SIZES[0], Appearance())
    usual = [seconds for _, seconds in painter.move(state.grid, LEFT, state.move(LEFT))]
    slow = [seconds for _, seconds in painter.move(state.grid, LEFT, state.move(LEFT), speed=0.5)]
    assert sum(slow) == pytest.approx(2 * sum(usual))
    assert len(slow) == 7
    assert 0.3 < sum(seconds for _, seconds in painter.celebration(state.grid)) < 1
