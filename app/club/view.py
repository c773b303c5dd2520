"""What a front end shows of the club, as immutable values. None of them holds a seed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from ..engine import Direction, Rules, State
from ..engine.grid import place, slide
from . import strings


@dataclass(frozen=True)
class LiveBoard:
    """A board to draw. Its state has no generator, so it cannot tell the tiles to come."""

    state: State
    direction: Direction | None = None
    """The move that led here from the board shown before, or None if there is nothing to slide."""

    @classmethod
    def after(cls, shown: LiveBoard | None, state: State) -> LiveBoard:
        state = replace(state, rng=0)
        if shown and shown.state == state:
            return shown
        if shown and state.newest and state.moves == shown.state.moves + 1:
            slid = place(state.grid, state.newest, 0), state.score - shown.state.score
            return cls(state, next((it for it in Direction if slide(shown.state.grid, it) == slid), None))
        return cls(state)


@dataclass(frozen=True)
class OnlinePlayer:
    """One line of the list of who is online."""

    id: int
    name: str
    rules: Rules | None
    """None until they have a game on screen."""
    score: int
    tile: int
    racing: bool
    watchable: bool
    """Whether `Club.watch` would show their board now."""


@dataclass(frozen=True)
class Watching:
    """The player being watched: their board, or else a sentence that says why there is none."""

    name: str
    board: LiveBoard | None
    reason: str = ""


class Phase(StrEnum):
    """How far a race has got."""

    OPEN = "open"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    OVER = "over"


class RacerStatus(StrEnum):
    """How a racer stands."""

    PLAYING = "playing"
    DROPPED = "dropped"  # disconnected, and free to rejoin
    LOST = "lost"  # no move is left, but the score still counts
    GAVE_UP = "gave up"

    @property
    def can_play(self) -> bool:
        return self in (RacerStatus.PLAYING, RacerStatus.DROPPED)


@dataclass(frozen=True)
class Racer:
    """What everyone may know of a player in a race."""

    id: int
    name: str
    score: int
    tile: int
    status: RacerStatus


@dataclass(frozen=True)
class Race:
    """A race to the tile `rules.target`."""

    id: int
    rules: Rules
    phase: Phase
    racers: tuple[Racer, ...]
    """In the order in which they joined. The first is the one who can start it."""
    size: int
    """It starts by itself when so many have joined."""
    countdown: int = 0
    """Whole seconds to the start."""
    winner: Racer | None = None
    """None in a race that is over if it never started, or if nobody who stayed scored."""
    rematch_offered: bool = False
    board: LiveBoard | None = None
    """This player's own, from the start on. In the lobby there is none."""


@dataclass(frozen=True)
class Lobby:
    """Who is online, by name, and the races that are not over, oldest first."""

    players: tuple[OnlinePlayer, ...]
    races: tuple[Race, ...]


@dataclass(frozen=True)
class ClubView:
    """All that one window shows of the club."""

    busy: bool = False
    """So many are playing that tiles should not slide."""
    watchable: bool = True
    """Whether this player lets others watch."""
    watchers: int = 0
    messages: tuple[str, ...] = ()
    """The host's words since this window opened, and results of races that ended unseen. Never markup."""
    lobby: Lobby | None = None
    """Only after `Club.show_lobby(True)`."""
    watching: Watching | None = None
    race: Race | None = None
    """The race that this window is in, until `Club.leave_race`."""
    rejoin: int | None = None
    """A race that the player is still in, but not in this window. `Club.join_race` brings it here."""


@dataclass(frozen=True)
class Greeting:
    """What a player is told on arriving."""

    name: str
    online: int
    """How many players, this one included."""
    leader: str | None
    leading_score: int

    @property
    def sentences(self) -> tuple[str, str, str]:
        """Who you are, how many are online, and who leads today."""
        return (
            strings.WELCOME.format(name=self.name),
            strings.ONLINE.format(count=self.online) if self.online > 1 else strings.ALONE,
            strings.LEADER.format(name=self.leader, score=self.leading_score)
            if self.leader
            else strings.NO_LEADER,
        )
