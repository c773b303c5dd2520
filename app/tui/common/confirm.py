"""Asking before something that cannot be taken back."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import VerticalGroup, VerticalScroll
from textual.dom import DOMNode
from textual.screen import ModalScreen

from ...game import Game
from ...language import N_, _
from ...storage import Store
from .bindings import key
from .key_bar import KeyBar
from .rows import Choice
from .text import Prose


class ConfirmScreen(ModalScreen[bool]):
    """Asks one question. Enter answers yes, and Escape no."""

    BINDINGS = [
        key("enter", "dismiss(True)", N_("yes")),
        key("escape", "dismiss(False)", N_("no")),
    ]

    def __init__(self, question: str, yes: str) -> None:
        """`yes` says what will happen, such as "Delete it"."""
        super().__init__(classes="dialog -small")
        self._question = question
        self._yes = yes

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="box"):
            yield Prose(self._question)
            with VerticalGroup(classes="choices"):
                yield Choice(self._yes, "dismiss(True)")
                yield Choice(_("Cancel"), "dismiss(False)")
        yield KeyBar()  # it is empty, and covers the keys of the screen behind


Answer = Callable[[], object]


def confirm(node: DOMNode, question: str, yes: str, then: Answer, otherwise: Answer = lambda: None) -> None:
    """Ask a question, and call `then` if the answer is yes."""

    def answered(agreed: bool | None) -> None:
        if agreed:
            then()
        else:
            otherwise()

    node.app.push_screen(ConfirmScreen(question, yes), answered)


def confirm_help(node: DOMNode, store: Store, game: Game, then: Answer) -> None:
    """Call `then` at once or, where help would end a result that others see, once the player agrees."""
    if not store.asks_before_help(game):
        then()
        return
    if game.day:
        question = _("With help, the rest of this game will not count for the daily.")
    else:
        question = _("With help, the rest of this game will not count on the leaderboard.")
    confirm(node, question, _("Use help anyway"), then)
