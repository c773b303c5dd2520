"""Choosing a new game."""

import os
from collections.abc import Sequence

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, Static

from ...engine import Mode
from ...engine.rules import format_size, parse_size, parse_target
from ...game import Setup, SetupError
from ...game.files import dropped_path, printable
from ...game.launch import Launch
from ...game.setup import FOLDER_BOARD, folder_board
from ...storage import Store
from .. import messages
from ..bindings import key
from ..widgets.field import Field
from ..widgets.key_bar import KeyBar
from ..widgets.picker import Picker
from .base import Dialog, stylesheet

DAILY = "daily"
_MODES = {
    Mode.TWOS: "Every new tile is a 2.",
    Mode.CORNER: "Only 2s, from the bottom right.",
    Mode.CLASSIC: "One new tile in ten is a 4.",
    DAILY: "Today's classic game, the same for all.",
}


class SetupScreen(Dialog[None]):
    """A form for the rules. Enter alone plays the last ones again."""

    CSS_PATH = stylesheet("setup")
    HELP = "Left and right choose the mode, and typing a number sets the board's size."
    AUTO_FOCUS = "Picker"
    BINDINGS = [
        key("enter", "accept", "play"),
        key("tab,down", "app.focus_next", "next field", show=False),
        key("shift+tab,up", "app.focus_previous", "field before", show=False),
    ]

    def __init__(self, store: Store, greeting: Sequence[str] = ()) -> None:
        super().__init__()
        last, permissions, self._greeting = store.settings.rules, store.player.permissions, greeting
        self._offers_files = permissions.files
        self._mode = Picker(list(_MODES), last.mode)
        file = (permissions.files and folder_board()) or ""
        self._size_field = Field("size", "" if file else format_size(last.rows, last.columns), parse_size)
        self._target_field = Field("target", str(last.target), parse_target)
        self._file_field = Field("file", file, lambda text: Setup.choose(board_file=_board_file(text)))
        self._size_chosen = self._mode_touched = False

    def compose(self) -> ComposeResult:
        fields: list[tuple[str, str, Widget]] = [
            ("mode", "Mode", self._mode),
            ("size", "Board size", self._size_field),
            ("target", "Winning number", self._target_field),
            ("file", "Board file", self._file_field),
        ]
        with VerticalScroll(classes="dialog", can_focus=False) as dialog:
            dialog.border_title = "New game"
            if self._greeting:
                yield Static(" ".join(self._greeting) + "\n", markup=False)
            for name, label, field in fields[: None if self._offers_files else -1]:
                with Container(classes="field"):
                    yield Static(label, classes="label")
                    with Container(classes=f"entry {name}"):
                        yield field
                        yield Static(id=f"{name}-note", classes="note", markup=False)
            yield KeyBar()

    def on_mount(self) -> None:
        self._explain()

    def on_key(self, event: events.Key) -> None:
        """A digit typed before Tab begins the size."""
        if event.key.isdecimal() and self._mode.has_focus and self._mode.value != DAILY:
            self.set_focus(self._size_field)
            self._size_field.post_message(events.Key(event.key, event.character))

    @on(Picker.Changed)
    def _mode_chosen(self, event: Picker.Changed) -> None:
        self._mode_touched = True
        for row in self.query(".field")[1:]:
            row.visible = event.value != DAILY
        with self.prevent(Input.Changed):
            if event.value != Mode.CORNER and self._file_field.value == FOLDER_BOARD:
                self._file_field.value = ""
            if event.value != DAILY and not (self._size_chosen or self._file_field.value):
                self._size_field.value = str(Mode(event.value).side)
        self._explain()

    @on(Input.Changed)
    def _typed(self, event: Input.Changed) -> None:
        if event.input is self._size_field and self._size_field.has_focus:
            self._size_chosen = True
            self._file_field.value = ""
        if event.input.has_focus:
            self._explain()

    def action_accept(self) -> None:
        if self._mode.value == DAILY:
            self.post_message(messages.Play(Launch(daily=True)))
            return
        size, target, file = (it.value for it in (self._size_field, self._target_field, self._file_field))
        fields = [self._file_field if file else self._size_field, self._target_field]
        if wrong := [field for field in fields if not self._check(field)]:
            wrong[0].focus()
            return
        setup = Setup.choose(
            Mode(self._mode.value) if self._mode_touched or not file else None,
            parse_size(size) if size and not file else None,
            parse_target(target) if target else None,
            _board_file(file) if file else None,
        )
        self.post_message(messages.Play(Launch(setup)))

    def _check(self, field: Field) -> bool:
        result = field.validate(field.value)
        if result and not result.is_valid:
            note = self.query_one(f"#{field.id}-note", Static)
            note.add_class("-wrong").update(result.failure_descriptions[0])
        return field.is_valid

    def _explain(self) -> None:
        """Beside each field, what it is for, in place of any mistake."""
        notes = {
            "mode": _MODES[self._mode.value],
            "size": "The board file sets the size."
            if self._file_field.value
            else "5, or rows by columns: 3x4",
            "target": "You can keep going after it.",
            "file": "Optional: rows of numbers.",
        }
        for note in self.query(".note").results(Static):
            note.remove_class("-wrong").update(notes[str(note.id).removesuffix("-note")])


def _board_file(text: str) -> str:
    """Reading a pipe or a device could wait for ever, and the screen with it."""
    file = text.strip()
    if os.path.exists(path := dropped_path(file)) and not os.path.isfile(path):
        raise SetupError(f"{printable(file)}: not a file")
    return file
