import ast
from pathlib import Path

from rich.segment import Segment
from textual.color import TRANSPARENT

from tests.catalogues import sentences
from tui2048 import tui
from tui2048.tui.terminal.ascii import AsciiFilter, to_ascii

NEVER_SHOWN = {"kitty.py", "layouts.py", "fitting.py"}  # their characters are keys, or rules for wrapping


def strings_in(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    return [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def test_every_character_of_the_screens_has_a_stand_in():
    paths = [path for path in Path(tui.__file__).parent.rglob("*.py") if path.name not in NEVER_SHOWN]
    strings = [string for path in paths for string in strings_in(path)]
    characters = {character for character in "".join([*strings, *sentences("en")]) if not character.isascii()}
    assert "›" in characters
    assert {character for character in characters if "?" in to_ascii(character)} == set()


def test_any_other_character_keeps_its_width():
    assert AsciiFilter().apply([Segment("✓ é中")], TRANSPARENT) == [Segment("* ???")]
