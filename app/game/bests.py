"""What a game has to beat."""

from dataclasses import dataclass, field

from .game import Game


@dataclass(frozen=True)
class PersonalBests:
    """The best of a player's other games under one set of rules."""

    score: int = 0
    """The best score, helped or not, of the games that count as played. It is 0 if there is none."""
    splits: dict[int, float] = field(default_factory=dict)
    """The quickest ranked time to each tile."""
    tile: int = 0
    """The biggest tile of the games that count as played."""

    def best_score(self, game: Game) -> int:
        """The player's best score, this game included."""
        if game.origin.counts_as_played:
            return max(self.score, game.best.score)
        return self.score

    def beaten_by(self, game: Game) -> bool:
        """Whether the game has set a new best. A first game has nothing to beat."""
        return 0 < self.score < self.best_score(game)

    def splits_for(self, game: Game) -> dict[int, float]:
        """The times that a game's splits are measured against."""
        if game.marks:
            return {}
        return self.splits
