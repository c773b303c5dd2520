"""A race before its start."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import var

from ...club import RacePhase, RaceView
from ...club.race import MOST_RACERS
from ...game import strings
from ...language import _
from ..board.chips import with_chip
from ..board.large_number import LargeNumber
from ..common.text import Prose, lines, muted
from ..theme.appearance import appearance_of
from .screen import own_id
from .words import OWN


class WaitingRoom(Vertical):
    """Shows who has joined and what happens next, and then the countdown."""

    race: var[RaceView | None] = var(None, init=False)

    def compose(self) -> ComposeResult:
        yield Prose(id="heading")
        yield Prose(id="names")
        yield LargeNumber(0)
        yield Prose(id="next")

    def watch_race(self, race: RaceView) -> None:
        tile = race.rules.target
        title = with_chip(_("Race to {tile}").format(tile=tile), tile, appearance_of(self)).stylize("bold")
        self.set_class(race.phase is RacePhase.COUNTDOWN, "-countdown")
        self.query_one("#heading", Prose).words = lines(title, muted(strings.rules_title(race.rules)))
        self.query_one("#names", Prose).words = "" if race.countdown else self._names(race)
        self.query_one(LargeNumber).number = race.countdown
        self.query_one("#next", Prose).words = self._next_step(race)

    def _names(self, race: RaceView) -> Content:
        """Those who have joined, those of the last race who have yet to, and a dot for each free place."""
        joined = [
            Content.styled(racer.name, OWN if racer.id == own_id(self) else "") for racer in race.racers
        ]
        awaited = [muted(_("{name} is not ready yet").format(name=name)) for name in race.series.awaited]
        return lines(*(joined + awaited + [muted("·")] * MOST_RACERS)[:MOST_RACERS])

    def _next_step(self, race: RaceView) -> str:
        if race.phase is RacePhase.COUNTDOWN:
            return _("Get ready.")
        if race.phase is RacePhase.CANCELLED or not race.racers:
            return _("Nobody started this race in time.")
        if race.can_be_started_by(own_id(self)):
            return _("Press Enter to start, or wait for more players.")
        if race.series.awaited:
            return _("The race starts when everyone is ready.")
        if len(race.racers) == 1:
            return _("Waiting for another player to join.")
        return _("Waiting for {name} to start the race.").format(name=race.racers[0].name)
