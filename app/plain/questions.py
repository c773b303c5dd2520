"""Setup, as two questions."""

from collections.abc import Callable
from typing import TypeVar

from ..engine import Rules, RulesError
from ..engine.rules import format_size, parse_size, parse_target
from ..game import Setup
from ..game.setup import folder_board
from ..language import _
from .console import read_command, say

T = TypeVar("T")


def ask_setup(last: Rules) -> Setup:
    """Ask for the size and the winning number. Enter alone takes the last setup's answer."""
    board_file = folder_board()
    if board_file:
        Setup.choose(board_file=board_file)  # refuse a bad file before asking anything
        size = None
    else:
        size = _ask(_("Board size"), format_size(last.rows, last.columns), parse_size)
    target = _ask(_("Winning number"), str(last.target), parse_target)
    return Setup.choose(last.mode, size, target, board_file)


def _ask(question: str, default: str, parse: Callable[[str], T]) -> T:
    while True:
        say(f"{question} [{default}]: ", end="")
        try:
            return parse(read_command() or default)
        except RulesError as error:
            say(str(error))
