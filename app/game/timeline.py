"""The moves of a game. Any position is at most one chunk of moves away from a kept state."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ..engine import Direction, State

CHUNK = 500  # stored games are laid out by this, so changing it takes a migration
LETTERS = {Direction.UP: "U", Direction.LEFT: "L", Direction.DOWN: "D", Direction.RIGHT: "R"}
DIRECTIONS = {letter: direction for direction, letter in LETTERS.items()}


class Timeline:
    """The moves of a game, including those undone, and the state at any position.

    It keeps a byte for each move and a state for each chunk, so unlimited undo costs almost no memory.
    """

    def __init__(self, chunks: Iterable[tuple[State, str]]) -> None:
        """Each chunk is a state and the moves made from it; all but the last have `CHUNK` moves."""
        self._checkpoints: list[State] = []
        self._moves = bytearray()
        for state, letters in chunks:
            self._checkpoints.append(state)
            self._moves += letters.encode("ascii")
        self._visited = [self._checkpoints[0]]  # the states of the chunk last looked at
        self.rewritten_from: int | None = None
        """The first position whose move was written since the last save. The store clears it."""

    @classmethod
    def starting(cls, state: State) -> Timeline:
        return cls([(state, "")])

    def __len__(self) -> int:
        return len(self._moves)

    @property
    def start(self) -> State:
        return self._checkpoints[0]

    def state(self, position: int) -> State:
        chunk, offset = divmod(position, CHUNK)
        if self._visited[0] is not self._checkpoints[chunk]:
            self._visited = [self._checkpoints[chunk]]
        while len(self._visited) <= offset:
            last = self._visited[-1]
            self._visited.append(last.move(self.direction(last.moves)))
        return self._visited[offset]

    def direction(self, position: int) -> Direction:
        """The move made from a position."""
        return DIRECTIONS[chr(self._moves[position])]

    def letters(self, start: int, end: int) -> str:
        return self._moves[start:end].decode("ascii")

    def write(self, direction: Direction, after: State) -> None:
        """Make this the last move, in place of any that were undone."""
        position = after.moves - 1
        if self.rewritten_from is None or position < self.rewritten_from:
            self.rewritten_from = position
        del self._moves[position:]
        del self._checkpoints[position // CHUNK + 1 :]
        del self._visited[max(1, after.moves - self._visited[0].moves) :]
        self._moves.append(ord(LETTERS[direction]))
        if after.moves % CHUNK == 0:
            self._checkpoints.append(after)

    def chunks(self, first: int = 0) -> list[tuple[State, str]]:
        """The state at which each chunk begins, and its moves."""
        return [
            (state, self.letters(state.moves, state.moves + CHUNK)) for state in self._checkpoints[first:]
        ]

    def until(self, position: int, *, keep_listed: bool = False) -> Timeline:
        """A copy that ends at a position. Unless they are kept, so do its listed tiles."""
        listed = self.state(position).listed
        if not keep_listed:
            listed = listed[:position]
        return Timeline(
            (replace(state, listed=listed), letters[: position - state.moves])
            for state, letters in self.chunks()[: position // CHUNK + 1]
        )
