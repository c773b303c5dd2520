"""Help for the screen behind it."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Grid, VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.widgets import Label

from ...language import N_, _
from .bindings import declared_actions, key
from .key_bar import KeyBar
from .text import Prose


class HelpScreen(ModalScreen[None]):
    """Shows another screen's `TITLE` and `HELP`, and every key that works there."""

    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [key("escape,enter,question_mark", "dismiss", N_("back"), show=True)]

    def __init__(self, subject: Screen[Any]) -> None:
        super().__init__(classes="dialog")
        self._name_of_subject = subject.TITLE or ""
        self._about = subject.HELP or ""
        self._keys: dict[str, tuple[str, str]] = {}
        places = declared_actions(subject)
        bindings = [active.binding for active in subject.active_bindings.values()]
        for binding in sorted(bindings, key=lambda binding: places[binding.action]):
            if binding.priority and binding.description and binding.action != "app.help":
                name = subject.app.get_key_display(binding)
                self._keys.setdefault(binding.action, (name, binding.tooltip or binding.description))

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="box") as box:
            box.border_title = _("Help: {screen}").format(screen=_(self._name_of_subject))
            yield Prose(_(self._about))
            with Grid():
                for name, meaning in self._keys.values():
                    yield Label(name, markup=False)
                    yield Prose(_(meaning))
        yield KeyBar()
