"""Win and loss. Each takes the panel's place, or the last two lines, and leaves the board in view."""

import textwrap
from enum import StrEnum
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.content import Content
from textual.geometry import Offset, Region
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from ...game import Game, daily, strings
from ..render.digits import figure
from ..render.scores import PANEL_BREAKS
from ..widgets.game_view import GameView, drag_direction, place
from ..widgets.key_bar import KeyBar, KeyHint
from .base import EVERYWHERE, BaseScreen, SecondPress, command, key

_LOWEST_ROW = 22  # of the panel, so that in a tall window the dialog stays near the scores


class Choice(StrEnum):
    KEEP_GOING = "keep_going"
    NEW = "new"
    UNDO = "undo"
    REVIEW = "review"
    GAMES = "games"


class EndingScreen(BaseScreen[Choice], ModalScreen[Choice]):
    """No move key is bound here, so one that is still on its way does nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(command(name, f"choose('{name}')") for name in ("new", "undo", "review", "games", "copy")),
        key("question_mark", "app.help"),
        *EVERYWHERE,
    ]
    HEADLINE: ClassVar[str]

    def __init__(self, game: Game, view: GameView) -> None:
        super().__init__()
        self.game, self._view = game, view
        self._second_press = SecondPress()
        self._words = Static(id="words")
        self._news = ""
        self._mouse_down = Offset()
        self._dragged = False

    @property
    def reason(self) -> str:
        raise NotImplementedError

    def buttons(self) -> list[tuple[str, str, str]]:
        """The name, key and label of each. Enter presses the first."""
        labels = {
            "new": "New game",
            "undo": "Undo",
            "review": "Review",
            "copy": "Copy result",
            "quit": "Quit",
        }
        if not self.game.day:
            del labels["copy"]
        if not self.game.state.moves:
            del labels["undo"], labels["review"]
        return [(name, self.letter(name), label) for name, label in labels.items()]

    def compose(self) -> ComposeResult:
        with Container(id="ending"):
            yield self._words
            with Container(id="choices"):
                for name, _, label in self.buttons():
                    yield Button(label, id=name, compact=True)
        yield KeyBar(
            KeyHint(self.letter("games"), "games", "choose('games')"),
            KeyHint(self.letter("theme"), "theme", "app.next_theme"),
            KeyHint("?", "help", "app.help"),
        )

    def on_mount(self) -> None:
        self.watch(self._view, "arrangement", self._fit)

    def _say(self, news: str) -> None:
        self._news = news
        self._fit()

    def _fit(self) -> None:
        panel = self._view.arrangement and self._view.arrangement.panel
        self.set_class(not panel, "-strip")
        place(self.query_one("#ending"), self._fill_panel(panel) if panel else self._fill_strip())
        width = self.app.size.width
        for name, pressed, label in self.buttons():
            if panel:
                text = f"{pressed:<6}{label}"
            elif width >= 72:
                text = f"{pressed} {label}"
            else:
                text = label.removesuffix(" game").removesuffix(" result")
            button = self.query_one(f"#{name}", Button)
            button.label = Content(text)
            button.display = width >= 48 or name not in ("review", "copy")
            button.refresh(layout=True)  # a new label alone leaves it its old width

    def _fill_panel(self, panel: Region) -> Region:
        """The dialog grows upwards, so its buttons stay put, and covers whole parts of the scores or none."""
        result = f"\n\n{daily.result(self.game)}" if self.game.day else ""
        text = f"{self._news or self.reason}{result}"
        lines = sum(len(textwrap.wrap(line, panel.width - 3)) or 1 for line in text.splitlines())
        bottom = min(panel.height, _LOWEST_ROW)
        top = bottom - lines - len(self.buttons()) - 4  # the headline, a gap and two borders
        if top < PANEL_BREAKS[-1]:
            top = max((row for row in PANEL_BREAKS if row <= top), default=0)
        if top < PANEL_BREAKS[-2] and not result:
            text += f"\nScore {figure(self.game.state.score, panel.width - 9)}"
        self._words.update(Content.assemble((self.HEADLINE, "bold $key"), f"\n{text}"))
        return Region(panel.x - 1, panel.y + top, panel.width + 1, bottom - top)

    def _fill_strip(self) -> Region:
        verdict = Content.assemble((self.HEADLINE, "bold $key"), f" {self.reason}")
        self._words.update(Content(self._news) if self._news else verdict)
        return Region(0, self.app.size.height - 2, self.app.size.width, 2)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._mouse_down = event.screen_offset

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self._dragged = drag_direction(event.screen_offset - self._mouse_down) is not None
        if self._dragged:
            self.query(Button).first().focus()  # so that Enter still does what it did

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if not self._dragged:  # to Textual, a drag along a button is a click
            self.action_choose(event.button.id or "")

    def on_key(self) -> None:
        self._dragged = False
        self._second_press.forget()

    def action_choose(self, name: str) -> None:
        if name != Choice.GAMES and name not in [it for it, _, _ in self.buttons()]:
            return
        if name == "quit":
            self.app.exit()
        elif name == "copy":
            self.app.copy_to_clipboard(daily.result(self.game))
            self._say("Copied. It is also printed when you quit.")
        elif name == Choice.UNDO and not self._second_press.allows(self.game, name):
            self._say(SecondPress.question(self.game, self.letter(name), "to undo"))
        else:
            self.leave(Choice(name))


class WinScreen(EndingScreen):
    HEADLINE = "You won!"

    @property
    def reason(self) -> str:
        return strings.why_won(self.game.state)

    def buttons(self) -> list[tuple[str, str, str]]:
        keep_going = [] if self.game.state.lost else [(Choice.KEEP_GOING.value, "enter", "Keep going")]
        return keep_going + super().buttons()


class LossScreen(EndingScreen):
    HEADLINE = "You lost."

    @property
    def reason(self) -> str:
        return "No move is left."
