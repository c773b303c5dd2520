"""A race, from the waiting room to the result."""

from enum import StrEnum, auto

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.reactive import var
from textual.widgets import ContentSwitcher

from ...club import ClubView, RacePhase, RacerView, RaceView, Status
from ...engine import Direction, State
from ...game import strings
from ...language import N_, _
from .. import messages
from ..board.board import Board
from ..board.layout import BoardLayout, Panel
from ..board.scoreboard import Details, Scoreboard
from ..common.bindings import BACK_KEY, HELP_KEY, MORE_KEY, MOVE_KEYS, UNSHOWN_QUIT_KEY, command, key
from ..common.confirm import confirm
from ..common.key_bar import KeyBar
from ..common.text import Prose, muted
from .final_boards import FinalBoard
from .result import Result
from .screen import ClubScreen
from .standings import Standings, StandingsChart
from .waiting_room import WaitingRoom
from .words import race_title


class Stage(StrEnum):
    """What the screen shows."""

    WAITING = auto()
    RACING = auto()
    STUCK = auto()  # still at the board, with no move left
    FOLLOWING = auto()
    RESULT = auto()


_STAGES_OF_ACTIONS = {
    "move": {Stage.RACING},
    "give_up": {Stage.RACING},
    "refuse_help": {Stage.RACING},
    "follow": {Stage.STUCK},
    "rematch": {Stage.RESULT},
    "choose": {Stage.RESULT},
    "study": {Stage.RESULT},
    "menu": {Stage.STUCK, Stage.FOLLOWING, Stage.RESULT},
}


