"""The words that ask the coach: hint, why, analyse, review, style and tutor.

The coach needs numpy, which is slow to import, so each word imports its part when it is first used.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..coach.loading import CoachMissingError, load_coach
from ..coach.terms import Style
from ..coach.tutor import Tutor, find_objections
from ..engine import Direction, Grid, Mode, Rules, State
from ..game import Game, Setup, SetupError
from ..language import _, join_sentences
from ..learning.course import next_step
from ..learning.reviews import keep_review
from ..storage import Store
from . import coaching
from .console import notify
from .narration import Narrator

if TYPE_CHECKING:
    from ..coach.hint import Hint


class CoachWords:
    """The coach of one player, in the style that the player has chosen."""

    def __init__(self, store: Store, narrator: Narrator) -> None:
        self.store = store
        self.narrator = narrator
        self._is_missing = False
        self._tutor = Tutor()
        self._tutored: Game | None = None  # the game that the tutor remembers
        self._last_hint: Hint | None = None
        self._hinted: State | None = None  # where that hint's next move is to be played

    @property
    def style(self) -> Style:
        return Style(self.store.settings.style)

    def answer(self, line: str, game: Game) -> str | None:
        """The coach's answer, or None if the line is not for the coach. Raises `CoachMissingError`."""
        match line.split(maxsplit=1):
            case ["hint" | "plan"]:
                return self._hint(game)
            case ["why" | "analyse" | "analyze"]:
                return self._compare(game, game.state.grid, game.rules)
            case ["analyse" | "analyze", position]:
                return self._analyse(game, position)
            case ["review"]:
                return self._review(game)
            case ["style", "corner" | "best" as style]:
                self.store.remember(style=style)
                return self._describe_style()
            case ["style", *_rest]:
                return self._describe_style()
            case ["tutor", "on" | "off" as switch]:
                self._switch_tutor(game, on=switch == "on")
                return self.describe_tutor(game)
            case ["tutor", *_rest]:
                return self.describe_tutor(game)
        return None

    def tutors(self, game: Game) -> bool:
        """Whether the tutor watches this game."""
        return not self._is_missing and self.store.is_tutored(game)

    def hold_back(self, game: Game, direction: Direction) -> str | None:
        """The tutor's line, if it holds this move back."""
        state = game.state
        if not self.tutors(game) or direction not in state.legal_moves:
            return None
        try:
            objections = find_objections(state, self.style)
        except CoachMissingError as error:
            notify(str(error))
            self._is_missing = True
            return None
        game.consult_tutor()
        self.store.save(game)
        if game is not self._tutored:
            self._tutor = Tutor()
            self._tutored = game
        hint = self._hint_at(state)
        if hint and direction == hint.next_move:
            return None
        objection = self._tutor.check(state, direction, objections)
        return coaching.objection_text(objection, state.grid) if objection else None

    def follow_plan(self, before: State, direction: Direction, after: State) -> None:
        """Tick off a step of the last hint's plan, or drop the hint if the move was another."""
        if hint := self._hint_at(before):
            self._last_hint = hint.follow(direction, after.grid)
            self._hinted = after

    def plan_progress(self, state: State) -> str | None:
        """Where the plan stands, if the player has followed it to this state."""
        hint = self._hint_at(state)
        if hint and hint.plan and len(hint.plan.steps) > 1:
            return coaching.plan_progress_text(hint.plan)
        return None

    def _hint_at(self, state: State) -> Hint | None:
        return self._last_hint if state == self._hinted else None

    def _hint(self, game: Game) -> str:
        """The hint. A player who asks again also hears which moves are as good."""
        load_coach()
        from ..coach.hint import hint

        advice = hint(game.state.grid, game.rules, self.style)
        if advice is None:
            # Translators: undo, new and quit are the words to type, and stay English.
            return _("No move is left. Type undo, new or quit.")
        game.consult_coach()
        self.store.save(game)
        also = advice.also_sentence if advice == self._hint_at(game.state) else ""
        self._last_hint = advice
        self._hinted = game.state
        return join_sentences(coaching.hint_text(advice), also)

    def _analyse(self, game: Game, position: str) -> str:
        try:
            setup = Setup.from_text(position, Mode.CLASSIC)
        except SetupError as error:
            # Translators: "analyse" is the word to type, and stays English.
            advice = _("That is not a position. Type analyse and a hex code, or a board on one line.")
            return f"{advice}\n{error}"
        grid = setup.board or ()
        comparison = self._compare(game, grid, setup.rules)
        return f"{self.narrator.grid(grid)}\n{comparison}"

    def _compare(self, game: Game, grid: Grid, rules: Rules) -> str:
        load_coach()
        from ..coach.compare import compare

        if grid == game.state.grid and not game.state.lost:
            game.consult_coach()
            self.store.save(game)
        return coaching.comparison_text(compare(grid, rules, self.style))

    def _review(self, game: Game) -> str:
        if not game.state.moves:
            return _("There is no move to review yet.")
        load_coach()
        from ..coach.review import review

        game.consult_review()
        self.store.save(game)
        found = review(game.timeline.start, game.directions, self.style)
        keep_review(self.store, self.store.id_of(game), found)
        return coaching.review_text(found, self.narrator, next_step(self.store))

    def _describe_style(self) -> str:
        # Translators: the style and the words to type stay English.
        message = _("The coach's style is {style}. Type style corner or style best to change it.")
        return message.format(style=self.style.value)

    def _switch_tutor(self, game: Game, *, on: bool) -> None:
        if on:
            load_coach()
            if game.day and not game.state.lost:
                game.consult_tutor()  # the mark is the daily's record that the tutor was asked for
                self.store.save(game)
        self.store.remember(tutor=on)

    def describe_tutor(self, game: Game) -> str:
        if self.tutors(game):
            # Translators: "tutor off" is what to type, and stays English.
            return _("The tutor is on. Type tutor off to stop it.")
        # Translators: "tutor on" is what to type, and stays English.
        return _("The tutor is off. Type tutor on to be warned before a blunder.")
