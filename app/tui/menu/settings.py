"""The player's settings. Each change shows at once, and is remembered."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...coach.terms import Style
from ...language import LANGUAGES, N_, _, pgettext
from .. import messages
from ..coach.names import style_name
from ..common.bindings import command, key
from ..context import Context
from ..theme.appearance import appearance_of
from ..theme.catalogue import display_name
from .items import MenuItem
from .page import CLOSING_KEYS, MenuPage

_LETTERS = ("wasd", "zqsd", "ijkl", ",aoe")  # for QWERTY, AZERTY, the right hand and Dvorak

Values = list[tuple[str, dict[str, Any]]]
"""The values that a setting goes through: each one's name, and what is remembered for it."""


class Setting(NamedTuple):
    label: str
    values: Values
    about: str = ""


class SettingsScreen(MenuPage):
    """Left and right change the setting under the cursor."""

    TITLE = N_("Settings")
    HELP = N_("A change takes effect at once, and is remembered.")
    BINDINGS = [
        command("left", "change(-1)", N_("change"), show=True, display="←→"),
        command("right", "change(1)"),
        key("enter", "open"),
        *CLOSING_KEYS,
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._letters = dict.fromkeys([*_LETTERS, self.store.settings.keys])

    def list_items(self) -> Iterator[MenuItem]:
        for setting in self._settings():
            name, _changes = setting.values[self._chosen(setting)]
            yield MenuItem(setting.label, "change(1)", setting.about, name)

    def action_change(self, step: int) -> None:
        setting = list(self._settings())[self.options.cursor]
        _name, changes = setting.values[(self._chosen(setting) + step) % len(setting.values)]
        self.app.post_message(messages.Remember(changes))
        self.app.call_later(self.update_items)  # once the app has applied the change

    def _chosen(self, setting: Setting) -> int:
        """The place of the value that is in force."""
        for index, (_name, changes) in enumerate(setting.values):
            if changes.items() <= vars(self.store.settings).items():
                return index
        return 0

    def _settings(self) -> Iterator[Setting]:
        languages = {"auto": pgettext("language", "automatic")}
        languages |= {code: language.name for code, language in LANGUAGES.items()}
        yield Setting(_("Language"), _values("language", languages))
        themes = {theme: display_name(theme) for theme in appearance_of(self).catalogue.themes()}
        yield Setting(_("Theme"), _values("theme", themes))
        speeds: Values = [
            (pgettext("setting", "off"), {"animation": False}),
            (pgettext("slides", "slow"), {"animation": True, "slide_speed": "slow"}),
            (pgettext("slides", "normal"), {"animation": True, "slide_speed": "normal"}),
            (pgettext("slides", "fast"), {"animation": True, "slide_speed": "fast"}),
        ]
        yield Setting(_("Animation"), speeds, _("How fast the tiles move."))
        yield Setting(_("Tutor"), _switch("tutor"), _("The tutor stops you before a blunder, and says why."))
        styles = {style.value: style_name(style) for style in Style}
        about = _("Corner style plays like the lessons. Best style scores more.")
        yield Setting(_("Coach"), _values("style", styles), about)
        yield Setting(_("Clock"), _switch("clock"), _("Show the time beside the board."))
        about = _("These move up, left, down and right, as the arrows do.")
        yield Setting(_("Keys"), _values("keys", {letters: letters for letters in self._letters}), about)
        about = _("Try this if the tiles or lines look broken.")
        yield Setting(_("Plain drawing"), _switch("plain_drawing"), about)
        if self.store.player.permissions.club:
            yield Setting(_("Watchers"), _switch("watchable"), _("Let others watch you play."))
            yield Setting(
                _("Invitations"), _switch("invitations"), _("Show a line beside the board when a race opens.")
            )


def _values(field: str, names: dict[Any, str]) -> Values:
    return [(name, {field: value}) for value, name in names.items()]


def _switch(field: str) -> Values:
    return _values(field, {False: pgettext("setting", "off"), True: pgettext("setting", "on")})