class RaceScreen(ClubScreen):
    """Shows the race that this window is in or follows. The hub holds its games, and makes the moves."""

    TITLE = N_("Race")
    HELP = N_(
        "Everyone has the same tiles, and the first to the target wins. If nobody gets there, the best "
        "score wins. In a series, you get a point for each racer whom you beat. If your line drops, "
        "connect again and rejoin."
    )
    BLANK = True
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-tall"), (36, "-huge")]
    # Of the bindings for one key, the first that `check_action` allows is the one that runs.
    BINDINGS = [
        *MOVE_KEYS,
        key("enter", "start", N_("start"), show=True),
        key("enter", "follow", N_("standings"), show=True),
        key("enter", "rematch", N_("next race"), N_("be ready for the next race of the series"), show=True),
        key("left,up", "choose(-1)", N_("racer"), N_("choose a racer"), show=True, display="←→"),
        key("right,down", "choose(1)"),
        command("review", "study", N_("study"), N_("study their game"), show=True),
        key("space", "refuse_help"),
        command("undo", "refuse_help"),
        command("menu", "menu", N_("menu"), show=True),
        command("menu", "refuse_menu"),
        key("escape", "give_up", N_("give up"), show=True),
        MORE_KEY,
        HELP_KEY,
        BACK_KEY,
        UNSHOWN_QUIT_KEY,
    ]

    state: var[State | None] = var(None, init=False)
    race: var[RaceView | None] = var(None, init=False)
    stage: var[Stage] = var(Stage.WAITING, init=False, bindings=True)
    can_start: var[bool] = var(False, init=False, bindings=True)

    def compose(self) -> ComposeResult:
        with ContentSwitcher(initial=Stage.WAITING):
            yield WaitingRoom(id=Stage.WAITING)
            with Vertical(id=Stage.RACING), BoardLayout():
                yield Board().data_bind(RaceScreen.state)
                with Panel():
                    yield Scoreboard().data_bind(RaceScreen.state)
                    yield Prose(muted(_("TILE").rjust(5) + _("SCORE").rjust(7)), id="columns")
                    yield Standings()
                    yield Prose(classes="notice").data_bind(words=RaceScreen.notice)
            with Vertical(id=Stage.FOLLOWING):
                yield Prose(id="title")
                yield StandingsChart()
                yield Prose(_("Boards are hidden until the race is over."), id="hidden")
            yield Result(id=Stage.RESULT)
        yield Prose(id="notice", classes="notice").data_bind(words=RaceScreen.notice)
        yield KeyBar()

    # Showing

    def watch_view(self, view: ClubView) -> None:
        """The board changes at each move, and the standings once a second."""
        self.state = view.race_state or self.state
        self.race = view.race
        self.on_screen_resume()

    def on_screen_resume(self) -> None:
        """Close if another window has taken the race, or the hub has gone."""
        if self.is_active and not self.club.view.race:
            self.dismiss()

    def watch_race(self, race: RaceView | None) -> None:
        if not race:
            return
        own = race.racer(self.club.player_id)
        self.stage = self._stage_of(race, own)
        self.can_start = race.can_be_started_by(self.club.player_id)
        if self.stage is Stage.WAITING:
            self.query_one(WaitingRoom).race = race
        elif self.stage is Stage.RESULT:
            self.query_one(Result).race = race
        elif self.stage is Stage.FOLLOWING:
            self.query_one("#title", Prose).words = race_title(race)
            self.query_one(StandingsChart).race = race
        elif own:
            place = _("Place {place} of {count}").format(place=own.place, count=len(race.racers))
            self.query_one(Scoreboard).details = Details(strings.rules_title(race.rules), place)
            standings = self.query_one("Panel > Standings", Standings)
            standings.race = race
            standings.styles.height = len(race.racers)

    def _stage_of(self, race: RaceView, own: RacerView | None) -> Stage:
        if race.phase is RacePhase.OVER:
            return Stage.RESULT
        if race.phase is not RacePhase.RUNNING:
            return Stage.WAITING
        if not own or own.status is Status.QUIT or not self.view.race_state or self.stage is Stage.FOLLOWING:
            return Stage.FOLLOWING
        return Stage.STUCK if own.status is Status.STUCK else Stage.RACING

    def watch_stage(self, stage: Stage) -> None:
        at_board = stage in (Stage.RACING, Stage.STUCK)
        self.query_one(ContentSwitcher).current = Stage.RACING if at_board else stage
        self.set_class(at_board, "-at-the-board")
        self.notice = _("No move is left. Your score still counts.") if stage is Stage.STUCK else ""

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "start":
            return self.can_start
        if action == "move" and self.has_class("-too-small"):
            return False
        return self.stage in _STAGES_OF_ACTIONS.get(action, {self.stage})

    def action_start(self) -> None:
        with self.showing_refusals():
            self.club.start_race()

    def action_move(self, name: str) -> None:
        direction = Direction(name)
        with self.showing_refusals():
            if not self.club.move(direction) and self.stage is Stage.RACING:
                self.notice = strings.blocked(direction)

    def action_refuse_help(self) -> None:
        self.notice = _("There is no undo or coach in a race.")

    def action_refuse_menu(self) -> None:
        self.notice = _("Press Escape to leave the race first.")

    def action_menu(self) -> None:
        self.post_message(messages.Open("menu"))

    def action_give_up(self) -> None:
        confirm(self, _("If you give up, you come last in this race."), _("Give up"), self.club.give_up)

    def action_follow(self) -> None:
        self.stage = Stage.FOLLOWING
        self.watch_race(self.race)

    def action_rematch(self) -> None:
        with self.showing_refusals():
            self.club.rematch()

    def action_choose(self, step: int) -> None:
        if step > 0:
            self.focus_next(FinalBoard)
        else:
            self.focus_previous(FinalBoard)

    def action_study(self) -> None:
        """Study the chosen racer's game: at first the player's own, or else the winner's."""
        boards = self.query("FinalBoard:focus") or self.query("FinalBoard.-own") or self.query(FinalBoard)
        if boards:
            self._study(boards.first(FinalBoard).racer)

    def on_final_board_chosen(self, message: FinalBoard.Chosen) -> None:
        self._study(message.racer)

    def _study(self, racer: RacerView) -> None:
        with self.showing_refusals():
            game = self.club.race_game(racer.id)
            self.post_message(messages.Open("study", game, racer.name))
