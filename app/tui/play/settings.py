"""Everything that is remembered. Each change shows at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ...coach.terms import Style
from ...language import LANGUAGES, N_, _, pgettext
from ...storage import Settings, Store
from .. import messages
from ..board.view import BoardView
from ..coach.names import style_name
from ..common.bindings import command, key
from ..common.options import Option
from ..theme.appearance import appearance_of
from ..theme.catalogue import Catalogue, display_name
from .choosing import ChoosingScreen, Entry

_LETTERS = ("wasd", "zqsd", "ijkl", ",aoe")  # for QWERTY, AZERTY, the right hand and Dvorak


@dataclass(frozen=True)
class Choice:
    """One value of a setting: its name, and what is remembered for it."""

    name: str
    changes: dict[str, Any]

    def is_made(self, settings: Settings) -> bool:
        return all(getattr(settings, field) == value for field, value in self.changes.items())


@dataclass(frozen=True)
class Setting:
    """One row, and the values that it goes through."""

    label: str
    choices: Sequence[Choice]
    about: str = ""

    def chosen(self, settings: Settings) -> int:
        return next((index for index, choice in enumerate(self.choices) if choice.is_made(settings)), 0)


class SettingsScreen(ChoosingScreen):
    """Left and right change the setting under the cursor."""

    HELP = N_("A change takes effect at once, and is remembered.")
    BINDINGS = [
        command("up", "step(-1)", N_("choose"), show=True),  # inherited, it would be named last
        command("left", "change(-1)", N_("change"), show=True),
        command("right", "change(1)"),
        key("enter", "open"),
    ]

    def __init__(self, view: BoardView, store: Store) -> None:
        super().__init__(view)
        self._store = store
        self._own_letters = store.settings.keys

    def box_title(self) -> str:
        return pgettext("menu", "Settings")

    def list_entries(self) -> Sequence[Entry]:
        entries = []
        for setting in self._settings():
            choice = setting.choices[setting.chosen(self._store.settings)]
            entries.append(
                Entry(Option(setting.label, choice.name), partial(self.action_change, 1), setting.about)
            )
        return entries

    def action_change(self, step: int) -> None:
        setting = self._settings()[self.cursor]
        index = (setting.chosen(self._store.settings) + step) % len(setting.choices)
        self.post_message(messages.Remember(setting.choices[index].changes))

    def _settings(self) -> list[Setting]:
        settings = [
            _language(),
            _theme(appearance_of(self).catalogue),
            _slides(),
            _tutor(),
            _style(),
            _clock(),
            _letters(self._own_letters),
        ]
        if self._store.player.permissions.club:
            settings += [_watchers(), _invitations()]
        return settings


def _switch(field: str) -> list[Choice]:
    return [
        Choice(pgettext("setting", "off"), {field: False}),
        Choice(pgettext("setting", "on"), {field: True}),
    ]


def _language() -> Setting:
    names = {"auto": pgettext("language", "automatic")}
    names |= {code: language.name for code, language in LANGUAGES.items()}
    return Setting(_("Language"), [Choice(name, {"language": code}) for code, name in names.items()])


def _theme(catalogue: Catalogue) -> Setting:
    return Setting(
        _("Theme"), [Choice(display_name(theme), {"theme": theme}) for theme in catalogue.themes()]
    )


def _slides() -> Setting:
    choices = [
        Choice(pgettext("setting", "off"), {"animation": False}),
        Choice(pgettext("slides", "slow"), {"animation": True, "slide_speed": "slow"}),
        Choice(pgettext("slides", "normal"), {"animation": True, "slide_speed": "normal"}),
        Choice(pgettext("slides", "fast"), {"animation": True, "slide_speed": "fast"}),
    ]
    return Setting(_("Slides"), choices, _("How fast the tiles move."))


def _tutor() -> Setting:
    return Setting(_("Tutor"), _switch("tutor"), _("It holds back a grave move once. Its games rank apart."))


def _style() -> Setting:
    choices = [Choice(style_name(style), {"style": style.value}) for style in Style]
    return Setting(_("Coach"), choices, _("Corner plays as people do; Best plays for the highest score."))


def _clock() -> Setting:
    return Setting(_("Clock"), _switch("clock"), _("Whether it is shown. It runs either way."))


def _letters(own: str) -> Setting:
    choices = [Choice(letters, {"keys": letters}) for letters in dict.fromkeys([*_LETTERS, own])]
    return Setting(_("Letters"), choices, _("They move up, left, down and right, as the arrows do."))


def _watchers() -> Setting:
    return Setting(_("Watchers"), _switch("watchable"), _("Whether others may watch you play."))


def _invitations() -> Setting:
    return Setting(_("Invitations"), _switch("invitations"), _("A line at your board when a race opens."))
