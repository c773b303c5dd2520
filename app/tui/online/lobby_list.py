"""The club's races and players, as one list with one cursor."""

from collections.abc import Iterator

from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ...club import Lobby, OnlinePlayer, Phase, Race
from ..common.names import rules_name, rules_title
from ..theme.appearance import Appearance
from ..common.cells import cell, name_cell
from ..board.chips import CHIP_WIDTH, chip
from ..board.digits import format_number

NEW_RACE = "Open a race…"
ALONE = (
    "Nobody else is online. Whoever joins will be listed here, with their score, for you to watch or race."
)
_NAME, _RULES, _SCORE, _NOTE = 20, 22, 8, 12  # the columns' widths


class Row(Option):
    """A line that can be chosen. With no subject it opens a race."""

    def __init__(self, prompt: Content, subject: Race | OnlinePlayer | None) -> None:
        super().__init__(prompt, f"{type(subject).__name__}-{subject.id}" if subject else "new")
        self.subject = subject


class OnlineList(OptionList):
    """The cursor stays with its race or player while others come and go."""

    lobby: var[Lobby | None] = var(None, init=False)
    appearance = var(Appearance(), init=False)

    def __init__(self, own_id: int) -> None:
        super().__init__(compact=True)
        self._own_id = own_id

    @property
    def subject(self) -> Race | OnlinePlayer | None:
        """What the cursor is on."""
        return row.subject if isinstance(row := self.highlighted_option, Row) else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With no room at all, Textual's list would fail on Page Down."""
        return bool(self.scrollable_content_region)

    def _fill(self) -> None:
        if not self.lobby:
            return
        options = list(self._options_for(self.lobby))
        if [(it.id, it.prompt) for it in options] == [(it.id, it.prompt) for it in self.options]:
            return
        before, index, scroll = self.highlighted_option, self.highlighted or 0, self.scroll_y
        rows = {place: it for place, it in enumerate(options) if isinstance(it, Row)}
        self.set_options(options)
        self.scroll_y = scroll
        if before:
            self.highlighted = min(rows, key=lambda it: (rows[it].id != before.id, abs(it - index)))
        else:
            self.highlighted = min(rows, key=lambda it: self._starting_order(rows[it].subject))

    watch_lobby = watch_appearance = on_resize = _fill

    def _starting_order(self, subject: Race | OnlinePlayer | None) -> int:
        """Where the cursor starts: on your own race, an open one, or someone to watch, in that order."""
        if isinstance(subject, Race):
            return 0 if self._is_in(subject) else 1 if subject.phase is Phase.OPEN else 4
        return 3 if not subject else 2 if subject.watchable else 4

    def _is_in(self, race: Race) -> bool:
        return any(it.id == self._own_id and it.status.can_play for it in race.racers)

    def on_option_list_option_highlighted(self) -> None:
        if self.highlighted == 1:  # so that the heading above it comes back too
            self.scroll_y = 0

    def _options_for(self, lobby: Lobby) -> Iterator[Option]:
        headings = (
            ("RACES", "RULES", "RACERS", Content("TO ")) if lobby.races else ("RACES", "", "", Content())
        )
        yield Option(self._line(*headings), disabled=True)
        yield from (Row(self._race_line(it), it) for it in lobby.races)
        yield Row(Content(f" {NEW_RACE}"), None)
        yield Option(Content(" "), disabled=True)
        if others := [it for it in lobby.players if it.id != self._own_id]:
            yield Option(self._line("PLAYERS", "RULES", "SCORE", Content("TILE ")), disabled=True)
            yield from (Row(self._player_line(it), it) for it in others)
        else:
            lines = Content(f"PLAYERS\n{ALONE}").wrap(max(self.size.width - 3, 10))
            yield Option(Content("\n").join(" " + it for it in lines), disabled=True)

    def _race_line(self, race: Race) -> Content:
        is_open, count = race.phase is Phase.OPEN, len(race.racers)
        return self._line(
            race.racers[0].name if race.racers else "",
            rules_title(race.rules),
            f"{count} of {race.size}" if is_open else str(count),
            chip(race.rules.target, self.appearance),
            "you are in" if self._is_in(race) else "open" if is_open else "under way",
        )

    def _player_line(self, player: OnlinePlayer) -> Content:
        if not (rules := player.rules):
            return self._line(player.name, "No game yet", "", Content())
        return self._line(
            player.name,
            rules_name(rules),
            format_number(player.score, _SCORE),
            chip(player.tile, self.appearance),
            "racing" if player.racing else "" if player.watchable else "private",
        )

    def _line(self, name: str, rules: str, score: str, tile: Content, note: str = "") -> Content:
        """A narrow window loses the note, and then the rules."""
        room = self.size.width - _SCORE - CHIP_WIDTH - 4  # three spaces and a scrollbar
        note_width = _NOTE if room >= _NAME + _RULES + _NOTE else 0
        rules_width = min(room - note_width - _NAME + 4, _RULES + 2) if room >= _NAME + _RULES // 2 else 0
        return Content.assemble(
            f" {name_cell(name, room - rules_width - note_width)} ",
            cell(rules, rules_width),
            f"{score:>{_SCORE}} ",
            tile.pad_left(CHIP_WIDTH - tile.cell_length),
            cell(f"  {note}", note_width),
        )
