"""Choosing a new game."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, VerticalScroll
from textual.reactive import var
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from ...engine import Mode, State
from ...engine.rules import format_size, parse_size, parse_target
from ...game import Setup, SetupError, strings
from ...game.files import dropped_path, printable
from ...game.setup import FOLDER_BOARD, folder_board
from ...language import N_, _, join_sentences
from ...storage import Store
from .. import messages
from ..board.thumbnail import Thumbnail
from ..common.bindings import command, key
from ..common.field import Field, Question, is_a_save
from ..common.key_bar import KeyBar
from ..common.names import rules_name
from ..common.panel import Panel
from ..common.picker import Picker
from ..common.prose import Prose
from ..common.screens import BaseScreen, stylesheet
from ..keys import Keys
from .logo import Logo

if TYPE_CHECKING:
    from ...club import ClubView

_MODE_NOTES = {
    Mode.TWOS: N_("5×5 with only 2s: much easier than Classic, the web game."),
    Mode.CORNER: N_("4×4 with only 2s, starting from the bottom right."),
    Mode.CLASSIC: N_("The web game: 4×4, and one new tile in ten is a 4."),
}
_EXAMPLE_SEED = 7  # the picture shows how such a game begins, and not the game to come


class SetupScreen(BaseScreen[None], ModalScreen[None]):
    """A form for the rules, beside a picture of their board. Enter alone plays the last ones again."""

    CSS_PATH = [stylesheet("forms"), stylesheet("play")]
    HELP = N_(
        "Left and right choose the mode, and typing a number sets the board's size. "
        "The last field starts the game from a position of your own."
    )
    VERTICAL_BREAKPOINTS = [(0, "-short"), (23, "-tall"), (28, "-taller")]
    BINDINGS = [
        key("enter", "accept", N_("play"), show=True),
        key("up,shift+tab", "focus_field(-1)", N_("choose"), N_("the field before, or the next"), show=True),
        key("down,tab", "focus_field(1)"),
        command("quit", "app.quit", N_("quit"), show=True),
    ]

    chosen: var[Setup | None] = var(None, init=False)
    """The last choice that made sense."""

    def __init__(self, store: Store, greeting: Sequence[str] = ()) -> None:
        super().__init__(classes="-greets" if greeting else "")
        self._store = store
        self._greeting = greeting
        self._files = store.player.permissions.files
        self._size_chosen = False
        self._mode_chosen = False
        self._pasted = ""  # the text for which the last field shows a stand-in

        last = store.settings.rules
        file = (self._files and folder_board()) or ""
        size = "" if file else format_size(last.rows, last.columns)
        self._mode = Picker({mode: strings.mode_name(mode) for mode in Mode}, last.mode)
        self._size_field = Field("size", size, parse_size)
        self._target_field = Field("target", str(last.target), parse_target)
        self._file_field = Field("file", file, lambda text: self._setup(file=text))
        self._mode_question = Question(_("Mode"), self._mode)
        self._size_question = Question(_("Board size"), self._size_field, classes="-inline")
        self._target_question = Question(_("Winning number"), self._target_field, classes="-inline")
        file_label = _("Board file") if self._files else _("Board code")
        self._file_question = Question(file_label, self._file_field, classes="-optional")
        self._logo = Panel(id="logo")
        self._logo.show([Logo()])
        self._picture = Thumbnail()
        self._caption = Static(id="caption", markup=False)

    def compose(self) -> ComposeResult:
        if self._greeting:
            yield Prose(join_sentences(*self._greeting), id="greeting")
        with Horizontal():
            with Container(id="preview"):
                yield self._picture
                yield self._caption
            with VerticalScroll(id="form", classes="dialog", can_focus=False) as form:
                form.border_title = _("New game")
                yield self._logo
                yield self._mode_question
                yield self._size_question
                yield self._target_question
                yield self._file_question
                if self._store.offers_lessons():
                    menu_key = Keys(self._store.settings.keys).commands["menu"]
                    offer = _("New to 2048? Press {key} for the menu, and choose Learn.")
                    yield Prose(offer.format(key=menu_key), id="lessons")
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_focus(self._mode, scroll_visible=False)  # scrolling now would come before the first layout
        self.redraw()

    def watch_club_view(self, old: ClubView | None, new: ClubView) -> None:
        if old and old.banned != new.banned:  # the greeting may name a banned player
            self.query("#greeting").remove()

    def action_focus_field(self, step: int) -> None:
        if step > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def on_descendant_focus(self) -> None:
        self.query("#lessons").set(visible=self._mode.has_focus)  # in a field, its key would be typed
        # Translators: in an empty field; at most 30 columns.
        self._file_field.placeholder = "" if self._file_field.has_focus else _("Or a board of your own…")

    def on_key(self, event: events.Key) -> None:
        """A digit typed before Tab begins the size."""
        if event.key.isdecimal() and self._mode.has_focus:
            self.set_focus(self._size_field)
            self._size_field.post_message(events.Key(event.key, event.character))

    def on_paste(self, event: events.Paste) -> None:
        """Take a save that is pasted anywhere; or, outside any field, a code or a file that is dropped."""
        if is_a_save(event.text):
            self._pasted = event.text
            with self.prevent(Input.Changed):
                self._file_field.value = _("(pasted)")
        elif self._mode.has_focus:
            self._file_field.value = event.text.strip()
        else:
            return
        self.set_focus(self._file_field)
        self.redraw()

    @on(Picker.Changed)
    def _choose_mode(self, event: Picker.Changed) -> None:
        self._mode_chosen = True
        with self.prevent(Input.Changed):
            if event.value != Mode.CORNER and self._file_field.value == FOLDER_BOARD:
                self._file_field.value = ""
            if not (self._size_chosen or self._file_field.value):
                self._size_field.value = str(Mode(event.value).side)
        self.redraw()

    @on(Input.Changed)
    def _typed(self, event: Input.Changed) -> None:
        if event.input is self._file_field:
            self._pasted = ""
        if event.input is self._size_field and self._size_field.has_focus:
            self._size_chosen = True
            self._file_field.value = ""
        if event.input.has_focus:
            self.redraw()

    def redraw(self) -> None:
        """Draw the choice, and say under each field what it is for, in place of any mistake."""
        with suppress(ValueError):  # half typed, so the picture stays as it is
            self.chosen = self._choice()
        has_file = bool(self._file_field.value)
        self._mode_question.explain(_(_MODE_NOTES[Mode(self._mode.value)]))
        self._size_question.explain(
            _("The board below sets the size.") if has_file else _("5, or rows by columns: 3x4")
        )
        self._target_question.explain(_("You can keep going after it."))
        self._file_question.explain(
            _("A file, code or pasted save.") if self._files else _("A hex code or a pasted save.")
        )
        self._file_question.set_class(has_file, "-filled")

    def watch_chosen(self, setup: Setup) -> None:
        self._picture.grid = State.start(setup.rules, _EXAMPLE_SEED, setup.board).grid
        self._caption.update(rules_name(setup.rules))
        if setup.board:  # it may bring its own mode, and it sets the size
            with self.prevent(Picker.Changed, Input.Changed):
                self._mode.value = setup.rules.mode
                self._size_field.value = ""

    def _choice(self) -> Setup:
        return self._setup(self._size_field.value, self._target_field.value, self._file_field.value)

    def _setup(self, size: str = "", target: str = "", file: str = "") -> Setup:
        """A position from another program has its own mode, unless the player has chosen one."""
        file = file.strip()
        tile = parse_target(target) if target else None
        mode = Mode(self._mode.value) if self._mode_chosen or not file else None
        if self._pasted and file:
            return Setup.from_text(self._pasted, mode, tile)
        if file and self._files and _is_special(dropped_path(file)):
            raise SetupError(_("{name} is not a file.").format(name=printable(file)))
        sides = parse_size(size) if size and not file else None
        return Setup.choose(mode, sides, tile, file or None, files=self._files)

    def action_accept(self) -> None:
        board_question = self._file_question if self._file_field.value.strip() else self._size_question
        wrong = [question for question in (board_question, self._target_question) if not question.check()]
        if wrong:
            wrong[0].answer.focus()
        else:
            self.post_message(messages.Play(self._choice()))


def _is_special(path: str) -> bool:
    """Whether a path names something like a pipe, reading which could wait for ever."""
    return os.path.exists(path) and not os.path.isfile(path)
