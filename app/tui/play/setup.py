"""The modal screen on which a new game is chosen."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.reactive import var
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, Label

from ...engine import Mode
from ...engine.rules import format_size, parse_size, parse_target
from ...game import Setup, SetupError
from ...game.setup import folder_board
from ...language import N_, _
from ...storage import Store
from ..board.large_number import LargeNumber
from ..common.bindings import HELP_KEY, MENU_KEY, PLACE_KEYS, QUIT_KEY, key
from ..common.field import Field
from ..common.key_bar import KeyBar
from ..common.rows import Choice
from ..common.styles import stylesheet
from ..common.text import Prose
from .cards import Card


class SetupScreen(ModalScreen[Setup]):
    """Asks for the mode, the board's size and the winning number. Dismisses with None if it is cancelled."""

    CSS_PATH = stylesheet("play")
    TITLE = N_("New game")
    HELP = N_(
        "Choose a card, and press Enter to play. The board size is a number such as 5, or rows by columns "
        "such as 3x4. You win with a tile that is at least the winning number."
    )
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (24, "-tall"), (42, "-huge")]
    BINDINGS = [
        key("left", "next_card(-1)", N_("game"), N_("choose a game"), show=True, display="←→"),
        key("right", "next_card(1)"),
        key("up", "app.focus_previous", N_("size, number"), show=True, display="↑↓"),
        key("down", "app.focus_next"),
        key("enter", "accept", N_("play"), show=True),
        key("escape", "dismiss", N_("back to the board")),
        *PLACE_KEYS,
        MENU_KEY,
        HELP_KEY,
        QUIT_KEY,
    ]

    card: var[Card | None] = var(None, init=False)
    """The chosen card."""

    def __init__(self, store: Store, addons: Sequence[Widget]) -> None:
        """`addons` are shown under the form: on a server, who is online."""
        super().__init__(classes="-with-addons" if addons else "")
        self._store = store
        self._addons = addons
        self._cards = [Card(Mode.TWOS), Card(Mode.CLASSIC), Card(Mode.CORNER)]
        if store.player.permissions.files and folder_board():  # a 2048.txt lies in the current folder
            self._cards.append(Card(mode=None))
        self._size_field = Field("0123456789xX×", id="size")
        self._target_field = Field("0123456789,", id="target")
        self._error = Prose(id="error")

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False), VerticalGroup(id="form"):
            yield LargeNumber(2048, grouped=False)
            yield Prose(_("Slide the tiles, merge equal ones, and make 2048."), id="slogan")
            with HorizontalGroup(id="cards") as cards:
                cards.can_focus = True
                yield from self._cards
            with HorizontalGroup(id="fields"):
                yield HorizontalGroup(Label(_("Board size")), self._size_field)
                yield HorizontalGroup(Label(_("Winning number")), self._target_field)
                with VerticalGroup(classes="choices"):
                    yield Choice(_("Play"), "play", key="enter")
            yield self._error
            yield from self._addons
            if self._store.offers_lessons():
                yield Button(
                    _("New to 2048? Take the first lesson"), compact=True, action="app.open('lesson')"
                )
        yield KeyBar()

    def on_mount(self) -> None:
        """Begin on the card of 2048.txt if there is one, and otherwise on the rules last played."""
        rules = self._store.settings.rules
        last_played = next(card for card in self._cards if card.mode is rules.mode)
        last_played.board_size = (rules.rows, rules.columns)
        self.card = next((card for card in self._cards if not card.mode), last_played)
        self._target_field.value = str(rules.target)
        self.set_focus(self.query_one("#cards"), scroll_visible=False)

    # Choosing a card

    def action_next_card(self, step: int) -> None:
        if self.card:
            self.card = self._cards[(self._cards.index(self.card) + step) % len(self._cards)]

    def on_card_clicked(self, message: Card.Clicked) -> None:
        self.card = message.card

    def watch_card(self, chosen: Card) -> None:
        for card in self._cards:
            card.set_class(card is chosen, "-chosen")
        self._size_field.disabled = not chosen.mode  # a file has its own size
        try:
            rules = chosen.setup().rules
        except SetupError as error:
            self._error.words = str(error)
        else:
            self._error.words = ""
            with self.prevent(Input.Changed):
                self._size_field.value = format_size(rules.rows, rules.columns)

    # The size and the number

    def on_key(self, event: events.Key) -> None:
        """A digit that no field has taken begins the size."""
        if event.key.isdecimal() and not self._size_field.disabled:
            self._size_field.begin_with(event.key)

    @on(Input.Changed)
    def _show_size(self, event: Input.Changed) -> None:
        if event.input.has_focus:
            self._error.words = ""
        if self.card and event.input is self._size_field:
            with suppress(ValueError):  # it is half typed
                self.card.board_size = parse_size(event.value)

    # Starting

    def action_accept(self) -> None:
        """Enter goes on from the size to the number, and otherwise starts the game."""
        if isinstance(self.focused, Button):
            self.focused.press()
        elif self.focused is not self._size_field:
            self.action_play()
        elif self._check(self._size_field, parse_size):
            self.set_focus(self._target_field)

    def action_play(self) -> None:
        size_is_good = self._size_field.disabled or self._check(self._size_field, parse_size)
        if self.card and size_is_good and self._check(self._target_field, parse_target):
            try:
                self.dismiss(self.card.setup(parse_target(self._target_field.value)))
            except SetupError as error:
                self._error.words = str(error)

    def _check(self, field: Field, parse: Callable[[str], object]) -> bool:
        """Whether a field's value can be used. If not, a line under it says why."""
        try:
            parse(field.value)
        except ValueError as error:
            self._error.words = str(error)
            self._error.set_class(field is self._target_field, "-about-target")
            self.set_focus(field)
            return False
        return True
