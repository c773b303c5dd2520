"""The club's races, players and results, as the rows of one list."""

from collections.abc import Iterator
from datetime import date, datetime

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.widgets.option_list import Option

from ...club import ClubView, OnlinePlayer, RaceView
from ...club.race import MOST_RACERS, RacePhase
from ...game import format_time, strings
from ...language import _, pgettext
from ..board.chips import CHIP_WIDTH, chip
from ..board.digits import format_number
from ..common.names import rules_name
from ..theme.appearance import Appearance
from .words import has_sure_width, no_winner, short_name

_NAME_WIDTH = 19
_RULES_WIDTH = 22
_FIGURE_WIDTH = 9


class Row(Option):
    """A line of the list. Enter runs the lobby's `action` on the race or the player with this `number`."""

    def __init__(self, prompt: Content, action: str = "", number: int = 0) -> None:
        """A heading has no action."""
        super().__init__(prompt, disabled=not action)
        self.action = action
        self.number = number

    @property
    def subject(self) -> tuple[bool, int]:
        """What the cursor stays with, while rows come and go and a race starts or ends."""
        return self.action in ("watch", "hide", "show"), self.number


def lobby_rows(view: ClubView, own_id: int, appearance: Appearance) -> Iterator[Row]:
    if not view.lobby:
        return
    # Translators: the headings of the club's list. RACERS, SCORE and TIME have 9 columns, TO and TILE 5.
    target = pgettext("a race to a tile", "TO")
    yield _heading(_("RACES"), _("RACERS"), target)
    for race in view.lobby.races:
        yield _race_row(race, view, appearance)
    yield Row(Content(_("Open a race")), "new_race")

    yield Row(Content())
    yield _heading(_("PLAYERS"), _("SCORE"), _("TILE"))
    for player in sorted(view.lobby.players, key=lambda player: player.id == own_id):
        yield _player_row(player, view, own_id, appearance)

    if view.results:
        yield Row(Content())
        yield _heading(_("RESULTS"), _("TIME"), target, _("ENDED"))
    for race in view.results:
        yield _result_row(race, appearance)


def _heading(name: str, figure: str, tile: str, note: str = "") -> Row:
    return Row(Content(_columns(name, _("RULES"), figure, _right(f"{tile} ", CHIP_WIDTH), note).plain))


def _race_row(race: RaceView, view: ClubView, appearance: Appearance) -> Row:
    if race.id == view.rejoin:
        action = "rejoin"
        # Translators: this and the other notes at the end of a line of the club's list have 13 columns.
        note = _("you are in")
    elif race.phase is RacePhase.OPEN:
        action = "join"
        note = pgettext("a race", "open")
    else:
        action = "follow"
        note = _("under way")
    name = race.racers[0].name if race.racers else ""
    racers = f"{len(race.racers)}/{MOST_RACERS}"
    tile = chip(race.rules.target, appearance)
    return Row(_columns(name, strings.rules_title(race.rules), racers, tile, note, "bold"), action, race.id)


def _player_row(player: OnlinePlayer, view: ClubView, own_id: int, appearance: Appearance) -> Row:
    action = "watch"
    note = ""
    if player.id == own_id:
        action = "hide" if view.watchable else "show"
        note = pgettext("a player", "you") if view.watchable else _("you, private")
    elif player.is_racing:
        note = pgettext("a player", "racing")
    elif player.rules and not player.watchable:
        note = pgettext("a player", "private")
    if not player.rules:
        return Row(_columns(player.name, _("No game yet"), "", " " * CHIP_WIDTH, note), action, player.id)
    score = format_number(player.score, _FIGURE_WIDTH)
    tile = chip(player.tile, appearance)
    return Row(_columns(player.name, rules_name(player.rules), score, tile, note), action, player.id)


def _result_row(race: RaceView, appearance: Appearance) -> Row:
    winner = race.winner
    name = winner.name if winner else no_winner(race)
    time = format_time(winner.seconds) if winner and winner.seconds is not None else ""
    ended = datetime.fromtimestamp(race.ended or 0)
    when = f"{ended:%H:%M}" if ended.date() == date.today() else f"{ended:%Y-%m-%d}"
    tile = chip(race.rules.target, appearance)
    return Row(_columns(name, strings.rules_title(race.rules), time, tile, when), "result", race.id)


def _columns(
    name: str, rules: str, figure: str, tile: str | Content, note: str, style: str = "dim"
) -> Content:
    """A name whose width is not sure has a line to itself."""
    if has_sure_width(name):
        first = set_cell_size(short_name(name, _NAME_WIDTH), _NAME_WIDTH)
    else:
        first = f"{name}\n{' ' * _NAME_WIDTH}"
    return Content.assemble(
        f"{first} ",
        (set_cell_size(rules, _RULES_WIDTH), "dim"),
        f"{_right(figure, _FIGURE_WIDTH)} ",
        tile,
        (f"  {note}", style),
    )


def _right(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text
