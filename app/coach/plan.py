"""A plan of up to four moves, and following it as the new tiles come. Nothing here searches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..engine import Direction, Grid
from ..language import N_, _
from .drafts import play_draft
from .home import cornered
from .reasons.wording import fill

# By the number of moves.
_MAKING = {
    # Translators: the tile's number is drawn as a small tile.
    1: N_("One move makes {tile}"),
    2: N_("Two moves make {tile}"),
    3: N_("Three moves make {tile}"),
    4: N_("Four moves make {tile}"),
}
_CORNERING = {
    1: N_("One move to the corner"),
    2: N_("Two moves to the corner"),
    3: N_("Three moves to the corner"),
    4: N_("Four moves to the corner"),
}


@dataclass(frozen=True)
class Step:
    """One move of a plan."""

    direction: Direction
    label: str  # what it does, to follow the move's name
    makes: int | None = None  # the tile to draw after the label


@dataclass(frozen=True)
class Plan:
    """Moves that make a tile or take a corner, and how far the player has followed them."""

    steps: tuple[Step, ...]
    makes: int | None  # a tile that a merge in the last move makes
    corner: bool  # whether it brings the biggest tile back to a corner
    chance: float  # that the new tiles let every move be made, and the aim be met
    keeps_corner: bool = False  # whether it is spoiled if one of its moves would lose the corner
    done: int = 0  # how many steps have been played
    spoiled: bool = False  # whether a new tile has broken the rest

    @property
    def moves(self) -> tuple[Direction, ...]:
        return tuple(step.direction for step in self.steps)

    @property
    def finished(self) -> bool:
        return self.done == len(self.steps)

    @property
    def next_move(self) -> Direction | None:
        return None if self.finished or self.spoiled else self.moves[self.done]

    @property
    def headline(self) -> str:
        if self.makes is None:
            return _(_CORNERING[len(self.steps)])
        return fill(_(_MAKING[len(self.steps)]), tile=self.makes)

    def follow(self, direction: Direction, grid: Grid) -> "Plan | None":
        """The plan after a move, given the grid with its new tile. None if that was not the plan's move."""
        if direction != self.next_move:
            return None
        done = self.done + 1
        rest = self.moves[done:]
        spoiled = bool(rest) and not self._works(grid, rest)
        return replace(self, done=done, spoiled=spoiled)

    def as_json(self) -> dict[str, Any]:
        return {
            "moves": [move.value for move in self.moves],
            "makes": self.makes,
            "corner": self.corner,
            "chance": round(self.chance, 2),
        }

    def _works(self, grid: Grid, moves: Sequence[Direction]) -> bool:
        """Whether these moves meet the aim with the tiles that are on the grid."""
        draft = play_draft(grid, moves)
        if not draft:
            return False
        if self.keeps_corner and any(step.gives_up_corner for step in draft):
            return False
        if self.makes is None:
            return cornered(draft[-1].after)
        return draft[-1].made >= self.makes
