"""The club's races, players and results, as one list with one cursor."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from ...club import ClubView, OnlinePlayer, Phase, RaceView
from ...club.race import MOST_RACERS
from ...game import format_time, strings
from ...language import _, pgettext
from ..board.digits import format_number
from ..common.names import rules_name

FIGURE_WIDTH = 9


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
    race_columns = Row("", _("RACES"), _("RULES"), _("RACERS"), pgettext("a race to a tile", "TO"))
    race_heading = race_columns if races else Row("", race_columns.name)
    found = [Section(race_heading, (*races, Row("new_race", _("Open a race"))))]

    others = [_player_row(player) for player in view.lobby.players if player.id != own_id]
    own = [_own_row(player, view) for player in view.lobby.players if player.id == own_id]
    remark = "" if others else _("Nobody else is online.")
    found.append(Section(Row("", _("PLAYERS"), _("RULES"), _("SCORE"), _("TILE")), (*others, *own), remark))

    if view.results:
        result_heading = replace(race_columns, name=_("RESULTS"), figure=_("TIME"), note=_("ENDED"))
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
    score = format_number(player.score, FIGURE_WIDTH)
    return Row(action, player.name, rules_name(player.rules), score, player.tile, note, subject=player.id)


def _result_row(race: RaceView) -> Row:
    winner = race.winner
    name = winner.name if winner else _("Nobody won")
    time = format_time(winner.seconds) if winner and winner.seconds is not None else ""
    rules = strings.rules_title(race.rules)
    ended = datetime.fromtimestamp(race.ended or 0)
    when = f"{ended:%H:%M}" if ended.date() == date.today() else f"{ended:%Y-%m-%d}"
    return Row("result", name, rules, time, race.rules.target, when, subject=race.id)
