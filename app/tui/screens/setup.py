"""Choosing a new game."""

import os
from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, VerticalScroll
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from ...engine import Mode, Rules, RulesError
from ...engine.rules import format_size, parse_size, parse_target
from ...game import Setup, SetupError
from ...game.files import printable
from ...game.launch import Launch
from ...game.setup import FOLDER_BOARD, folder_board
from ..widgets.picker import Picker
from .base import EVERYWHERE, BaseScreen, key

T = TypeVar("T")
DAILY = "daily"
_MODES = {
    Mode.TWOS: "Every new tile is a 2.",
    Mode.CORNER: "Only 2s, from the bottom right.",
    Mode.CLASSIC: "One new tile in ten is a 4.",
    DAILY: "Today's classic game, the same for all.",
}


class SetupScreen(BaseScreen[Launch | None], ModalScreen[Launch | None]):
    AUTO_FOCUS = "Picker"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept"),
        key("escape", "cancel"),
        key("tab,down", "app.focus_next"),
        key("shift+tab,up", "app.focus_previous"),
        *EVERYWHERE,
    ]

    def __init__(self, last: Rules, *, offers_files: bool) -> None:
        super().__init__()
        self._offers_files = offers_files
        self._mode = Picker(list(_MODES), last.mode)
        file = (offers_files and folder_board()) or ""
        self._size_field = _input("size", "" if file else format_size(last.rows, last.columns))
        self._target_field = _input("target", str(last.target))
        self._file_field = _input("file", file)
        self._size_chosen = False

    def compose(self) -> ComposeResult:
        fields: list[tuple[str, str, Widget]] = [
            ("mode", "Mode", self._mode),
            ("size", "Board size", self._size_field),
            ("target", "Winning number", self._target_field),
            ("file", "Board file", self._file_field),
        ]
        with VerticalScroll(classes="dialog", can_focus=False) as dialog:
            dialog.border_title = "New game"
            for name, label, field in fields[: None if self._offers_files else -1]:
                with Container(classes="field"):
                    yield Static(label, classes="label")
                    with Container(classes=f"entry {name}"):
                        yield field
                        yield Static(id=f"{name}-note", classes="note", markup=False)
            with Horizontal(classes="buttons"):
                yield Button("enter Play", id="accept", compact=True)
                yield Button("esc Back", id="cancel", compact=True)

    def on_mount(self) -> None:
        self._explain()

    @on(Picker.Changed)
    def _mode_chosen(self, event: Picker.Changed) -> None:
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

    @on(Button.Pressed, "#cancel")
    def action_cancel(self) -> None:
        self.leave(None)

    @on(Input.Submitted)
    @on(Button.Pressed, "#accept")
    def action_accept(self) -> None:
        if self._mode.value == DAILY:
            self.leave(Launch(daily=True))
            return
        self._explain()
        mode, file = Mode(self._mode.value), self._board_file()
        size = None if file else self._read(self._size_field, lambda text: parse_size(text or str(mode.side)))
        target = self._read(self._target_field, lambda text: parse_target(text or str(Rules().target)))
        setup = self._read(self._file_field, lambda _: Setup.choose(mode, size, target, _not_a_pipe(file)))
        if mistakes := [
            it for it in (self._size_field, self._target_field, self._file_field) if it.has_class("-wrong")
        ]:
            mistakes[0].focus()
        else:
            self.leave(Launch(setup))

    def _board_file(self) -> str | None:
        """Dragging a file into a terminal types its name in quotes."""
        return self._file_field.value.strip().strip("\"'") or None

    def _read(self, field: Input, parse: Callable[[str], T]) -> T | None:
        try:
            return parse(field.value.strip())
        except (RulesError, SetupError) as error:
            field.add_class("-wrong")
            self.query_one(f"#{field.id}-note", Static).add_class("-wrong").update(str(error))
            return None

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
        self.query(".-wrong").remove_class("-wrong")
        for note in self.query(".note").results(Static):
            note.update(notes[str(note.id).removesuffix("-note")])


def _not_a_pipe(file: str | None) -> str | None:
    """Reading a pipe or a device could wait for ever, and the screen with it."""
    if file and os.path.exists(path := os.path.expanduser(file)) and not os.path.isfile(path):
        raise SetupError(f"{printable(file)}: not a file")
    return file


def _input(name: str, value: str) -> Input:
    field = Input(value, id=name, compact=True)
    field.cursor_blink = False  # a blink would be the only thing written while nobody types
    return field
