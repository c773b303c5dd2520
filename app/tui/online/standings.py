"""The standings of a race under way: beside a racer's board, or as a page for those who follow it."""

from dataclasses import dataclass, replace

from textual.content import Content
from textual.geometry import Size, clamp

from ...club import RacerView, RaceView, Status
from ...engine import State, top_tile
from ...language import _
from ..board.chips import chip
from ..board.digits import format_number
from ..common.fitting import cell, drop_until_it_fits, name_cell, wrap
from ..common.paragraphs import Paragraph, muted, verdict
from ..theme.appearance import Appearance
from .words import OWN, around, centred, right_aligned, status_word, title_line

_SCORE = 7  # columns
_WIDEST_BESIDE = 40
_WIDEST_PAGE = 160
_TALLEST_LANE = 10  # rows
_NAME_IN_A_LINE = 12
_LONGEST_NAME = 22


def with_own_board(race: RaceView, own_id: int, state: State) -> tuple[RacerView, ...]:
    """The standings with the player's own line as of their last move. The hub's are up to a second old."""
    racers = [
        replace(racer, score=state.score, tile=top_tile(state.grid)) if racer.id == own_id else racer
        for racer in race.racers
    ]
    return tuple(sorted(racers, key=lambda racer: (racer.status is Status.QUIT, -racer.score)))


@dataclass(frozen=True)
class Rivals(Paragraph):
    """A line for each racer or, under the board of a small window, one line with the leaders."""

    racers: tuple[RacerView, ...]
    own_id: int

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        if room.height < len(self.racers):
            return [self._in_a_line(room.width, appearance)]
        return [self._line(racer, min(room.width, _WIDEST_BESIDE), appearance) for racer in self.racers]

    def _line(self, racer: RacerView, width: int, appearance: Appearance) -> Content:
        style = OWN if racer.id == self.own_id else ""
        why_still = f" {word}" if (word := status_word(racer)) else ""
        figures = Content.assemble(
            (why_still, "$muted"),
            (f" {format_number(racer.score, _SCORE)} ", style),
            chip(racer.tile, appearance),
        )
        return Content.styled(name_cell(racer.name, width - figures.cell_length), style) + figures

    def _in_a_line(self, width: int, appearance: Appearance) -> Content:
        entries = []
        for racer in self.racers:
            if racer.id != self.own_id:
                name = name_cell(racer.name, _NAME_IN_A_LINE).rstrip()
                entries.append(f"{name} {format_number(racer.score, _SCORE)} " + chip(racer.tile, appearance))
        gap = Content("  ")
        return gap.join(
            drop_until_it_fits(entries, lambda _entry: 0, lambda kept: gap.join(kept).cell_length <= width)
        )


@dataclass(frozen=True)
class StandingsPage(Paragraph):
    """Each racer's score as a bar, which is full at about the score that the race's tile takes."""

    race: RaceView
    own_id: int
    status: Content

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        width = min(room.width - 2, _WIDEST_PAGE)
        racers = self.race.racers
        space = [Content()] if room.height >= len(racers) + 7 else []
        top = [*space, title_line(self.race, verdict(_("under way"), good=True), width), *space]
        foot = wrap(self.status or muted(_("Boards are hidden until the race is over.")), width) + space
        height = max(1, room.height - len(top) - len(foot) - len(space))

        rows_each = clamp(height // max(1, len(racers)), 1, _TALLEST_LANE)
        thickness = max(1, rows_each // 2) | 1  # odd, so that the name can stand at its middle
        body = [Content()] * (max(0, height - rows_each * len(racers) + rows_each - thickness) // 2)
        for place in around(0, len(racers), height):
            body += self._lane(place + 1, racers[place], Size(width, thickness), appearance)
            body += [Content()] * (rows_each - thickness)
        body = (body + [Content()] * height)[:height] + space
        return centred([*top, *body, *foot], room.width)[: room.height]

    def _lane(self, place: int, racer: RacerView, size: Size, appearance: Appearance) -> list[Content]:
        style = OWN if racer.id == self.own_id else "bold"
        words = [Content(status_word(other)) for other in self.race.racers]
        word_width = max(word.cell_length + 1 if word else 0 for word in words)
        figures = Content.assemble(
            (cell(f" {status_word(racer)}", word_width), "$muted"),
            right_aligned(format_number(racer.score, _SCORE), _SCORE + 1),
            " ",
            chip(racer.tile, appearance),
        )
        longest = max(Content(other.name).cell_length for other in self.race.racers)
        name_width = min(longest + 2, _LONGEST_NAME, size.width - figures.cell_length - 2)
        name = Content.assemble((f"{place} ", OWN), (name_cell(racer.name, name_width - 1) + " ", style))
        track = max(0, size.width - name.cell_length - figures.cell_length)
        bar = self._bar(racer, track, appearance)
        lines = [" " * name.cell_length + bar] * size.height
        lines[size.height // 2] = name + bar + muted("·" * (track - bar.cell_length)) + figures
        return lines

    def _bar(self, racer: RacerView, width: int, appearance: Appearance) -> Content:
        target = self.race.rules.target
        usual_score = target * (target.bit_length() - 2)  # making a tile of 2^n from 2s scores (n - 1) * 2^n
        full = max(usual_score, *(other.score for other in self.race.racers))
        length = round(width * racer.score / full)
        glyph = "=" if appearance.ascii else "█"
        colour = appearance.colours(racer.tile)[1] if appearance.coloured else ""
        return Content.styled(glyph * length, colour)
