"""The words that ask the coach: hint, why, analyse, review, style and tutor.

The coach needs numpy, which is slow to import, so each word imports its part when it is first used.
"""

from ..coach.loading import CoachMissingError, load_coach
from ..coach.plan import Plan
from ..coach.terms import Style
from ..engine import Direction, Grid, Mode, Rules, State
from ..game import Game, Setup, SetupError
from ..language import _
from ..learning.reviews import keep_review
from ..storage import Store
from . import coaching
from .console import notify
from .narration import Narrator
from .tutor import Tutor


class CoachWords:
    """The coach of one player, in the style that the player has chosen."""

    def __init__(self, store: Store, narrator: Narrator) -> None:
        self.store = store
        self.narrator = narrator
        self._tutor: Tutor | None = Tutor()  # None once the coach has been found missing
        self._plan: Plan | None = None
        self._plan_state: State | None = None  # where the plan's next step is to be played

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
        """Whether the tutor watches this game. Its games rank apart, so a daily has it only on request."""
        return self._tutor is not None and self.store.is_tutored(game)

    def hold_back(self, game: Game, direction: Direction) -> str | None:
        """The tutor's line, if it holds this move back."""
        state = game.state
        if self._tutor is None or not self.tutors(game) or direction not in state.legal_moves:
            return None
        try:
            objection = self._tutor.check(state, direction, self.style)
        except CoachMissingError as error:
            notify(str(error))
            self._tutor = None
            return None
        game.consult_tutor()
        self.store.save(game)
        if objection is None or direction == self._planned_move(state):
            return None
        return coaching.objection_text(objection, state.grid)

    def follow_plan(self, before: State, direction: Direction, after: State) -> None:
        """Tick off a step of the last hint's plan, or drop the plan if the move was another."""
        if self._plan and before == self._plan_state:
            self._plan = self._plan.follow(direction, after.grid)
            self._plan_state = after

    def plan_progress(self, state: State) -> str | None:
        """Where the plan stands, if the player has followed it to this state."""
        plan = self._plan
        if plan is None or state != self._plan_state or len(plan.steps) == 1:
            return None
        return coaching.plan_progress_text(plan)

    def _planned_move(self, state: State) -> Direction | None:
        plan = self._plan
        if plan is None or state != self._plan_state or plan.finished or plan.spoiled:
            return None
        return plan.moves[plan.done]

    def _hint(self, game: Game) -> str:
        load_coach()
        from ..coach.hint import hint

        advice = hint(game.state.grid, game.rules, self.style)
        if advice is None:
            # Translators: undo, new and quit are the words to type, and stay English.
            return _("No move is left. Type undo, new or quit.")
        game.consult_coach()
        self.store.save(game)
        self._plan = advice.plan
        self._plan_state = game.state
        return coaching.hint_text(advice)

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
        return coaching.review_text(found, self.narrator)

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
            return _("The tutor is on, so this game ranks apart. Type tutor off to stop it.")
        # Translators: "tutor on" is what to type, and stays English.
        return _("The tutor is off. Type tutor on to have a grave move held back once.")
