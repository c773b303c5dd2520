"""The club's races, players and results, as one list with one cursor."""

from dataclasses import dataclass
from datetime import date, datetime

from textual.content import Content
from textual.geometry import Size

from ...club import ClubView, OnlinePlayer, Phase, RaceView
from ...club.race import MOST_RACERS
from ...game import format_time, strings
from ...language import _, pgettext
from ..board.chips import CHIP_WIDTH, chip
from ..board.digits import format_number
from ..common.fitting import cell, name_cell
from ..common.names import rules_name
from ..common.paragraphs import CHOSEN, Paragraph, clickable, heading, muted, wrap
from ..theme.appearance import Appearance
from .words import around, at_both_ends, right_aligned, side_by_side

# The widths of the columns.
_NAME = 16
_RULES = 24
_FIGURE = 9
_NOTE = 14
_WIDEST = 92  # of a list
_NARROWEST_PAIR = 150  # of a window in which results stand beside the rest
_GAP = 6


@dataclass(frozen=True)
class Row:
    """One line of the list."""

    action: str
    """The screen's action for Enter. A heading has none."""
    name: str
    rules: str = ""
    figure: str = ""
    tile: int | str = ""
    note: str = ""
    lively: bool = False
    """Whether its note should catch the eye."""
    subject: int = 0
    """The number of its race or player."""

    @property
    def key(self) -> str:
        """What the cursor stays with while others come and go."""
        is_player = self.action in ("watch", "go_private", "go_public")
        return f"{'player' if is_player else 'race'}-{self.subject}"


@dataclass(frozen=True)
class Section:
    """A heading, the rows under it, and a sentence after them."""

    heading: Row
    rows: tuple[Row, ...]
    remark: str = ""


def sections(view: ClubView, own_id: int) -> tuple[Section, ...]:
    """Races, players and, if there are any, results."""
    if not view.lobby:
        return ()
    races = [_race_row(race, view.rejoin) for race in view.lobby.races]
    # Translators: the headings of the club's list. RACERS, SCORE and TIME have 9 columns, TO and TILE 5.
    race_heading = Row("", _("RACES"), _("RULES"), _("RACERS"), pgettext("a race to a tile", "TO"))
    if not races:
        race_heading = Row("", race_heading.name)
    found = [Section(race_heading, (*races, Row("new_race", _("Open a race…"))))]

    others = [_player_row(player) for player in view.lobby.players if player.id != own_id]
    own = [_own_row(player, view) for player in view.lobby.players if player.id == own_id]
    remark = "" if others else _("Nobody else is online.")
    found.append(Section(Row("", _("PLAYERS"), _("RULES"), _("SCORE"), _("TILE")), (*others, *own), remark))

    if view.results:
        result_heading = Row("", _("WINNERS"), _("RULES"), _("TIME"), pgettext("a race to a tile", "TO"))
        found.append(Section(result_heading, tuple(map(_result_row, view.results))))
    return tuple(found)


def _race_row(race: RaceView, rejoin: int | None) -> Row:
    racers = str(len(race.racers))
    if race.id == rejoin:
        action = "rejoin"
        # Translators: this and the other notes at the end of a line of the club's list have 14 columns.
        note = _("you are in")
    elif race.phase is Phase.OPEN:
        action = "join"
        note = pgettext("a race", "open")
        racers = f"{racers}/{MOST_RACERS}"
    else:
        action = "follow"
        note = _("under way")
    name = race.racers[0].name if race.racers else ""
    rules = strings.rules_title(race.rules)
    return Row(action, name, rules, racers, race.rules.target, note, action != "follow", race.id)


def _player_row(player: OnlinePlayer) -> Row:
    note = ""
    if player.race:
        note = pgettext("a player", "racing")
    elif player.rules and not player.watchable:
        note = pgettext("a player", "private")
    return _row_of_game("watch", player, note)


def _own_row(player: OnlinePlayer, view: ClubView) -> Row:
    if view.watchable:
        return _row_of_game("go_private", player, pgettext("a player", "you"))
    return _row_of_game("go_public", player, _("you, private"))


def _row_of_game(action: str, player: OnlinePlayer, note: str) -> Row:
    if not player.rules:
        return Row(action, player.name, _("No game yet"), note=note, subject=player.id)
    score = format_number(player.score, _FIGURE)
    return Row(action, player.name, rules_name(player.rules), score, player.tile, note, subject=player.id)


