"""Win and loss. Each takes the panel's place, or the last two lines, and leaves the board in view."""

from enum import StrEnum
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from ...game import Game, daily, words
from ..art.geometry import Arrangement
from ..widgets.stage import Stage
from .base import EVERYWHERE, GameScreen, SecondPress, command, key

_LOWEST_ROW = 22  # of the panel, so that in a tall window the dialog stays near the scores


class Choice(StrEnum):
    KEEP_GOING = "keep_going"
    NEW = "new"
    UNDO = "undo"
    REVIEW = "review"
    GAMES = "games"


class EndingScreen(GameScreen[Choice], ModalScreen[Choice]):
    """No move key is bound here, so one that is still on its way does nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(command(name, f"choose('{name}')") for name in ("new", "undo", "review", "games", "copy")),
        key("question_mark", "app.help"),
        *EVERYWHERE,
    ]
    HEADLINE: ClassVar[str]

    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__()
        self.game, self._stage = game, stage
        self._second_press = SecondPress()
        self._words = Static(id="words")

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

    def on_mount(self) -> None:
        self.watch(self._stage, "arrangement", self._take_place)

    def _take_place(self, arrangement: Arrangement | None) -> None:
        panel = arrangement and arrangement.panel
        self.set_class(not panel, "-strip")
        width, height = self.app.size
        dialog = self.query_one("#ending").styles
        dialog.width = panel.width + 1 if panel else "100%"
        dialog.offset = (panel.x - 1, min(panel.bottom, panel.y + _LOWEST_ROW) - height) if panel else (0, 0)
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
        self._say()

    def _say(self, news: str = "") -> None:
        game = self.game
        headline = Content.styled(self.HEADLINE, "bold $key")
        if self.has_class("-strip"):
            self._words.update(Content(news) if news else Content.assemble(headline, f" {self.reason}"))
        else:
            result = f"\n\n{daily.result(game)}" if game.day else ""
            self._words.update(Content.assemble(headline, f"\n{news or self.reason}", result))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_choose(event.button.id or "")

    def on_key(self) -> None:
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
        return words.why_won(self.game.state)

    def buttons(self) -> list[tuple[str, str, str]]:
        keep_going = [] if self.game.state.lost else [(Choice.KEEP_GOING.value, "enter", "Keep going")]
        return keep_going + super().buttons()


class LossScreen(EndingScreen):
    HEADLINE = "You lost."

    @property
    def reason(self) -> str:
        return "No move is left."
