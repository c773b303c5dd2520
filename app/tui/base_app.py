"""What the app does apart from the game: it obeys the settings, keeps keys in order, and quits safely."""

from collections.abc import Sequence
from dataclasses import replace

from textual import events
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.binding import Binding
from textual.constants import TEXTUAL_ANIMATIONS
from textual.driver import Driver
from textual.filter import LineFilter
from textual.reactive import var

from .. import language
from ..game import strings
from ..language import _
from ..storage import Settings, Store
from . import messages
from .board.layout import Panel
from .common.bindings import key
from .common.confirm import ConfirmScreen, confirm
from .keys import Keys
from .terminal.ascii import ascii_filters
from .terminal.no_colour import ReverseChosen
from .theme.appearance import Appearance
from .theme.catalogue import Catalogue
from .typeahead import Typeahead

_REVERSE_CHOSEN = ReverseChosen()


class BaseApp(App[None]):
    """The base of `GameApp`."""

    TITLE = "tui2048"
    ALLOW_SELECT = False  # a drag is a move
    AUTO_FOCUS = None
    ENABLE_COMMAND_PALETTE = False  # its Screenshot command would write files on a server
    BINDINGS = [key("ctrl+c,ctrl+q", "quit"), key("ctrl+z", "suspend_process")]

    settings: var[Settings] = var(Settings(), init=False, always_update=True)
    appearance: Appearance
    """The theme, as this terminal can show it."""

    def __init__(self, store: Store, terminal: Appearance, driver_class: type[Driver] | None) -> None:
        """`terminal` says what the terminal can show."""
        catalogue = Catalogue(own_files=store.player.permissions.files, first=store.settings.theme)
        self._terminal = replace(terminal, catalogue=catalogue)
        super().__init__(driver_class, ansi_color=self._appearance_for(store.settings).ansi)
        self.store = store
        self.printed_at_exit: dict[object, str] = {}
        self._typeahead = Typeahead(self, super().on_event)
        self.settings = store.settings

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _app: self.screen.refresh())  # after Ctrl+Z

    # Settings

    def _appearance_for(self, settings: Settings) -> Appearance:
        return self._terminal.with_choices(settings.theme, settings.slide_speed, settings.plain_drawing)

    def watch_settings(self, settings: Settings) -> None:
        language.use(settings.language, self._terminal.encoding)
        self.appearance = self._appearance_for(settings)
        theme = self.appearance.textual_theme()
        self.register_theme(theme)
        self.ansi_color = self.appearance.ansi
        self.theme = theme.name
        self.set_keymap(Keys(settings.keys).keymap)
        if not settings.animation:
            self.animation_level = "none"
        elif self.store.player.permissions.is_local:
            self.animation_level = TEXTUAL_ANIMATIONS
        else:
            self.animation_level = "basic"  # each frame costs a server's other players time

    def on_remember(self, message: messages.Remember) -> None:
        self.store.remember(**message.changes)
        self.settings = self.store.settings

    def action_next_theme(self) -> None:
        self.on_remember(messages.Remember({"theme": self.appearance.next_theme}))

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = [*super().get_line_filters(), *ascii_filters(self.appearance)]
        return filters if self.appearance.coloured else [*filters, _REVERSE_CHOSEN]

    # Keys

    @property
    def message_queue_size(self) -> int:
        return super().message_queue_size + len(self._typeahead)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            await self._typeahead.receive(event)
        else:
            await super().on_event(event)

    def simulate_key(self, key: str) -> None:
        """A click on the key bar comes here. Its key goes before any that were typed after the click."""
        self._typeahead.wait_at(0, events.Key(key, None))

    def get_key_display(self, binding: Binding) -> str:
        if binding.action == "move('up')":
            return f"↑←↓→ {self.settings.keys}"
        if binding.key == "enter":
            return "enter"  # many fonts lack Textual's ⏎
        return super().get_key_display(binding)

    def action_help(self) -> None:
        from .common.help import HelpScreen

        self.push_screen(HelpScreen(self.screen))

    def action_scroll_panel(self) -> None:
        """Show the next page of the panel, and after the last the first."""
        for panel in self.screen.query(Panel):
            at_end = panel.scroll_y >= panel.max_scroll_y
            panel.scroll_to(y=0 if at_end else panel.scroll_y + panel.size.height, animate=False)

    # Closing and quitting

    def pop_screen(self) -> AwaitComplete:
        """Stop the screen's workers first, or one could wake to find its widgets half removed."""
        for node in self.screen.walk_children(with_self=True):
            self.workers.cancel_node(node)
        return super().pop_screen()

    async def action_quit(self) -> None:
        """Quit, but ask first if that would lose moves."""
        at_risk = self.store.moves_at_risk()
        if at_risk and not self.is_asking_to_quit:
            confirm(self, strings.would_lose(at_risk), _("Quit anyway"), self.exit)
            self.screen.add_class("-quit")
        else:
            self.exit()

    @property
    def is_asking_to_quit(self) -> bool:
        return isinstance(self.screen, ConfirmScreen) and self.screen.has_class("-quit")

    def on_print_at_exit(self, message: messages.PrintAtExit) -> None:
        self.printed_at_exit[message.subject] = message.text