def _result_row(race: RaceView) -> Row:
    winner = race.winner
    name = winner.name if winner else _("Nobody won")
    time = format_time(winner.seconds) if winner and winner.seconds is not None else ""
    rules = strings.rules_title(race.rules)
    ended = datetime.fromtimestamp(race.ended or 0)
    when = f"{ended:%H:%M}" if ended.date() == date.today() else f"{ended:%Y-%m-%d}"
    return Row("result", name, rules, time, race.rules.target, when, subject=race.id)


@dataclass(frozen=True)
class LobbyPage(Paragraph):
    """A title, the list and a line at the foot. A click runs the screen's `action_pick` with a row's key."""

    sections: tuple[Section, ...]
    cursor: str
    online: int
    foot: Content

    def lines(self, room: Size, appearance: Appearance) -> list[Content]:
        columns = [self.sections]
        if room.width >= _NARROWEST_PAIR and self.sections[2:]:
            columns = [self.sections[:2], self.sections[2:]]
        width = min(_WIDEST, (room.width - _GAP * (len(columns) - 1)) // len(columns))
        whole = width * len(columns) + _GAP * (len(columns) - 1)

        space = [Content()] if room.height >= 15 else []
        count = muted(_("Players online: {count}").format(count=self.online))
        top = [*space, at_both_ends(" " + heading(pgettext("menu", "Club")), count, whole - 1), *space]
        foot = [" " + line for line in wrap(self.foot, whole - 1)] + space
        height = max(1, room.height - len(top) - len(foot) - len(space))
        lists = [self._list(column, Size(width, height), appearance) for column in columns]
        body = side_by_side(lists, width, _GAP)
        body += [Content()] * (height + len(space) - len(body))
        margin = " " * ((room.width - whole) // 2)
        return [margin + line for line in (*top, *body, *foot)][: room.height]

    def _list(self, sections: tuple[Section, ...], size: Size, appearance: Appearance) -> list[Content]:
        """Only the rows in view are drawn, as there may be hundreds."""
        entries: list[Row | Content] = []
        for section in sections:
            if entries and size.height >= 12:
                entries.append(Content())
            entries += [section.heading, *section.rows]
            entries += [" " + line for line in wrap(muted(section.remark), size.width - 1)]
        at_cursor = [index for index, entry in enumerate(entries) if self._is_chosen(entry)]
        shown = around(at_cursor[0] if at_cursor else 0, len(entries), size.height)
        lines = [self._line(entries[index], size.width, appearance) for index in shown]
        if size.height > 2 and shown.stop < len(entries):
            lines[-1] = muted(" ↓")
        if size.height > 2 and shown.start:
            lines[0] = muted(" ↑")
        return lines

    def _is_chosen(self, entry: Row | Content) -> bool:
        return isinstance(entry, Row) and bool(entry.action) and entry.key == self.cursor

    def _line(self, entry: Row | Content, width: int, appearance: Appearance) -> Content:
        if isinstance(entry, Content):
            return entry
        line = _in_columns(entry, width, appearance)
        if not entry.action:
            return muted(line.plain)
        if self._is_chosen(entry):
            line = Content.styled(line.plain, CHOSEN)
        return clickable(line, f"pick('{entry.key}')")


def _in_columns(row: Row, width: int, appearance: Appearance) -> Content:
    """A narrow window loses the rules, and then the note."""
    room = width - _FIGURE - CHIP_WIDTH - 3
    note_width = _NOTE + 2 if room >= _NAME + _NOTE + 2 else 0
    room -= note_width
    rules_width = min(room - _NAME, _RULES) if room >= _NAME + _RULES // 2 else 0
    if not row.rules:
        return Content(cell(f" {row.name}", width))
    tile = chip(row.tile, appearance) if isinstance(row.tile, int) else Content(f"{row.tile} ")
    return Content.assemble(
        f" {name_cell(row.name, room - rules_width)} ",
        (cell(row.rules, rules_width), "$muted"),
        right_aligned(row.figure, _FIGURE),
        " ",
        right_aligned(tile, CHIP_WIDTH),
        (cell(f"  {row.note}", note_width), "$good" if row.lively else "$muted"),
    )
