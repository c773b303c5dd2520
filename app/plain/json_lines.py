"""Play for bots: one JSON object for the start, and one for each line of input. It is always English."""

import json
from contextlib import suppress
from dataclasses import replace

from ..coach.terms import Style
from ..engine import Direction
from ..game import Setup, SetupError
from ..game import strings as shared
from .console import QUIT_WORDS, LongLineError, QuitError, moves_in, read_line, say
from .seeds import parse_seed

Keys = dict[str, object]
"""What a line of input adds to its answer."""

_REMINDER = (
    "Send up, down, left, right, letters from wasd, undo, redo, hint, hint quick, plan, why, review, "
    "export, board, new, new 7 or quit."
)


def play(setup: Setup, style: Style) -> None:
    """Play until `quit` or the end of the input. A win stops nothing."""
    with suppress(QuitError, KeyboardInterrupt):
        JsonGame(setup, style).run()


class JsonGame:
    """A bot's games, from the first line of input to the last."""

    def __init__(self, setup: Setup, style: Style) -> None:
        self.setup = setup
        self.style = style
        self.game = setup.start()

    def run(self) -> None:
        self.answer({"seed": self.game.seed})
        while True:
            try:
                line = read_line()
            except LongLineError as error:
                self.answer({"error": str(error)})
                continue
            self.answer(self.obey(line))
            if line in QUIT_WORDS:
                return

    def answer(self, added: Keys) -> None:
        state = self.game.state
        legal = state.legal_moves
        position = {
            "grid": state.grid,
            "score": state.score,
            "moves": state.moves,
            "legal": legal,
            "won": state.won,
            "lost": not legal,
        }
        say(json.dumps(position | added))

    def obey(self, line: str) -> Keys:
        moves = moves_in(line)
        if moves:
            return self.move(moves)
        match line.split(maxsplit=1):
            case ["undo"]:
                return self.undo()
            case ["redo"]:
                return self.redo()
            case ["new"]:
                return self.restart(self.setup)
            case ["new", seed]:
                return self.restart_with_seed(seed)
            case ["export"]:
                return {"record": json.loads(self.game.record.to_json())}
            case ["hint"]:
                return self.hint(quick=False)
            case ["hint", "quick"]:
                return self.hint(quick=True)
            case ["why"]:
                return self.compare()
            case ["review"]:
                return self.review()
            case ["board" | "score" | "q" | "quit"]:
                return {}
        return {"error": _REMINDER}

    def move(self, directions: list[Direction]) -> Keys:
        added: Keys = {}
        for direction in directions:
            if not self.game.move(direction):
                added.setdefault("error", shared.blocked(direction))
        return added

    def undo(self) -> Keys:
        if self.game.undo():
            return {}
        return {"error": shared.NOTHING_TO_UNDO}

    def redo(self) -> Keys:
        if self.game.redo():
            return {}
        return {"error": shared.NOTHING_TO_REDO}

    def restart(self, setup: Setup) -> Keys:
        self.game = setup.start()
        return {"seed": self.game.seed}

    def restart_with_seed(self, text: str) -> Keys:
        try:
            seed = parse_seed(text)
        except SetupError as error:
            return {"error": str(error)}
        return self.restart(replace(self.setup, seed=seed))

    # The coach needs numpy, which is slow to import, so each word imports its part when it is first used.

    def hint(self, *, quick: bool) -> Keys:
        from ..coach.hint import hint, quick_move

        if quick:
            return {"hint": quick_move(self.game.state.grid, self.game.rules, self.style)}
        advice = hint(self.game.state.grid, self.game.rules, self.style)
        return {"hint": advice and advice.direction}

    def compare(self) -> Keys:
        from ..coach.compare import compare

        comparison = compare(self.game.state.grid, self.game.rules, self.style)
        return {"why": comparison.as_json()}

    def review(self) -> Keys:
        from ..coach.review import review

        found = review(self.game.timeline.start, self.game.directions, style=self.style)
        return {"review": found.as_json()}
