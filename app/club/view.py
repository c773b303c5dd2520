"""What a front end shows of the club, as immutable values. None of them holds a seed or a generator."""

from dataclasses import dataclass

from ..engine import Direction, Grid, Rules, State
from ..engine.grid import place, slide
from ..language import _, format_count, ngettext
from .errors import Sentence
from .race import Phase, Status

FRAME_SECONDS = (0.0, 0.0, 0.4, 0.8, 1.6)
"""For each level of a server's load, the least time between two drawings of a board."""


@dataclass(frozen=True)
class OnlinePlayer:
    """One line of the list of who is online."""

    id: int
    name: str
    rules: Rules | None = None
    """None until they have a game on screen."""
    score: int = 0
    tile: int = 0
    race: int | None = None
    """The started race that they are in."""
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

    rows: tuple[SeriesRow, ...]
    """From the most points down."""
    ready: tuple[int, ...] = ()
    """The players who have joined the next race, while it is open."""
    awaited: tuple[int, ...] = ()
    """Those of the last race who have not."""
    running: int | None = None
    """The next race, once it has started."""


@dataclass(frozen=True)
class RaceView:
    """A race to the tile `rules.target`."""

    id: int
    rules: Rules
    phase: Phase
    racers: tuple[RacerView, ...]
    """From the first place down. Until the start that is the order of joining, and the first can start it."""
    has_winner: bool = False
    """True even if the winner has been banned, and so is not among the racers."""
    round: int = 1
    """Which race of its series this is."""
    countdown: int = 0
    """Whole seconds to the start."""
    ended: float | None = None
    series: Series | None = None
    """Only before the start and after the end."""
    seated: bool = False
    """Whether this window takes part. If not, it follows the race."""

    @property
    def winner(self) -> RacerView | None:
        return next((racer for racer in self.racers if racer.status is Status.WON), None)

    def racer(self, player: int) -> RacerView | None:
        return next((racer for racer in self.racers if racer.id == player), None)


@dataclass(frozen=True)
class Invitation:
    """An open race that this player could join."""

    race: int
    name: str
    """The first in its waiting room."""
    tile: int

    @property
    def sentence(self) -> str:
        return _("{name} invites you to a race to {tile}.").format(name=self.name, tile=self.tile)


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
    banned: tuple[int, ...] = ()
    """When it changes, a screen that shows stored names should read them again."""
    race_is_open: bool = False
    """Whether there is a race that this player could join, even if they have turned invitations off."""
    invitation: Invitation | None = None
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
    def busy(self) -> bool:
        """Whether so many are playing that tiles should not slide."""
        return self.load > 0

    @property
    def frame_seconds(self) -> float:
        return FRAME_SECONDS[self.load]

    def hides(self, name: str) -> bool:
        """Whether a name such as `ann#7` is that of a banned player."""
        return any(name.endswith(f"#{player}") for player in self.banned)

    @property
    def messages(self) -> tuple[str, ...]:
        """The notices in the player's language. They are never markup."""
        return tuple(map(str, self.notices))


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
        welcome = _("Welcome to the tui2048 club, {name}.").format(name=self.name)
        if self.online > 1:
            company = ngettext("{count} player is online.", "{count} players are online.", self.online)
        else:
            company = _("Nobody else is online.")
        if self.leader:
            daily = _("{name} leads today's daily game with {score}.")
        else:
            daily = _("Nobody has scored in today's daily game yet.")
        score = format_count(self.leading_score)
        return welcome, company.format(count=self.online), daily.format(name=self.leader, score=score)


def move_between(before: State | None, after: State) -> Direction | None:
    """The move that leads from one board to the next, or None if there is none to slide."""
    if not before or not after.newest or after.moves != before.moves + 1:
        return None
    afterstate = place(after.grid, after.newest, 0)
    points = after.score - before.score
    for direction in Direction:
        if slide(before.grid, direction) == (afterstate, points):
            return direction
    return None
