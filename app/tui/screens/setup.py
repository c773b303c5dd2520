"""Choosing a new game."""

import os
from collections.abc import Sequence
from contextlib import suppress

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Input, Static

from ...engine import Mode, State
from ...engine.rules import format_size, parse_size, parse_target
from ...game import Setup, SetupError, daily, strings
from ...game.files import dropped_path, printable
from ...game.launch import Daily
from ...game.setup import FOLDER_BOARD, folder_board
from ...storage import Store
from .. import messages
from ..bindings import key
from ..keys import Keys
from ..names import rules_name
from ..widgets.board_picture import BoardPicture
from ..widgets.field import Field, Question, is_a_save
from ..widgets.key_bar import KeyBar
from ..widgets.logo import Logo
from ..widgets.picker import Picker
from .base import Dialog, stylesheet

DAILY = "daily"
_MODES = {
    Mode.TWOS: "Every new tile is a 2.",
    Mode.CORNER: "Only 2s, from the bottom right.",
    Mode.CLASSIC: "One new tile in ten is a 4.",
    DAILY: "Today's classic game, the same for all.",
}
SIZE_NOTE, SIZE_FROM_BOARD = "5, or rows by columns: 3x4", "The board below sets the size."
TARGET_NOTE = "You can keep going after it."
FILE_WORDS = ("Board file", "Tab here for a file or a code", "A file, code or pasted save.")
CODE_WORDS = ("Board code", "Tab here for a board's code", "A hex code or a pasted save.")
PASTED = "(pasted)"
LESSONS = "New to 2048? Press [b $key]$letter[/] for ten minutes of lessons."

_EXAMPLE_SEED = 7  # the picture shows how such a game begins, and not the game to come


