"""Turns the hub's state into what each window may see. Seeds and banned players are left out here."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property, lru_cache

from ..engine import State, top_tile
from ..language import N_
from . import wire
from .errors import Sentence
from .hub import RESULTS_LISTED, Hub, Window
from .race import Race, RacePhase, Status
from .standings import series_rows
from .view import MOST_NAMED, ClubView, Lobby, OnlinePlayer, RacerView, RaceView, Series, Watching


class Snapshot:
    """The hub at one moment. What several windows share is worked out once, and only if one needs it."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._now = hub.clock()
        self._banned = tuple(sorted(hub.banned))
        self._full_races: dict[Race, RaceView] = {}

    def view(self, window: Window) -> ClubView:
        hub = self._hub
        unfinished = hub.unfinished_race(window.player)
        is_here = window.takes_part and window.race is unfinished
        return ClubView(
            load=hub.load,
            watchable=window.watchable,
            watchers=self._count_watchers(window.player),
            notices=window.notices,
            others=tuple(name for player, name in self._first_online if player != window.player)[
                : MOST_NAMED + 1
            ],
            invitation=None if unfinished else self._invitation,
            rejoin=unfinished.number if unfinished and not is_here else None,
            lobby=self._lobby if window.in_lobby else None,
            results=self._results if window.in_lobby else (),
            watching=self._watching(window.watched) if window.watched else None,
            race=self._race_in_full(window.race) if window.race else None,
            race_state=self.race_state(window),
        )

    def race_state(self, window: Window) -> State | None:
        race = window.race
        if not race or not window.takes_part or race.phase(self._now) is RacePhase.COUNTDOWN:
            return None
        state = race.states.get(window.player)
        return replace(state, rng=0) if state else None

    @cached_property
    def _first_online(self) -> list[tuple[int, str]]:
        online = [
            (player, own[0].name) for player, own in self._hub.windows.items() if player not in self._banned
        ]
        return online[: MOST_NAMED + 2]

    @cached_property
    def _invitation(self) -> Sentence | None:
        """To the race that was opened last."""
        for race in reversed(self._hub.races.values()):
            if race.is_open:
                fields = {"name": race.racers[0].name, "tile": race.rules.target}
                return Sentence(N_("{name} invites you to a race to {tile}."), fields)
        return None

    # Watching

    @cached_property
    def _watchers(self) -> dict[int, set[int]]:
        watchers = defaultdict(set)
        for window in self._hub.all_windows():
            if window.watched:
                watchers[window.watched.player].add(window.player)
        return watchers

    def _count_watchers(self, player: int) -> int:
        return 0 if self._hub.why_hidden(player) else len(self._watchers.get(player, ()))

    def _watching(self, watched: Window) -> Watching:
        name = "" if watched.player in self._hub.banned else watched.name
        if reason := self._hub.why_hidden(watched.player):
            return Watching(name, None, Sentence(reason, {"name": name}))
        return Watching(name, self._hub.windows[watched.player][-1].state)

    # The lobby

    @cached_property
    def lobby_message(self) -> bytes:
        """Encoded once for all the windows that show it: with 200 players that takes a millisecond."""
        return wire.encode({"view": {"lobby": self._lobby}})

    @cached_property
    def _lobby(self) -> Lobby:
        hub = self._hub
        players = [self._player(player) for player in hub.windows if player not in hub.banned]
        players.sort(key=lambda player: player.name.casefold())
        races = [_summary(race, self._banned, self._now) for race in hub.races.values()]
        return Lobby(tuple(players), tuple(races))

    @cached_property
    def _results(self) -> tuple[RaceView, ...]:
        latest = [*self._hub.results.values()][-RESULTS_LISTED:]
        views = [_cached_summary(race, self._banned) for race in latest[:-1]]
        views += [self._race_in_full(race) for race in latest[-1:]]
        return tuple(reversed(views))

    def _player(self, player: int) -> OnlinePlayer:
        window = self._hub.windows[player][-1]
        race = self._hub.started_race(player)
        state = race.states[player] if race else window.state
        if not state:
            return OnlinePlayer(player, window.name)
        return OnlinePlayer(
            player,
            window.name,
            state.rules,
            state.score,
            top_tile(state.grid),
            is_racing=race is not None,
            watchable=not self._hub.why_hidden(player),
        )

    # Races

    def _race_in_full(self, race: Race) -> RaceView:
        """A race that fills a window. It has no boards until it is over."""
        if race not in self._full_races:
            view = _summary(race, self._banned, self._now)
            self._full_races[race] = replace(
                view,
                racers=tuple(self._racer_in_full(race, racer) for racer in view.racers),
                round=1 + sum(result.number < race.number for result in self._hub.series(race)),
                countdown=race.countdown(self._now),
                series=self._series(race) if race.is_open or race.is_over else Series(),
            )
        return self._full_races[race]

    def _racer_in_full(self, race: Race, view: RacerView) -> RacerView:
        racer = race.racer(view.id)
        if racer and race.is_over:
            return replace(view, final=racer.grid)
        windows = self._hub.windows.get(view.id, ())
        if view.status is Status.PLAYING and not any(own.takes_part and own.race is race for own in windows):
            return replace(view, status=Status.AWAY)
        return view

    def _series(self, race: Race) -> Series:
        rows = tuple(row for row in series_rows(self._hub.series(race)) if row.id not in self._hub.banned)
        following = self._hub.next_race(race)
        if following and not following.is_open:
            return Series(rows, next_has_started=True)
        ready = tuple(racer.player for racer in following.racers) if following else ()
        return Series(rows, ready, tuple(self._hub.awaited(race)))


def _summary(race: Race, banned: tuple[int, ...], now: float = 0) -> RaceView:
    """What the lobby lists of a race."""
    racers = tuple(
        RacerView(
            racer.player, racer.name, place, racer.score, racer.tile, racer.status, race.time_to_tile(racer)
        )
        for place, racer in race.places(banned)
    )
    return RaceView(
        race.number, race.rules, race.phase(now), racers, race.winner is not None, ended=race.ended
    )


# For results, which never change. An object that stays the same is quick to compare with what was last sent.
_cached_summary = lru_cache(maxsize=2 * RESULTS_LISTED)(_summary)
