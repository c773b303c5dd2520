"""What a race shows besides the board: the room before the start, the standings and the result."""

from collections.abc import Sequence

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from ...club import Phase, Race, Racer, RacerStatus
from ..common.names import rules_title
from ..theme.appearance import Appearance
from ..common.cells import name_cell
from ..board.chips import CHIP_WIDTH, chip, large_score
from ..board.digits import format_number, large_text

RACE_TO = "Race to "
YOU = "You"
PLACE = "Race · {place} of {count}"
YOU_WON, THEY_WON, NOBODY_WON = "You won!", "{name} won", "Nobody won"
FIRST_TO_TILE, BEST_SCORE = "First to {tile}.", "The best score."
REMATCH_OFFERED = "A rematch is waiting."
_WHY_STILL = {RacerStatus.DROPPED: "away", RacerStatus.LOST: "stuck", RacerStatus.GAVE_UP: "quit"}
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def ranked(race: Race, own_id: int) -> list[Racer]:
    """The winner first, then by score, and last those who gave up. A player is ahead of their equals."""
    return sorted(
        race.racers,
        key=lambda it: (it != race.winner, it.status is RacerStatus.GAVE_UP, -it.score, it.id != own_id),
    )


def place_in(race: Race, own_id: int) -> str:
    order = [it.id for it in ranked(race, own_id)]
    place = order.index(own_id) if own_id in order else len(order) - 1
    return PLACE.format(place=_PLACES[place], count=len(order))


def standings(race: Race, own_id: int, width: int, appearance: Appearance) -> list[Content]:
    """A line of this width for each racer: the name, why they are not moving, the score and the top tile."""
    racers = ranked(race, own_id)
    digits = max((len(format_number(it.score, 7)) for it in racers), default=0)
    lines = []
    for racer in racers:
        out = f" {_WHY_STILL[racer.status]}" if racer.status in _WHY_STILL else ""
        name = name_cell(
            YOU if racer.id == own_id else racer.name, width - len(out) - digits - CHIP_WIDTH - 2
        )
        style = "bold $key" if racer.id == own_id else ""
        score = f" {format_number(racer.score, 7):>{digits}} "
        tile = chip(racer.tile, appearance)
        lines.append(Content.assemble((name, style), (out, "$muted"), (score, style), tile))
    return lines


def standings_in_a_line(rivals: Sequence[Racer], width: int, appearance: Appearance) -> Content:
    """As many as fit, for under the board."""
    entries: list[Content] = []
    for rival in rivals:
        name = name_cell(rival.name, 12).rstrip()
        entry = f"{name} {format_number(rival.score, 7)} " + chip(rival.tile, appearance)
        if Content("  ").join([*entries, entry]).cell_length > width:
            break
        entries.append(entry)
    return Content("  ").join(entries)


def headline(race: Race, own_id: int) -> str:
    """Who won a race that is over."""
    if not race.winner:
        return NOBODY_WON
    return YOU_WON if race.winner.id == own_id else THEY_WON.format(name=race.winner.name)


class _RaceWidget(Widget):
    """Shows a race from the side of one of its players."""

    race: reactive[Race | None] = reactive(None)
    appearance = reactive(Appearance())

    def __init__(self, own_id: int) -> None:
        super().__init__()
        self._own_id = own_id


class WaitingRoom(_RaceWidget):
    """A race before its start: who has joined and what happens next, and then the countdown."""

    news = reactive(Content())

    def render(self) -> Content:
        if not (race := self.race):
            return Content()
        tile = chip(race.rules.target, self.appearance)
        title = [Content.styled(RACE_TO, "bold") + tile, Content.styled(rules_title(race.rules), "$muted")]
        news = self.news.wrap(max(self.size.width, 1))
        room = self.size.height - len(title) - len(news)
        middle = self._countdown(race, room) if race.phase is Phase.COUNTDOWN else self._names(race, room)
        gap = [Content()] if room >= len(middle) + 2 else []
        lines = [*title, *gap, *middle, *gap, *news]
        # Not `text-align`, which drops the spaces that end a line, and so would bend a large digit.
        return Content("\n").join(it.pad_left(max(self.size.width - it.cell_length, 0) // 2) for it in lines)

    def _countdown(self, race: Race, rows: int) -> list[Content]:
        scale = max(1, min(rows // 5, 8))
        lines = large_text(str(race.countdown), scale, self.appearance)
        return [Content.styled(line, "$key") for line in lines]

    def _names(self, race: Race, rows: int) -> list[Content]:
        names = [Content.styled(it.name, "bold $key" if it.id == self._own_id else "") for it in race.racers]
        if rows < race.size:
            return Content(", ").join(names).wrap(max(self.size.width, 1))[: max(rows, 0)]
        return names + [Content.styled("·", "$muted")] * (race.size - len(names))


class RaceResult(_RaceWidget):
    """Who won and why, and the final standings. It stands in place of the panel beside the board."""

    def watch_race(self, race: Race | None) -> None:
        self.set_class(bool(race and race.winner and race.winner.id == self._own_id), "-won")

    def render(self) -> Content:
        if not (race := self.race):
            return Content()
        lines = [
            Content.styled(
                headline(race, self._own_id), "bold $good" if self.has_class("-won") else "bold $key"
            )
        ]
        if winner := race.winner:
            why = FIRST_TO_TILE if winner.tile >= race.rules.target else BEST_SCORE
            lines.append(Content.styled(why.format(tile=race.rules.target), "$muted"))
            scale = 2 if self.size.height > 25 else 1
            lines += [
                Content(),
                *large_score(winner.score, self.size.width, scale, self.appearance).split("\n"),
            ]
        lines += [Content(), *standings(race, self._own_id, self.size.width, self.appearance)]
        if race.rematch_offered:
            lines += [Content(), Content.styled(REMATCH_OFFERED, "bold $good")]
        return Content("\n").join(lines if len(lines) <= self.size.height else filter(None, lines))
