"""Play for bots: one JSON object for the start, and one for each line of input. It is always English."""

import json
from contextlib import suppress
from dataclasses import replace

from ..coach import best_move
from ..coach.loading import CoachMissingError, load_coach
from ..coach.terms import Style
from ..coach.tutor import Tutor, find_objections
from ..engine import Direction, RulesError
from ..engine.rules import parse_seed
from ..game import Setup, strings
from .console import QUIT_WORDS, LongLineError, QuitError, moves_in, read_line, say

Keys = dict[str, object]
"""What a line of input adds to its answer."""

_REMINDER = (
    "Send up, down, left, right, letters from wasd, undo, redo, hint, hint quick, plan, why, review, "
    "tutor on, tutor off, export, board, new, new 7 or quit."
)


def play(setup: Setup, style: Style, *, tutor: bool) -> None:
    """Play until `quit` or the end of the input. A win stops nothing."""
    if tutor:
        load_coach()
    with suppress(QuitError, KeyboardInterrupt):
        JsonGame(setup, style, tutor=tutor).run()


class JsonGame:
    """A bot's games, from the first line of input to the last."""

    def __init__(self, setup: Setup, style: Style, *, tutor: bool) -> None:
        self.setup = setup
        self.style = style
        self.tutor = Tutor() if tutor else None

    def run(self) -> None:
        self.answer(self.restart(self.setup))
        line = None
        while line not in QUIT_WORDS:
            try:
                line = read_line()
                added = self.obey(line)
            except (CoachMissingError, LongLineError, RulesError) as error:
                added = {"error": str(error)}
            self.answer(added)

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
                return self.restart(replace(self.setup, seed=parse_seed(seed)))
            case ["export"]:
                return {"record": json.loads(self.game.record.to_json())}
            case ["hint"]:
                return self.hint(quick=False)
            case ["hint", "quick"]:
                return self.hint(quick=True)
            case ["plan"]:
                return self.plan()
            case ["tutor", "on" | "off" as switch]:
                return self.switch_tutor(on=switch == "on")
            case ["why"]:
                return self.compare()
            case ["review"]:
                return self.review()
            case ["board" | "score" | "q" | "quit"]:
                return {}
        return {"error": _REMINDER}

    def move(self, directions: list[Direction]) -> Keys:
        """Make a line's moves, as far as one that the tutor holds back. A blocked move is passed over."""
        added: Keys = {}
        for direction in directions:
            state = self.game.state
            objection = self.tutor and self.tutor.check(state, direction, find_objections(state, self.style))
            if objection:
                return added | {"tutor": objection.as_json()}
            if not self.game.move(direction):
                added.setdefault("error", strings.blocked(direction))
        return added

    def undo(self) -> Keys:
        if self.game.undo():
            return {}
        return {"error": strings.NOTHING_TO_UNDO}

    def redo(self) -> Keys:
        if self.game.redo():
            return {}
        return {"error": strings.NOTHING_TO_REDO}

    def restart(self, setup: Setup) -> Keys:
        self.game = setup.start()
        self.game.keep_going()
        self.tutor = self.tutor and Tutor()
        return {"seed": self.game.seed}

    def hint(self, *, quick: bool) -> Keys:
        return {"hint": best_move(self.game.state.grid, self.game.rules, self.style, quick=quick)}

    def switch_tutor(self, *, on: bool) -> Keys:
        if on:
            load_coach()
        self.tutor = Tutor() if on else None
        return {}

    # The coach needs numpy, which is slow to import, so each word imports its part when it is first used.

    def plan(self) -> Keys:
        load_coach()
        from ..coach.hint import hint

        advice = hint(self.game.state.grid, self.game.rules, self.style)
        if advice is None:
            return {"hint": None, "also": [], "plan": None}
        plan = advice.plan.as_json() if advice.plan else None
        return {"hint": advice.direction, "also": advice.also, "plan": plan}

    def compare(self) -> Keys:
        load_coach()
        from ..coach.compare import compare

        comparison = compare(self.game.state.grid, self.game.rules, self.style)
        return {"why": comparison.as_json()}

    def review(self) -> Keys:
        load_coach()
        from ..coach.review import review

        found = review(self.game.timeline.start, self.game.directions, self.style)
        return {"review": found.as_json()}
