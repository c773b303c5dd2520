"""A player's own themes."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path

import pytest
from rich.color import Color, ColorSystem

from tests.tui.theme.vision import TILES, contrast, distance, shown, tile_colours
from tui2048.tui.theme.appearance import Appearance, Shade
from tui2048.tui.theme.catalogue import BUILT_IN, BUILT_IN_FOLDER, Catalogue, own_folder, parse_theme
from tui2048.tui.theme.colours import nearest_of_256, numbered
from tui2048.tui.theme.palettes import Depth

MANUAL = Path(__file__).parents[3] / "docs" / "terminals.md"
SAMPLE = '# Café\naccent = "#ffaa00"\n\n[tiles]\n2048 = "#ff00ff"\n'
DARK = Appearance("dark").palette


def chosen(theme, depth=Depth.TRUE_COLOUR, *, own_files=True):
    return Appearance(depth=depth, catalogue=Catalogue(own_files)).with_choices(str(theme), "normal")


def test_the_manuals_example(own_theme):
    own_theme("sea", re.search(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1])
    assert chosen("sea").theme_error is None
    assert chosen("sea").palette.page == "#0b1d2a"
    assert chosen("sea", Depth.COLOURS_16).palette.accent == "ansi_cyan"


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("depth", Depth)
def test_a_copy_of_a_built_in_theme_is_that_theme(own_theme, theme, depth):
    table = json.loads((BUILT_IN_FOLDER / f"{theme}.json").read_bytes())
    tiles = table.pop("tiles")
    table |= {f"tiles.{tile}": colour for tile, colour in tiles.items()}
    own_theme("copy", "\n".join(f"{key} = {json.dumps(value)}" for key, value in table.items()))
    assert chosen("copy", depth).palette == Appearance(theme, depth).palette


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_what_a_file_leaves_out_is_inherited_however_it_is_saved(own_theme, encoding, line_end):
    own_theme("mine", SAMPLE.replace("\n", line_end).encode(encoding))
    tiles = (*DARK.tiles[:10], "#ff00ff", *DARK.tiles[11:])
    assert chosen("mine").palette == replace(DARK, accent="#ffaa00", tiles=tiles)


@pytest.mark.parametrize(
    ("value", "colour"),
    [
        ('"#FA0"', "#ffaa00"),
        ('" FFAA00 "', "#ffaa00"),
        ("214", "#ffaf00"),
        ('"Bright Red"', "ansi_bright_red"),
        ('["bright-red", 214, "#ffaa00"]', "#ffaa00"),
    ],
)
def test_ways_to_write_a_colour(own_theme, value, colour):
    own_theme("mine", f"accent = {value}")
    assert chosen("mine").palette.accent == colour


# Inheriting


def test_a_theme_inherits_from_one_beside_it_or_in_the_folder(own_theme, tmp_path):
    own_theme("first", 'inherits = "Light"\ngood = "#000001"\ndanger = "#000001"')
    (tmp_path / "second.toml").write_text('inherits = "first"\ndanger = "#000002"\nmuted = "#000002"')
    (tmp_path / "third.toml").write_text('inherits = "second.toml"\nmuted = "#000003"')
    expected = replace(Appearance("light").palette, good="#000001", danger="#000002", muted="#000003")
    assert chosen(tmp_path / "third.toml").palette == expected


def test_a_light_background_alone_gets_dark_words(own_theme):
    own_theme("paper", 'background = "#ffffff"')
    palette = chosen("paper").palette
    assert contrast(palette.text, palette.page) > 7


def test_a_file_can_take_a_built_in_themes_place(own_theme):
    own_theme("light", 'inherits = "light"\naccent = "#000001"')
    assert chosen("light").palette == replace(Appearance("light").palette, accent="#000001")
    assert Catalogue(own_files=True).themes() == list(BUILT_IN)


def test_named_and_true_colours_mix(own_theme):
    own_theme("clear", 'background = "default"')
    own_theme("gilt", 'inherits = "terminal"\ntiles.2048 = "#ffd700"')
    assert chosen("clear").ansi
    assert chosen("clear").colours(8, Shade.FAINT) == Appearance("dark").colours(8, Shade.FAINT)
    assert chosen("gilt").colours(2048, Shade.FAINT) == ("ansi_black", "#ffd700")


# Fewer colours


def test_in_256_colours_a_true_colour_is_rounded_and_close_tiles_stay_apart(own_theme):
    own_theme("close", 'background = "#1a1208"\n[tiles]\n2 = "#eee4da"\n4 = "#ede4d8"\n8 = "#ffaf00"')
    appearance = chosen("close", Depth.COLOURS_256)
    colours = tile_colours(appearance, TILES[:13])
    assert len(set(colours)) == 13
    assert colours[2] == "#ffaf00"
    assert distance(colours[1], "#ede4d8") < 15
    assert distance(shown(appearance.palette.page, appearance), "#1a1208") < 10


def test_rich_sends_each_of_the_256_that_rounding_can_give():
    for number in range(16, 256):
        colour = numbered(number)
        if nearest_of_256(colour) == colour:
            assert Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT).number == number


def test_in_sixteen_colours_only_names_are_taken(own_theme):
    own_theme("mine", 'accent = "#ffaa00"\ngood = ["#00ffaa", "cyan"]')
    inherited = Appearance("dark", Depth.COLOURS_16).palette
    assert chosen("mine", Depth.COLOURS_16).palette == replace(inherited, good="ansi_cyan")


# Bad files


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('acent = "red"', "A theme has no key 'acent'."),
        ('[tiles]\n3 = "red"', "A theme has no key 'tiles.3'."),
        ('tiles = ["red"]', "The tiles go under [tiles]"),
        ('accent = "#ffaa0"', "'accent' cannot be '#ffaa0'. A colour looks like"),
        ('[tiles]\n8 = ["red", "orange"]', "'tiles.8' cannot be 'orange'."),
        ("accent = 256", "'accent' cannot be '256'."),
        ("accent = true", "'accent' cannot be 'True'."),
        ("accent = []", "'accent' cannot be '[]'."),
        ("accent = {}", "'accent' cannot be '{}'."),
        ('frame = "default"', "'frame' cannot be 'default'."),
        ("accent = #ffaa00\n", "(at line 1, column 10). Are its colours in quotes?"),
        ("\naccent = “red”", "(at line 2, column 10). Are its colours in quotes?"),
        ('good = "red"\naccent: "red"\n', "(at line 2,"),
        ("good = 20\ngood = 21\n", "(at line 2,"),
        ('good = ["red",\n', "not valid TOML"),
        pytest.param("good = " + "[" * 5000, "recursion", id="deep"),
        pytest.param("good = 0x" + "f" * 5000, "digits", id="long number"),
        ('"\\u001b[2J" = "red"', r"no key '\x1b[2J'"),
        ('inherits = "nothing"', "It inherits from 'nothing', but there is no such theme."),
        ('inherits = "\\u0000"', "no such theme."),
        ("inherits = 3", "It inherits from '3'"),
        ('inherits = "bad"', "The themes inherit from each other in a circle."),
        pytest.param("#" * 20_000, "The file is larger than 16 KB.", id="large"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\xd8\xd8\xd8\xd8", "not valid TOML", id="picture"),
    ],
)
def test_a_bad_file_names_the_cause_and_the_default_stands_in(own_theme, content, cause):
    own_theme("bad", content)
    appearance = chosen("bad")
    assert appearance.theme_error.startswith("The theme bad.toml cannot be used. ")
    assert cause in appearance.theme_error
    assert appearance.palette == DARK


def test_a_key_of_thousands_of_parts_is_refused(own_theme):
    """The cause varies, as newer versions of tomllib refuse it themselves."""
    own_theme("bad", "good" + ".a" * 2000 + " = 1")
    assert chosen("bad").theme_error.startswith("The theme bad.toml cannot be used. ")
    assert chosen("bad").palette == DARK


def test_the_file_at_fault_is_named(own_theme):
    own_theme("one", 'inherits = "two"')
    own_theme("two", 'inherits = "one"')
    assert "two.toml" in str(chosen("one").theme_error)


@pytest.mark.unix("Windows has no pipes among its files")
@pytest.mark.parametrize(
    "make", [Path.mkdir, lambda path: os.mkfifo(path), lambda path: path.symlink_to(path), lambda _path: None]
)
def test_what_is_no_file_is_not_waited_for(tmp_path, make):
    make(tmp_path / "odd.toml")
    assert "missing or cannot be read" in str(chosen(tmp_path / "odd.toml").theme_error)


# Choosing


def test_a_path_is_remembered_absolutely(tmp_path):
    path = tmp_path / "Mine.toml"
    path.touch()
    assert {parse_theme(text) for text in ("Mine.toml", "./Mine.toml", "~/Mine.toml")} == {str(path)}


def test_a_name_is_found_in_any_case(own_theme):
    own_theme("Sea", "")
    assert [parse_theme(text) for text in ("LIGHT", "sea", "Sea.toml")] == ["light", "Sea", "Sea"]


@pytest.mark.parametrize("text", ["pink", "pink.toml", "", ".", "\0"])
def test_an_unknown_theme_is_refused_with_the_choices(own_theme, text):
    own_theme("sea", "")
    with pytest.raises(ValueError, match="dark, light, colorblind, terminal, sea;"):
        parse_theme(text)


def test_what_is_on_offer(own_theme, tmp_path):
    own_theme("sea", "")
    own_theme("._sea", "")
    (own_folder() / "sea.toml~").touch()
    elsewhere = str(tmp_path / "mine.toml")
    assert Catalogue(own_files=True, first=elsewhere).themes() == [*BUILT_IN, "sea", elsewhere]


def test_on_a_server_no_file_is_read(own_theme):
    path = own_theme("dark", SAMPLE)
    own_theme("sea", SAMPLE)
    assert Catalogue(own_files=False, first=str(path)).themes() == list(BUILT_IN)
    for theme in ("dark", "sea", path):
        assert chosen(theme, own_files=False).palette == DARK
        assert chosen(theme, own_files=False).theme_error is None
