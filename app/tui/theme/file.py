"""Reading a theme's file, and those that it inherits from. docs/terminals.md describes the form."""

import json
import os
import re
import reprlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import hexdigits
from typing import Any, NamedTuple

from ...engine.rules import quote
from ...engine.text import decode, tidy
from ...game.files import printable, read_at_most
from ...language import N_, _, join_sentences
from .catalogue import BUILT_IN, BUILT_IN_FOLDER, DEFAULT, own_folder
from .colours import NUMBERS, is_dark, is_named, numbered

TILE_KEYS = tuple(f"tiles.{2**power}" for power in range(1, 18))
_PAGE_KEYS = ("background", "text", "muted", "accent", "danger", "good")
_BOARD_KEYS = ("frame", "empty", "dark_digits", "light_digits")
_KEYS = {*_PAGE_KEYS, *_BOARD_KEYS, *TILE_KEYS}
# "default" is one colour in front and another behind, so it suits only what is never drawn as both.
_MAY_BE_DEFAULT = ("background", "text", "muted")

_MOST_KILOBYTES = 16
_LONGEST_BYTE_ORDER_MARK = 4
_PLAIN_NAMES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_NAMES = {"default", *_PLAIN_NAMES, *(f"bright_{name}" for name in _PLAIN_NAMES)}


class ThemeColour(NamedTuple):
    """One colour of a theme, at each depth."""

    true_colour: str
    of_256: str | None
    """None if it is left to rounding."""
    of_16: str | None
    """None only until it has been inherited."""


ThemeColours = Mapping[str, ThemeColour]
"""By their keys."""


class ThemeError(Exception):
    """Why a theme cannot be used. It is put into words when it is shown, as the language may change."""

    def __init__(self, path: Path, cause: str, **fields: object) -> None:
        super().__init__()
        self._path = path
        self._cause = cause
        self._fields = fields

    def __str__(self) -> str:
        heading = _("The theme {file} cannot be used.").format(file=self._path.name)
        return printable(join_sentences(heading, _(self._cause).format(**self._fields)))


@cache
def built_in_theme(name: str) -> ThemeColours:
    path = BUILT_IN_FOLDER / f"{name}.toml"
    parent, colours = _parse(path, _load_built_in(path))
    return _inherit(colours, built_in_theme(parent) if parent else {})


def read_theme(path: Path) -> ThemeColours:
    """A player's theme. Raises `ThemeError`."""
    parent, colours = _parse(path, _load(path))
    generations = {path.resolve(): colours}
    while parent and parent.lower() not in BUILT_IN:
        parent_path = _find_parent(path, parent)
        if parent_path in generations:
            raise ThemeError(path, N_("The key inherits leads round in a circle."))
        path = parent_path
        parent, colours = _parse(path, _load(path))
        generations[path] = colours

    theme = built_in_theme(parent.lower() or _suitable_parent(colours))
    for generation in reversed(generations.values()):
        theme = _inherit(generation, theme)
    return theme


# Inheriting


def _suitable_parent(colours: ThemeColours) -> str:
    """For a file that names none: one whose words can be read on its background."""
    background = colours.get("background")
    if background and not is_dark(background.true_colour):
        return "light"
    return DEFAULT


def _find_parent(child: Path, name: str) -> Path:
    """Beside the file that names it, or else among the player's themes."""
    file_name = os.path.expanduser(name.removesuffix(".toml") + ".toml")
    for folder in (child.parent, own_folder()):
        if os.path.exists(folder / file_name):
            return (folder / file_name).resolve()
    raise _no_such_parent(child, name)


def _no_such_parent(path: Path, name: object) -> ThemeError:
    return ThemeError(path, N_("The key inherits names {value}, which is no theme."), value=_describe(name))


def _inherit(own: ThemeColours, parent: ThemeColours) -> ThemeColours:
    """Nothing is rounded to sixteen colours: their values are unknown, and most tiles would become one."""
    colours = dict(parent)
    for key, colour in own.items():
        colours[key] = colour._replace(of_16=colour.of_16 or colours[key].of_16)
    return colours


# From a file to a table


