"""Who is online, who watches whom and who is in which race. Nothing here reads a file or a socket."""

import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ..engine import Direction, Rules, State
from ..game import Record
from ..language import N_
from .errors import UNAVAILABLE, RefusedError, Sentence
from .race import COUNTDOWN_SECONDS, FEWEST_RACERS, MOST_RACERS, QUIET_SECONDS, Race

RESULTS_LISTED = 50
_SEED_BITS = 53  # as many as for any game
_NOT_ONLINE = N_("That player is no longer online.")
_RACE_IS_OVER = N_("That race is over.")
_NOT_IN_A_RACE = N_("You are not in a race.")


@dataclass(eq=False)
class Window:
    """One connection's process. A player may have several."""

    player: int
    name: str
    watchable: bool = True
    state: State | None = None
    """The player's own board, as last shown."""
    in_lobby: bool = False
    watched: "Window | None" = None
    """Some window of the player being watched. It may have closed, and still gives their name."""
    race: Race | None = None
    takes_part: bool = False
    """Whether it takes part in `race`, or only follows it."""
    notices: tuple[Sentence, ...] = ()


@dataclass
class Hub:
    """The state of the club. A method that is given a window raises `RefusedError` if it is refused."""

    clock: Callable[[], float] = time.time
    windows: dict[int, list[Window]] = field(default_factory=dict)
    """Each online player's windows. The last is the one last played in."""
    races: dict[int, Race] = field(default_factory=dict)
    """Those that have not ended, by number."""
    results: dict[int, Race] = field(default_factory=dict)
    """The latest that are over, with the rest of their series, in the order in which they ended."""
    unsaved: list[Race] = field(default_factory=list)
    """The results that are not yet in the database."""
    last_number: int = 0
    banned: set[int] = field(default_factory=set)
    load: int = 0

    def restore(self, results: Iterable[Race], journaled: Iterable[Race]) -> None:
        """Take over an earlier server's races. Racers have the whole quiet time to come back."""
        self.results = {race.number: race for race in results}
        for race in journaled:
            race.deadline = self.clock() + QUIET_SECONDS
            self.races[race.number] = race
            self.last_number = max(self.last_number, race.number)
        for player in self.banned:
            self._disqualify(player)
        self.advance()

    def advance(self) -> bool:
        """End the races whose time is up, and add all that are over to the results. True if any ended."""
        now = self.clock()
        for race in self.races.values():
            if race.ended is None and race.deadline <= now:
                race.time_up(race.deadline)
        ended = [race for race in self.races.values() if race.ended is not None]
        for race in sorted(ended, key=lambda race: race.ended or 0):
            del self.races[race.number]
            if race.is_over:
                self._add_result(race)
        return bool(ended)

    def all_windows(self) -> list[Window]:
        return [window for windows in self.windows.values() for window in windows]

    # Arriving and leaving

    def arrive(self, player: int, name: str, watchable: bool) -> Window:
        window = Window(player, name, watchable)
        self.windows.setdefault(player, []).insert(0, window)
        return window

    def depart(self, window: Window) -> None:
        self.leave_race(window)
        self.windows[window.player].remove(window)
        if not self.windows[window.player]:
            del self.windows[window.player]

    # Watching

    def show(self, window: Window, state: State) -> None:
        window.state = state
        self.windows[window.player].remove(window)
        self.windows[window.player].append(window)

    def show_lobby(self, window: Window, shown: bool) -> None:
        window.in_lobby = shown

    def watch(self, window: Window, player: int) -> None:
        """Watch a player's game or, as a racer's board is hidden, follow their race."""
        if race := self.started_race(player):
            self.follow_race(window, race.number)
            return
        if player == window.player:
            raise RefusedError(N_("You cannot watch yourself."))
        if player not in self.windows:
            raise RefusedError(_NOT_ONLINE)
        watched = self.windows[player][-1]
        if reason := self.why_hidden(player):
            raise RefusedError(reason, name=watched.name)
        window.watched = watched

    def stop_watching(self, window: Window) -> None:
        window.watched = None

    def set_watchable(self, window: Window, watchable: bool) -> None:
        for own in self.windows[window.player]:
            own.watchable = watchable

    def why_hidden(self, player: int) -> str | None:
        """Why a player's board cannot be watched, if it cannot, as a sentence with a field for the name."""
        if player in self.banned:
            return _NOT_ONLINE
        if player not in self.windows:
            return N_("{name} has left.")
        if not all(window.watchable for window in self.windows[player]):
            return N_("{name} has turned watching off.")
        if self.started_race(player):
            return N_("{name} is racing, and racers cannot be watched.")
        if not self.windows[player][-1].state:
            return N_("{name} has not begun a game yet.")
        return None

    # Races

    def started_race(self, player: int) -> Race | None:
        """The race under way in which one of a player's windows takes part."""
        for window in self.windows.get(player, ()):
            if window.takes_part and window.race and window.race.started and window.race.ended is None:
                return window.race
        return None

    def unfinished_race(self, player: int) -> Race | None:
        """The one race, if any, in which a player has yet to finish."""
        return next((race for race in self.races.values() if race.is_playing(player)), None)

    def series(self, race: Race) -> list[Race]:
        """The races of a series that are over, from the first."""
        return [result for result in self.results.values() if result.series == race.series]

    def next_race(self, race: Race) -> Race | None:
        """The race of a series that has not ended."""
        return next((other for other in self.races.values() if other.series == race.series), None)

    def awaited(self, race: Race) -> list[str]:
        """The names of those who raced last in a series, and have not joined its next race."""
        results = self.series(race)
        following = self.next_race(race)
        racers = [racer for racer in results[-1].racers if racer.player not in self.banned] if results else []
        return [racer.name for racer in racers if not (following and following.racer(racer.player))]

    def open_race(self, window: Window, rules: Rules, series: int | None = None) -> None:
        self._check_is_free(window.player)
        self.last_number += 1
        race = Race(self.last_number, series or self.last_number, rules)
        self.races[race.number] = race
        self.join_race(window, race.number)

    def join_race(self, window: Window, number: int) -> None:
        """Join a race. For a racer who is in it already, their board moves to this window."""
        race = self.races.get(number)
        if not race:
            raise RefusedError(_RACE_IS_OVER)
        self._check_is_free(window.player, race)
        if not race.racer(window.player):
            race.join(window.player, window.name, self.clock())
        for own in self.windows[window.player]:
            if own.race is race:
                own.race = None
                own.takes_part = False
        window.race = race
        window.takes_part = True
        if race.is_open and self._starts_by_itself(race):
            self._start(race)

    def follow_race(self, window: Window, number: int) -> None:
        """Show a race's standings or its result."""
        race = self.races.get(number) or self.results.get(number)
        if not race:
            raise RefusedError(_RACE_IS_OVER)
        self.leave_race(window)
        window.race = race

    def start_race(self, window: Window) -> None:
        race = self._own_race(window)
        if not race.is_open:
            return
        if race.racers[0].player != window.player:
            raise RefusedError(N_("Only {name} can start this race."), name=race.racers[0].name)
        if len(race.racers) < FEWEST_RACERS:
            raise RefusedError(N_("A race needs at least two players."))
        self._start(race)

    def move(self, window: Window, direction: Direction) -> bool:
        if not window.race or not window.takes_part:
            return False
        return window.race.move(window.player, direction, self.clock())

    def give_up(self, window: Window) -> None:
        race = self._own_race(window)
        if race.is_open:
            self.leave_race(window)
        elif race.is_playing(window.player):
            race.give_up(window.player, self.clock())

    def leave_race(self, window: Window) -> None:
        """Stop showing a race. One that has started keeps the racer's place."""
        if window.race and window.takes_part and window.race.is_open:
            window.race.give_up(window.player, self.clock())
        window.race = None
        window.takes_part = False

    def rematch(self, window: Window) -> None:
        """Join the next race of the series that a window shows. The first to ask opens it."""
        race = window.race
        if not race:
            raise RefusedError(_NOT_IN_A_RACE)
        if race.ended is None:
            raise RefusedError(N_("This race is not over yet."))
        if following := self.next_race(race):
            self.join_race(window, following.number)
        else:
            self.open_race(window, race.rules, race.series if self.series(race) else None)

    def record(self, window: Window, player: int) -> Record:
        """A racer's game in the race that a window shows."""
        racer = window.race.racer(player) if window.race else None
        if not window.race or not racer or player in self.banned:
            raise RefusedError(_NOT_IN_A_RACE)
        return window.race.record(racer)

    def tell_result(self, race: Race, player: int) -> None:
        """Say how a race ended, in those of a racer's windows that do not show it."""
        winner = race.winner
        fields: dict[str, object] = {"tile": race.rules.target}
        if not winner or winner.player in self.banned:
            template = N_("Your race to {tile} is over.")
        elif winner.player == player:
            template = N_("You won your race to {tile}.")
        else:
            template = N_("{name} won your race to {tile}.")
            fields["name"] = winner.name
        for window in self.windows.get(player, ()):
            if not window.race or window.race.number != race.number:
                window.notices += (Sentence(template, fields),)

    # The host

    def say(self, text: str) -> None:
        for window in self.all_windows():
            window.notices += (Sentence(N_("From the host: {text}"), {"text": text}),)

    def set_banned(self, player: int, banned: bool) -> None:
        if banned:
            self.banned.add(player)
            self._disqualify(player)
        else:
            self.banned.discard(player)

    def _disqualify(self, player: int) -> None:
        for window in self.windows.get(player, ()):
            if window.race and window.race.is_open:
                self.leave_race(window)
        for race in self.races.values():
            race.give_up(player, self.clock())

    def _check_is_free(self, player: int, race: Race | None = None) -> None:
        """Refuse a player who is in any race but this one, or is banned and has yet to be disconnected."""
        if player in self.banned:
            raise RefusedError(UNAVAILABLE)
        if self.unfinished_race(player) not in (None, race):
            raise RefusedError(N_("You are in another race. Leave it first."))

    def _own_race(self, window: Window) -> Race:
        if not window.race or not window.takes_part:
            raise RefusedError(_NOT_IN_A_RACE)
        return window.race

    def _starts_by_itself(self, race: Race) -> bool:
        """Whether a race is full, or is a rematch that everyone has joined."""
        if len(race.racers) == MOST_RACERS:
            return True
        return len(race.racers) >= FEWEST_RACERS and bool(self.series(race)) and not self.awaited(race)

    def _start(self, race: Race) -> None:
        race.start(secrets.randbits(_SEED_BITS), self.clock() + COUNTDOWN_SECONDS)

    def _add_result(self, race: Race) -> None:
        for racer in race.racers:
            if racer.player in self.windows:
                self.tell_result(race, racer.player)
                racer.told = True
        self.unsaved.append(race)
        self.results[race.number] = race
        latest = [*self.results.values()][-RESULTS_LISTED:]
        kept = {other.series for other in (*latest, *self.races.values())}
        self.results = {number: other for number, other in self.results.items() if other.series in kept}
