"""Which themes there are. The command line asks too, so this imports nothing of Textual's."""

import os
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_config_path

from ...engine.rules import quote
from ...game.files import dropped_path, printable
from ...language import pgettext

DEFAULT = "dark"
BUILT_IN = ("dark", "light", "colorblind", "terminal")
BUILT_IN_FOLDER = Path(__file__).with_name("built_in")


class Catalogue(NamedTuple):
    """The themes that one player can choose from. Each goes by its name, or by its file's absolute path."""

    own_files: bool = False
    """Whether the player's own files count. On a server they would be the host's."""
    first: str = DEFAULT
    """The theme at the start. It stays on offer, though its file may lie anywhere."""

    def themes(self) -> list[str]:
        if not self.own_files:
            return list(BUILT_IN)
        return list(dict.fromkeys([*BUILT_IN, *_own_names(), self.first]))

    def own_file(self, theme: str) -> Path | None:
        """The player's file for a theme, which may be missing. It can take a built-in theme's place."""
        if not self.own_files:
            return None
        path = Path(theme) if Path(theme).is_absolute() else own_folder() / f"{theme}.toml"
        if theme in BUILT_IN and not os.path.exists(path):
            return None
        return path


def own_folder() -> Path:
    """Where a player's themes lie. It need not exist."""
    return user_config_path("tui2048", appauthor=False) / "themes"


def display_name(theme: str) -> str:
    built_in = {
        "dark": pgettext("theme", "dark"),
        "light": pgettext("theme", "light"),
        # Translators: a theme for colour-blind players; at most 14 columns.
        "colorblind": pgettext("theme", "colorblind"),
        # Translators: the theme that uses the terminal's own colours.
        "terminal": pgettext("theme", "terminal"),
    }
    return built_in.get(theme) or printable(Path(theme).name.removesuffix(".toml"))


def parse_theme(text: str) -> str:
    """What to remember for `--theme`. A file is not read here: if it is bad, the board says so."""
    names = Catalogue(own_files=True).themes()
    path = Path(dropped_path(text))
    if text in names:
        return text
    if os.path.isfile(path):
        return str(path.resolve())
    for name in names:
        if name.lower() == text.lower().removesuffix(".toml"):
            return name
    choices = printable(", ".join(names))
    raise ValueError(
        f"{quote(text)} is not a theme or a file. Choose from {choices}; yours go in {own_folder()}."
    )


def _own_names() -> list[str]:
    """The themes in the player's folder, without the hidden files that editors and macOS leave there."""
    return sorted(path.stem for path in own_folder().glob("[!.]*.toml"))
