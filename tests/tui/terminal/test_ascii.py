import ast
from pathlib import Path

from rich.segment import Segment
from textual.color import TRANSPARENT

from tests.catalogues import sentences
from tui2048 import tui
from tui2048.tui.terminal.ascii import ascii_filters
from tui2048.tui.theme.appearance import Appearance

NEVER_SHOWN = {"kitty.py", "layouts.py", "text.py"}  # their characters are keys, or rules for wrapping
ASCII_ONLY = Appearance(ascii=True, encoding="ascii")


def shown(text, appearance):
    segments = [Segment(text)]
    for line_filter in ascii_filters(appearance):
        segments = line_filter.apply(segments, TRANSPARENT)
    return "".join(segment.text for segment in segments)


def strings_in(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    return [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def test_every_character_of_the_screens_has_a_stand_in():
    paths = [path for path in Path(tui.__file__).parent.rglob("*.py") if path.name not in NEVER_SHOWN]
    strings = [string for path in paths for string in strings_in(path)]
    characters = {character for character in "".join([*strings, *sentences("en")]) if not character.isascii()}
    assert "›" in characters
    assert {character for character in characters if "?" in shown(character, ASCII_ONLY)} == set()


def test_any_other_character_keeps_its_width():
    assert shown("✓ é中", ASCII_ONLY) == "* ???"


def test_plain_drawing_can_be_chosen_and_keeps_the_letters_of_any_language():
    chosen = Appearance().with_choices("dark", "normal", plain_drawing=True)
    assert shown("█─✓ Menü 菜单", chosen) == "#-* Menü 菜单"
    assert shown("█─✓", Appearance().with_choices("dark", "normal", plain_drawing=False)) == "█─✓"
    assert ASCII_ONLY.with_choices("dark", "normal", plain_drawing=False).ascii
