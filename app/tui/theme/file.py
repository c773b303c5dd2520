"""Reading a theme's file, and those that it inherits from. docs/terminals.md describes the form."""

import json
import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from textual.color import Color

from ...engine.rules import quote
from ...engine.text import decode, tidy
from ...game.files import read_at_most
from ...language import _, join_sentences
from .catalogue import BUILT_IN, BUILT_IN_FOLDER, DEFAULT, own_folder
from .colours import NUMBERS, is_dark, is_named, numbered
from .palettes import TILE_KEYS, Depth, ThemeColours

# "default" is one colour in front and another behind, so it suits only what is never drawn as both.
_MAY_BE_DEFAULT = ("background", "text", "muted")
_KEYS = {*_MAY_BE_DEFAULT, "accent", "danger", "good", "frame", "empty", "dark_digits", "light_digits"}
_NAME = re.compile("(bright_)?(black|red|green|yellow|blue|magenta|cyan|white)")
_HEX = re.compile("#[0-9a-f]{3}|#?[0-9a-f]{6}")
_MOST_KILOBYTES = 16


@cache
def built_in_theme(name: str, depth: Depth) -> ThemeColours:
    table = json.loads((BUILT_IN_FOLDER / f"{name}.json").read_bytes())
    inherited = built_in_theme(table["inherits"], depth) if "inherits" in table else {}
    return inherited | _own_colours(table, depth)


def read_theme(path: Path, depth: Depth, children: tuple[Path, ...] = ()) -> ThemeColours:
    """A player's theme, which `children` inherit from. Raises `ValueError` with a message for the player."""
    try:
        table = _load(path)
        parent = str(table.get("inherits") or _suitable_parent(table)).strip()
        if parent.lower() in BUILT_IN:
            inherited = built_in_theme(parent.lower(), depth)
        elif path in children:
            raise ValueError(_("The themes inherit from each other in a circle."))
        else:
            inherited = read_theme(_find_parent(path, parent), depth, (*children, path))
        return inherited | _own_colours(table, depth)
    except (ValueError, RecursionError) as error:
        heading = _("The theme {file} cannot be used.").format(file=path.name)
        raise ValueError(join_sentences(heading, str(error))) from None


def _load(path: Path) -> dict[str, Any]:
    import tomllib  # an ordinary start reads no player's theme

    limit = _MOST_KILOBYTES * 1024
    try:
        if not os.path.isfile(path):  # opening a pipe would wait for a writer
            raise FileNotFoundError
        data = read_at_most(str(path), limit)
        if len(data) > limit:
            raise ValueError(_("The file is larger than {size} KB.").format(size=_MOST_KILOBYTES))
        return tomllib.loads(tidy(decode(data)))
    except OSError:
        raise ValueError(_("The file is missing or cannot be read.")) from None
    except tomllib.TOMLDecodeError as error:
        # Translators: the error is Python's, in English, such as "Invalid value (at line 1, column 10)".
        message = _("It is not valid TOML: {error}. Are its colours in quotes?")
        raise ValueError(message.format(error=error)) from None


def _suitable_parent(table: dict[str, Any]) -> str:
    """For a file that names no parent: a theme whose words can be read on the file's background."""
    background = _own_colours(table, Depth.TRUE_COLOUR).get("background", "#000000")
    return DEFAULT if is_dark(str(background)) else "light"


def _find_parent(child: Path, name: str) -> Path:
    """Look beside the file that names it, and then among the player's themes."""
    file_name = os.path.expanduser(name.removesuffix(".toml") + ".toml")
    for folder in (child.parent, own_folder()):
        if os.path.exists(folder / file_name):
            return (folder / file_name).resolve()
    raise ValueError(_("It inherits from {name}, but there is no such theme.").format(name=quote(name)))


def _own_colours(table: dict[str, Any], depth: Depth) -> ThemeColours:
    """The colours that a file gives for this depth."""
    values = dict(table)
    values.pop("inherits", None)
    tiles = values.pop("tiles", {})
    if not isinstance(tiles, dict):
        raise ValueError(_('The tiles go under [tiles], each like 2 = "#ffaa00".'))
    values |= {f"tiles.{tile}": value for tile, value in tiles.items()}
    colours = {}
    for key, value in values.items():
        if key not in _KEYS and key not in TILE_KEYS:
            raise ValueError(_("A theme has no key {key}.").format(key=quote(key)))
        forms = value if isinstance(value, list) and value else [value]
        if colour := _best_form([_parse_form(key, form) for form in forms], depth):
            colours[key] = colour
    return colours


def _best_form(forms: list[str | int], depth: Depth) -> str | int | None:
    """The form of a colour that suits a terminal best.

    Sixteen colours take only a name: their values are unknown, and rounding would make most tiles alike.
    """
    numbers = [form for form in forms if isinstance(form, int)]
    names = [form for form in forms if is_named(str(form))]
    exact = [form for form in forms if form not in numbers + names]
    if depth is Depth.TRUE_COLOUR:
        return [*exact, *map(numbered, numbers), *names][0]
    if depth is Depth.COLOURS_256:
        return [*numbers, *exact, *names][0]
    return names[0] if names else None


def _parse_form(key: str, form: object) -> str | int:
    """A number of the 256, or a colour as Textual takes it."""
    if isinstance(form, int) and form in NUMBERS:
        return form
    if isinstance(form, str):
        text = re.sub("[ -]", "_", form.strip().lower())
        if _NAME.fullmatch(text) or (text == "default" and key in _MAY_BE_DEFAULT):
            return f"ansi_{text}"
        if _HEX.fullmatch(text):
            return Color.parse("#" + text.removeprefix("#")).hex.lower()
    # Translators: "yellow" stays English.
    message = _('{key} cannot be {value}. A colour looks like "#ffaa00", 214 or "yellow".')
    raise ValueError(message.format(key=quote(key), value=quote(str(form))))
