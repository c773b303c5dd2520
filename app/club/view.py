"""What a front end shows of the club, as immutable values. None of them holds a seed or a generator."""

from dataclasses import dataclass

from ..engine import Grid, Rules, State
from ..language import _, join_items
from .errors import Sentence
from .race import FEWEST_RACERS, RacePhase, Status

FRAME_SECONDS = (0.0, 0.0, 0.4, 0.8, 1.6)
"""For each level of a server's load, the least time between two drawings of a board."""
MOST_NAMED = 3
"""How many of the other players a greeting names."""


@dataclass(frozen=True)
class OnlinePlayer:
    """One line of the list of who is online."""

    id: int
    name: str
    rules: Rules | None = None
    """None until they have a game on screen."""
    score: int = 0
    tile: int = 0
    is_racing: bool = False
    watchable: bool = False
    """Whether `Club.watch` would show their board now."""


@dataclass(frozen=True)
class Watching:
    """The player being watched: their board, or else why it is hidden."""

    name: str
    """Empty once they are banned."""
    state: State | None
    why_hidden: Sentence | None = None


@dataclass(frozen=True)
class RacerView:
    """What everyone may know of a player in a race."""

    id: int
    name: str
    place: int
    score: int
    tile: int
    status: Status
    seconds: float | None = None
    """The time to the race's tile, if they made it."""
    final: Grid = ()
    """Their last board, once the race is over."""


@dataclass(frozen=True)
class SeriesRow:
    """One player's line in the standings of a series."""

    id: int
    name: str
    places: tuple[int | None, ...]
    """Their place in each race, or None where they did not take part."""
    best_seconds: float | None
    points: int
    """One for each racer whom they beat in each race."""


@dataclass(frozen=True)
class Series:
    """The races that rematches join together, as far as they are over."""

    rows: tuple[SeriesRow, ...] = ()
    """From the most points down."""
    ready: tuple[int, ...] = ()
    """The players who have joined the next race, while it is open."""
    awaited: tuple[str, ...] = ()
    """The names of those in the last race who have not."""
    next_has_started: bool = False


@dataclass(frozen=True)
class RaceView:
    """A race to the tile `rules.target`."""

    id: int
    rules: Rules
    phase: RacePhase
    racers: tuple[RacerView, ...]
    """From the first place down. Until the start that is the order of joining, and the first can start it."""
    has_winner: bool = False
    """True even if the winner has been banned, and so is not among the racers."""
    round: int = 1
    """Which race of its series this is."""
    countdown: int = 0
    """Whole seconds to the start."""
    ended: float | None = None
    series: Series = Series()
    """It is empty while the race is under way."""

    @property
    def winner(self) -> RacerView | None:
        return next((racer for racer in self.racers if racer.status is Status.WON), None)

    def racer(self, player: int) -> RacerView | None:
        return next((racer for racer in self.racers if racer.id == player), None)

    def can_be_started_by(self, player: int) -> bool:
        return (
            self.phase is RacePhase.OPEN and len(self.racers) >= FEWEST_RACERS and self.racers[0].id == player
        )


@dataclass(frozen=True)
class Lobby:
    """Who is online, by name, and the races that have not ended, the oldest first."""

    players: tuple[OnlinePlayer, ...]
    races: tuple[RaceView, ...]


@dataclass(frozen=True)
class ClubView:
    """All that one window shows of the club."""

    connected: bool = True
    """False once the hub has gone."""
    load: int = 0
    """How hard the server is working: 0 is normal, and at higher levels less should be drawn."""
    watchable: bool = True
    """Whether this player lets others watch."""
    watchers: int = 0
    notices: tuple[Sentence, ...] = ()
    """All since this window opened."""
    others: tuple[str, ...] = ()
    """The names of the first few others online. All of them would wake every window at each arrival."""
    invitation: Sentence | None = None
    """To an open race that this player could join."""
    rejoin: int | None = None
    """A race that the player is still in, but not in this window. `Club.join_race` brings it here."""
    lobby: Lobby | None = None
    """Only after `Club.show_lobby(True)`."""
    results: tuple[RaceView, ...] = ()
    """The latest races that are over, with `lobby`. The last comes first, and alone has its boards."""
    watching: Watching | None = None
    race: RaceView | None = None
    """The race that this window is in or follows, until `Club.leave_race`."""
    race_state: State | None = None
    """This racer's own board, from the start on. It changes at each move, and `race` once a second."""

    @property
    def messages(self) -> tuple[str, ...]:
        """The notices in the player's language. They are never markup."""
        return tuple(map(str, self.notices))

    @property
    def who_is_online(self) -> str:
        names = join_items(self.others[:MOST_NAMED])
        if len(self.others) > MOST_NAMED:
            return _("Also online: {names} and others.").format(names=names)
        return _("Also online: {names}.").format(names=names) if names else _("Nobody else is online.")
