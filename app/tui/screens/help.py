"""The game in a few lines, and its keys."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from ..render.digits import figure
from .base import EVERYWHERE, BaseScreen, key


class HelpScreen(BaseScreen[None], ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [key("escape,enter,question_mark", "close"), *EVERYWHERE]

    def __init__(self, target: int) -> None:
        super().__init__()
        self._target = target

    def compose(self) -> ComposeResult:
        letter, kept = self.letter, self.game_app.store.keeps_games
        keys = [
            (
                ", ".join(["arrows", *self.game_app.keys.letter_sets]).replace("khjl", "hjkl"),
                "move, or drag the mouse",
            ),
            (f"{letter('undo')}, {letter('redo')}", "undo, redo"),
            ("space", "hint"),
            (letter("autoplay"), "autoplay; + and - set its speed"),
            (letter("review"), "review your costliest moves"),
            (letter("new"), "new game; this one is kept" if kept else "new game"),
            (letter("games"), "games, scores and replays"),
            (letter("theme"), "next theme"),
            (f"{letter('quit')}, ctrl+c", "quit; every move is already saved" if kept else "quit"),
        ]
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title = "How to play"
            yield Static(
                "Each move slides all the tiles one way, and adds a new one. Two equal tiles that meet merge "
                f"into their sum, which you score. Make a tile of {figure(self._target, 20)} or more to win; "
                "run out of moves and you lose.\n"
            )
            column = 20 if self.app.size.width >= 56 else 0
            lines = (Content.assemble((f"{it} ".ljust(column), "bold $key"), does) for it, does in keys)
            yield Static(Content("\n").join(lines))
            yield Static("\nAfter undo or the coach, a game is ranked apart.", classes="note")
            with Horizontal(classes="buttons"):
                yield Button("esc Close", compact=True)

    def on_button_pressed(self) -> None:
        self.leave()

    def action_close(self) -> None:
        self.leave()
