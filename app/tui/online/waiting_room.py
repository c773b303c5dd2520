"""A race before its start: who has joined and what happens next, and then the countdown."""

from dataclasses import dataclass

from textual.content import Content
from textual.geometry import Size

from ...club import Phase, RaceView
from ...club.race import MOST_RACERS
from ...game import strings
from ...language import _
from ..board.chips import with_chip
from ..board.digits import large_text
from ..common.fitting import wrap
from ..common.paragraphs import Paragraph, muted
from ..theme.appearance import Appearance
from .words import OWN

_LARGEST_DIGITS = 8


@dataclass(frozen=True)
class WaitingRoom(Paragraph):
    """The whole page, in the middle of the window."""

    race: RaceView
    own_id: int
    status: Content

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        tile = self.race.rules.target
        title = with_chip(_("Race to {tile}").format(tile=tile), tile, appearance).stylize("bold")
        top = [title, muted(strings.rules_title(self.race.rules))]
        foot = wrap(self.status or Content(self._next_step()), room.width)
        rows = max(0, room.height - len(top) - len(foot))
        if self.race.phase is Phase.COUNTDOWN:
            middle = self._countdown(rows, appearance)
        else:
            middle = self._names(Size(room.width, rows))
        gap = [Content()] if rows >= len(middle) + 2 else []
        lines = [*top, *gap, *middle[:rows], *gap, *foot]
        above = [Content()] * ((room.height - len(lines)) // 2)
        return above + [" " * ((room.width - line.cell_length) // 2) + line for line in lines][: room.height]

    def _next_step(self) -> str:
        racers = self.race.racers
        if self.race.phase is Phase.COUNTDOWN:
            return _("Get ready.")
        if self.race.phase is Phase.CANCELLED or not racers:
            return _("Nobody started this race in time.")
        if len(racers) == 1:
            return _("Waiting for another player to join.")
        if racers[0].id == self.own_id:
            return _("Press Enter to start, or wait for more players.")
        return _("Waiting for {name} to start the race.").format(name=racers[0].name)

    def _countdown(self, rows: int, appearance: Appearance) -> list[Content]:
        scale = max(1, min(rows // 5, _LARGEST_DIGITS))
        return [
            Content.styled(line, "$key") for line in large_text(str(self.race.countdown), scale, appearance)
        ]

    def _names(self, room: Size) -> list[Content]:
        """Those who have joined, those of the last race who have yet to, and a dot for each free place."""
        names = [
            Content.styled(racer.name, OWN if racer.id == self.own_id else "") for racer in self.race.racers
        ]
        if room.height < MOST_RACERS:
            return wrap(Content(", ").join(names), room.width)
        series = self.race.series
        awaited = [row.name for row in series.rows if row.id in series.awaited] if series else []
        names += [muted(_("{name} is not ready yet").format(name=name)) for name in awaited]
        return (names + [muted("·")] * MOST_RACERS)[:MOST_RACERS]
