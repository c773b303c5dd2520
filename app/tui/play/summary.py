"""A finished game in a few paragraphs: its score, how that stands, its length and its splits."""

from dataclasses import dataclass

from textual.content import Content
from textual.geometry import Size

from ...game import Game, strings
from ...game.bests import PersonalBests
from ...language import _
from ..board.chips import large_score
from ..board.digits import format_number
from ..common.names import game_length
from ..common.paragraphs import Paragraph, Priority, muted, text, verdict
from ..theme.appearance import Appearance
from .daily import DailyResult
from .splits import Splits

_ROWS_FOR_EACH_SCALE = 14
_LARGEST_SCALE = 3


@dataclass(frozen=True)
class LargeScore(Paragraph):
    """A score in digits that grow with the panel."""

    score: int

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        scale = min(_LARGEST_SCALE, max(1, room.height // _ROWS_FOR_EACH_SCALE))
        return large_score(self.score, room.width, scale, appearance).split("\n")


def game_summary(game: Game, bests: PersonalBests, streak: int) -> list[Paragraph]:
    """`bests` are those of the player's other games."""
    why = strings.why_won(game.state) if game.state.won else _("No move is left.")
    length = "" if game.day else game_length(game.state.moves, game.clock.seconds)
    paragraphs: list[Paragraph] = [
        LargeScore(game.state.score),
        text(why, priority=Priority.ESSENTIAL if game.state.won and game.state.lost else Priority.EXTRA),
        text(*standing(game, bests), muted(length), priority=Priority.USEFUL),
    ]
    if game.day:
        paragraphs.append(DailyResult(game, streak, priority=Priority.USEFUL))
    paragraphs.append(Splits(game.splits, bests.splits_for(game), priority=Priority.USEFUL))
    return paragraphs


def standing(game: Game, bests: PersonalBests) -> list[Content]:
    """How the score stands against the best. A game with any mark sets no record."""
    best = format_number(bests.score, 11)
    if bests.beaten_by(game):
        return [verdict("★ " + _("New best, was {score}").format(score=best), good=True)]
    lines = [_("Your best is {score}").format(score=best)] if bests.score else []
    return [muted(line) for line in (*lines, *strings.what_ranks(game))]
