"""Play for bots: one JSON object for the start, and one for each line of input."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from ..coach.terms import Style
from ..game import Game
from ..game import strings as shared
from .console import LINE_TOO_LONG, QUIT, QuitError, moves_in, read_line, say

_UNKNOWN = "Send up, down, left, right, letters from wasd, undo, redo, hint, why, review, board, new or quit."
# The same rows come up again and again, and encoding each answer whole takes a fifth of a move's time.
_dumps_again = lru_cache(maxsize=4096)(json.dumps)


def play(new_game: Callable[[], Game], style: Style) -> None:
    """Play until `quit` or the end of the input. A win stops nothing."""
    game, line = new_game(), None
    _report(game, {})
    with suppress(QuitError, KeyboardInterrupt):
        while line not in QUIT:
            if (line := read_line()) == "new":
                game = new_game()
            _report(game, {"error": LINE_TOO_LONG} if line is None else _obey(game, line, style))


def _report(game: Game, added: dict[str, object]) -> None:
    state = game.state
    legal = tuple(state.legal_moves)
    grid = ", ".join(map(_dumps_again, state.grid))
    more = f", {json.dumps(added)[1:-1]}" if added else ""
    say(
        f'{{"grid": [{grid}], "score": {state.score}, "moves": {state.moves}, '
        f'"legal": {_dumps_again(legal)}, "won": {_dumps_again(state.won)}, '
        f'"lost": {_dumps_again(not legal)}{more}}}'
    )


def _obey(game: Game, line: str, style: Style) -> dict[str, object]:
    """The keys that the line adds to its answer."""
    if moves := moves_in(line):
        blocked = [direction for direction in moves if not game.move(direction)]
        return {"error": shared.blocked(blocked[0])} if blocked else {}
    match line:
        case "undo":
            return {} if game.undo() else {"error": shared.NOTHING_TO_UNDO}
        case "redo":
            return {} if game.redo() else {"error": shared.NOTHING_TO_REDO}
        case "hint" | "why" | "review":
            return {line: _ask_coach(game, line, style)}
        case "new" | "board" | "score" | "q" | "quit":
            return {}
    return {"error": _UNKNOWN}


def _ask_coach(game: Game, word: str, style: Style) -> object:
    from ..coach import compare, hint, review  # numpy is slow to import, so it waits until it is wanted

    if word == "why":
        return compare.compare(game.state.grid, game.rules, style).as_json()
    if word == "review":
        return review.review(game.timeline.start, game.directions, style=style).as_json()
    advice = hint.hint(game.state.grid, game.rules, style)
    return advice and advice.direction
