"""The standings of a race under way: beside a racer's board, or as a chart for those who follow it."""

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import clamp
from textual.reactive import reactive
from textual.widget import Widget

from ...club import RacerView, RaceView
from ..board.chips import CHIP_WIDTH, chip
from ..board.digits import format_number
from ..common.text import lines, muted
from ..theme.appearance import appearance_of
from .screen import own_id
from .words import OWN, short_name, status_word

_SCORE_WIDTH = 6
_WIDEST_LABEL = 36
_TALLEST_BAR = 5


class Standings(Widget):
    """A line for each racer. The name comes last, as its width may not be sure."""

    race: reactive[RaceView | None] = reactive(None, init=False)

    def render(self) -> Content:
        racers = self.race.racers if self.race else ()
        return lines(*(self.label(racer, self.size.width) for racer in racers))

    def label(self, racer: RacerView, width: int) -> Content:
        style = OWN if racer.id == own_id(self) else ""
        score = f"{format_number(racer.score, _SCORE_WIDTH):>{_SCORE_WIDTH}} "
        word = status_word(racer)
        status = f"{word} " if word else ""
        name = short_name(racer.name, width - CHIP_WIDTH - len(score) - cell_len(status))
        return Content.assemble(
            chip(racer.tile, appearance_of(self)), (score, style), muted(status), (name, style)
        )


class StandingsChart(Standings):
    """Each racer's score as a bar, which is full at about the score that the race's tile takes."""

    def render(self) -> Content:
        if not self.race or not self.race.racers:
            return Content()
        racers = self.race.racers
        appearance = appearance_of(self)
        target = self.race.rules.target
        usual_score = target * (target.bit_length() - 2)  # making a tile of 2^n from 2s scores (n - 1) * 2^n
        full = max(usual_score, *(racer.score for racer in racers))
        track = max(0, self.size.width - _WIDEST_LABEL - 3)
        rows_each = self.size.height // len(racers)
        thickness = clamp(rows_each // 2, 1, _TALLEST_BAR) | 1  # odd, so that the label is at its middle
        rows = []
        for racer in racers:
            length = round(track * racer.score / full)
            colour = appearance.colours(racer.tile)[1] if appearance.coloured else ""
            bar = Content.styled(("=" if appearance.ascii else "█") * length, colour)
            label = self.label(racer, min(self.size.width - 3, _WIDEST_LABEL))
            middle = Content.assemble(
                (f"{racer.place} ", OWN), bar, muted("·" * (track - length)), " ", label
            )
            side = ["  " + bar] * (thickness // 2)
            rows += [*side, middle, *side, *[Content()] * min(rows_each - thickness, thickness + 1)]
        return Content("\n").join(rows).rstrip()
