"""The words that ask the coach: hint, why, analyse, review and style.

The coach needs numpy, which is slow to import, so each word imports its part when it is first used.
"""

from dataclasses import dataclass

from ..coach.terms import Style
from ..engine import Grid, Mode, Rules
from ..game import Game, Setup, SetupError
from ..storage import Store
from . import strings
from .narration import Narrator


@dataclass(frozen=True)
class CoachWords:
    """The coach of one player, in the style that the player has chosen."""

    store: Store
    narration: Narrator
    piped: bool

    @property
    def style(self) -> Style:
        return Style(self.store.settings.style)

    def answer(self, line: str, game: Game) -> str | None:
        """The coach's answer, or None if the line is not for the coach."""
        match line.split(maxsplit=1):
            case ["hint"]:
                return self.hint(game)
            case ["why" | "analyse" | "analyze"]:
                return self.compare(game, game.state.grid, game.rules)
            case ["analyse" | "analyze", position]:
                return self.analyse(game, position)
            case ["review"]:
                return self.review(game)
            case ["style", *chosen]:
                if chosen and chosen[0] in list(Style):
                    self.store.remember(style=chosen[0])
                return strings.STYLE.format(style=self.style)
        return None

    def hint(self, game: Game) -> str:
        from ..coach.hint import hint
        from .coaching import hint_text

        if not (advice := hint(game.state.grid, game.rules, self.style)):
            return strings.HINT_AFTER_LOSS
        game.consult_coach()
        return hint_text(advice, with_reason=not self.piped or self.style is not Style.BEST)

    def analyse(self, game: Game, position: str) -> str:
        try:
            setup = Setup.from_text(position, Mode.CLASSIC)
        except SetupError as error:
            return strings.NO_POSITION.format(error=error)
        grid = setup.board or ()
        return f"{self.narration.grid(grid)}\n{self.compare(game, grid, setup.rules)}"

    def compare(self, game: Game, grid: Grid, rules: Rules) -> str:
        from ..coach.compare import compare
        from .coaching import comparison_text

        if grid == game.state.grid and not game.state.lost:
            game.consult_coach()
        return comparison_text(compare(grid, rules, self.style))

    def review(self, game: Game) -> str:
        from ..coach.review import review
        from ..learning.reviews import keep_review
        from .coaching import review_text

        if not game.state.moves:
            return strings.NOTHING_TO_REVIEW
        game.consult_review()
        found = review(game.timeline.start, game.directions, style=self.style)
        keep_review(self.store, self.store.id_of(game), found)
        return review_text(found, self.narration)