class SetupScreen(Dialog[None]):
    """A form for the rules, beside a picture of their board. Enter alone plays the last ones again."""

    CSS_PATH = stylesheet("setup")
    HELP = (
        "Left and right choose the mode, and typing a number sets the board's size. "
        "The last field starts the game from a position of your own."
    )
    VERTICAL_BREAKPOINTS = [(0, "-short"), (23, "-tall"), (28, "-taller")]
    AUTO_FOCUS = ""  # it would scroll a short window's form before the first layout
    BINDINGS = [
        key("enter", "accept", "play"),
        key("down,tab", "app.focus_next", "next field"),
        key("up,shift+tab", "app.focus_previous", "field before", show=False),
        key("games", "app.games", "games", "games, scores, progress"),
        key("online", "app.online", "club", "who is online, and races"),
        key("learn", "app.learn", "lessons", show=False),
    ]

    chosen: var[Setup | None] = var(None, init=False)
    """The last choice that made sense."""

    def __init__(self, store: Store, greeting: Sequence[str] = ()) -> None:
        super().__init__(classes="-greets" if greeting else "")
        self._store, self._greeting, self._files = store, greeting, store.player.permissions.files
        last, file = store.settings.rules, (self._files and folder_board()) or ""
        label, self._invitation, self._file_note = FILE_WORDS if self._files else CODE_WORDS
        self._mode = Picker(list(_MODES), last.mode)
        self._size_field = Field("size", "" if file else format_size(last.rows, last.columns), parse_size)
        self._target_field = Field("target", str(last.target), parse_target)
        self._file_field = Field("file", file, lambda text: self._setup(file=text))
        self._file_field.placeholder = self._invitation
        self._questions = [
            Question("Mode", self._mode),
            Question("Board size", self._size_field, classes="-inline"),
            Question("Winning number", self._target_field, classes="-inline"),
            Question(label, self._file_field, classes="-optional"),
        ]
        self._picture, self._caption = BoardPicture(), Static(id="caption", markup=False)
        self._size_chosen = self._mode_touched = False
        self._pasted = ""  # the text for which the last field shows `PASTED`

    def compose(self) -> ComposeResult:
        if self._greeting:
            yield Static(" ".join(self._greeting), id="greeting", markup=False)
        with Horizontal():
            with Container(id="preview"):
                yield self._picture.data_bind(SetupScreen.appearance)
                yield self._caption
            with VerticalScroll(id="form", classes="dialog", can_focus=False) as form:
                form.border_title = "New game"
                yield Logo().data_bind(SetupScreen.appearance)
                yield from self._questions
                if self._offer_lessons():
                    letter = Keys(self._store.settings.keys).commands["learn"]
                    yield Static(Content.from_markup(LESSONS, letter=letter), id="lessons")
        yield KeyBar()

    def _offer_lessons(self) -> bool:
        """Once, and only to a player who has never made a move."""
        store = self._store
        if store.settings.lessons_offered or store.settings.lessons_done or store.game_count():
            return False
        self.call_after_refresh(store.remember, lessons_offered=True)
        return True

    def on_mount(self) -> None:
        self.set_focus(self._mode, scroll_visible=False)
        self._update()

    def on_descendant_focus(self) -> None:
        self._file_field.placeholder = "" if self._file_field.has_focus else self._invitation

    def on_key(self, event: events.Key) -> None:
        """A digit typed before Tab begins the size."""
        if event.key.isdecimal() and self._mode.has_focus and self._mode.value != DAILY:
            self.set_focus(self._size_field)
            self._size_field.post_message(events.Key(event.key, event.character))

    def on_paste(self, event: events.Paste) -> None:
        """A save that is pasted anywhere; or, outside any field, a code or a file that is dropped."""
        if self._mode.value != DAILY and (self._mode.has_focus or is_a_save(event.text)):
            self._pasted = event.text if is_a_save(event.text) else ""
            self.set_focus(self._file_field)
            self._file_field.value = PASTED if self._pasted else event.text.strip()
            self._update()

    @on(Picker.Changed)
    def _mode_chosen(self, event: Picker.Changed) -> None:
        self._mode_touched = True
        for question in self._questions[1:]:
            question.visible = event.value != DAILY
        with self.prevent(Input.Changed):
            if event.value != Mode.CORNER and self._file_field.value == FOLDER_BOARD:
                self._file_field.value = ""
            if event.value != DAILY and not (self._size_chosen or self._file_field.value):
                self._size_field.value = str(Mode(event.value).side)
        self._update()

    @on(Input.Changed)
    def _typed(self, event: Input.Changed) -> None:
        if event.input is self._size_field and self._size_field.has_focus:
            self._size_chosen = True
            self._file_field.value = ""
        if event.input.has_focus:
            self._update()

    def _update(self) -> None:
        """Draw the choice, and say under each field what it is for, in place of any mistake."""
        with suppress(ValueError):  # half typed, so the picture stays as it is
            self.chosen = self._choice()
        mode, size, target, file = self._questions
        repeats = self._mode.value == DAILY and self._store.daily_repeats(daily.today())
        mode.explain(strings.DAILY_REPEAT if repeats else _MODES[self._mode.value], warns=repeats)
        size.explain(SIZE_FROM_BOARD if self._file_field.value else SIZE_NOTE)
        target.explain(TARGET_NOTE)
        file.explain(self._file_note)
        file.set_class(bool(self._file_field.value), "-filled")

    def watch_chosen(self, setup: Setup) -> None:
        self._picture.grid = State.start(setup.rules, _EXAMPLE_SEED, setup.board).grid
        self._caption.update(rules_name(setup.rules))
        if setup.board:  # it may bring its own mode, and it sets the size
            with self.prevent(Picker.Changed, Input.Changed):
                self._mode.value, self._size_field.value = setup.rules.mode, ""

    def _choice(self) -> Setup:
        if self._mode.value == DAILY:
            return Setup(daily.RULES)
        return self._setup(self._size_field.value, self._target_field.value, self._file_field.value)

    def _setup(self, size: str = "", target: str = "", file: str = "") -> Setup:
        """A position from another program has its own mode, unless the player has chosen one."""
        file, tile = file.strip(), parse_target(target) if target else None
        mode = Mode(self._mode.value) if self._mode_touched or not file else None
        if file == PASTED and self._pasted:
            return Setup.from_text(self._pasted, mode, tile)
        if file and self._files and os.path.exists(path := dropped_path(file)) and not os.path.isfile(path):
            raise SetupError(f"{printable(file)}: not a file")  # reading a pipe could wait for ever
        sides = parse_size(size) if size and not file else None
        return Setup.choose(mode, sides, tile, file or None, files=self._files)

    def action_accept(self) -> None:
        _, size, target, file = self._questions
        asked = [file if self._file_field.value.strip() else size, target]
        if self._mode.value == DAILY:
            self.post_message(messages.Play(Daily()))
        elif wrong := [question for question in asked if not question.check()]:
            wrong[0].answer.focus()
        else:
            self.post_message(messages.Play(self._choice()))