def _load_built_in(path: Path) -> dict[str, Any]:
    """Our own files keep to values that are JSON too, as tomllib would add 4 ms to every start."""
    table: dict[str, Any] = {}
    section = table
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = table.setdefault(line.strip("[]"), {})
        elif line and not line.startswith("#"):
            key, value = line.split(" = ")
            section[key] = json.loads(value)
    return table


def _load(path: Path) -> dict[str, Any]:
    import tomllib

    text = _read(path)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _syntax_error(path, text, error) from None


def _read(path: Path) -> str:
    unreadable = ThemeError(path, N_("The file is missing or cannot be read."))
    if not os.path.isfile(path):  # opening a FIFO would wait for a writer
        raise unreadable
    limit = _MOST_KILOBYTES * 1024
    try:
        data = read_at_most(str(path), limit)
    except OSError:
        raise unreadable from None
    if len(data) > limit:
        raise ThemeError(path, N_("The file is larger than {size} KB."), size=_MOST_KILOBYTES)
    text = decode(data)
    if not text and len(data) > _LONGEST_BYTE_ORDER_MARK:  # it is not text
        raise unreadable
    return tidy(text)


def _syntax_error(path: Path, text: str, error: Exception) -> ThemeError:
    """Before Python 3.14, only the error's message has the line's number. With none, it is the last line."""
    lines = text.rstrip("\n").split("\n")
    place = re.search(r"\(at line (\d+),", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1]
    unquoted = re.fullmatch(r"""\s*([\w.]+)\s*=\s*[^"'\[{\s][^"']*""", line)
    if unquoted and not str(error).startswith("Cannot overwrite"):
        return ThemeError(path, N_("The value of {key} must be in quotes."), key=quote(unquoted[1]))
    return ThemeError(
        path, N_("Line {line} is not valid TOML: {text}"), line=number, text=quote(line.strip())
    )


# Its keys and values


def _parse(path: Path, table: dict[str, Any]) -> tuple[str, ThemeColours]:
    """The name of the theme that a file inherits from, if it has one, and the file's own colours."""
    parent = table.pop("inherits", "")
    if not isinstance(parent, str):
        raise _no_such_parent(path, parent)
    tiles = table.pop("tiles", {})
    if not isinstance(tiles, dict):
        raise ThemeError(path, N_('The tiles go under [tiles], each like 2 = "#ffaa00".'))
    table |= {f"tiles.{tile}": value for tile, value in tiles.items()}
    colours = {key: _parse_colour(path, key, value) for key, value in table.items()}
    return parent.strip(), colours


def _describe(value: object) -> str:
    """A value of any type or size, for a message."""
    try:
        return quote(value if isinstance(value, str) else reprlib.repr(value))
    except ValueError:  # a number of thousands of digits
        return quote("...")


def _parse_colour(path: Path, key: str, value: Any) -> ThemeColour:
    """A colour in one form, or a list of forms from which each terminal takes the best that it can show."""
    if key not in _KEYS:
        raise ThemeError(path, N_("A theme has no key {key}."), key=quote(key))
    true_colour = None
    of_256 = None
    of_16 = None
    for form in value if isinstance(value, list) and value else [value]:
        colour = _parse_form(form)
        if not colour or (colour == "ansi_default" and key not in _MAY_BE_DEFAULT):
            # Translators: "yellow" stays English.
            cause = N_('{key} cannot be {value}. A colour looks like "#ffaa00", 214 or "yellow".')
            raise ThemeError(path, cause, key=quote(key), value=_describe(form))
        if isinstance(form, int):
            of_256 = of_256 or colour
        elif is_named(colour):
            of_16 = of_16 or colour
        else:
            true_colour = true_colour or colour
    return ThemeColour(true_colour or of_256 or str(of_16), of_256, of_16)


def _parse_form(form: object) -> str | None:
    if isinstance(form, int) and form in NUMBERS:
        return numbered(form)
    if not isinstance(form, str):
        return None
    text = form.strip().lower().replace(" ", "_").replace("-", "_")
    if text in _NAMES:
        return f"ansi_{text}"
    digits = text.removeprefix("#")
    if text.startswith("#") and len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    if len(digits) == 6 and set(digits) <= set(hexdigits):
        return f"#{digits}"
    return None
