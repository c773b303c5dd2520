"""A race, from the waiting room to the result."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from textual.app import ComposeResult
from textual.content import Content

from ...club import Club, ClubError, ClubView, Phase, RaceView, Status, move_between
from ...engine import Direction, State
from ...game import strings
from ...language import N_, _
from .. import messages
from ..board.scene import Figures, Scene
from ..board.screen import BoardScreen
from ..board.view import BoardView
from ..common.bindings import command, key, moves
from ..common.names import rules_name
from ..common.panel import Panel
from ..common.paragraphs import Paragraph, Priority, status, text
from ..common.screens import stylesheet
from .result import ResultPage
from .standings import Rivals, StandingsPage, with_own_board
from .waiting_room import WaitingRoom

_MOST_UNDER_ALL_FIGURES = 5  # racers; more need the rows of the moves and the target


class Stage(Enum):
    """What the screen shows."""

    WAITING = auto()
    RACING = auto()
    STUCK = auto()  # still at the board
    FOLLOWING = auto()
    RESULT = auto()


_ACTIONS = {
    Stage.WAITING: {"start", "close"},
    Stage.RACING: {"move", "ask_to_give_up", "give_up", "race_on"},
    Stage.STUCK: {"follow", "close"},
    Stage.FOLLOWING: {"close"},
    Stage.RESULT: {"rematch", "choose", "pick", "study", "close"},
}
_STAGED_ACTIONS = set.union(*_ACTIONS.values())


class RaceScreen(BoardScreen[None]):
    """Shows the race that this window is in or follows. The hub holds its games, so there is nothing to undo.

    No key both moves and leaves, and giving up takes two different keys, so a stray one costs nothing.
    """

    CSS_PATH = stylesheet("online")
    HELP = N_(
        "Everyone has the same tiles, and the first to the target wins. If nobody gets there, the best "
        "score wins. In a series, you get a point for each racer whom you beat. If your line drops, "
        "connect again and rejoin."
    )
    BINDINGS = [
        *moves(show=True),
        key("enter", "start", N_("start"), show=True),
        key("enter", "follow", N_("standings"), show=True),
        command("yes", "give_up", N_("give up"), show=True),
        command("yes", "rematch", N_("next race"), N_("be ready for the next race of the series"), show=True),
        key("left,up", "choose(-1)", N_("racer"), N_("choose a racer"), show=True),
        key("right,down", "choose(1)"),
        key("enter", "study", N_("study their game"), show=True),
        command("review", "study"),
        key("escape", "race_on", N_("race on"), show=True),
        key("escape", "ask_to_give_up", N_("give up"), N_("give up, after a question"), show=True),
        key("escape", "close", N_("back"), show=True),
    ]

    def __init__(self, club: Club) -> None:
        super().__init__(BoardView())
        assert club.view.race
        self._club = club
        self._own_id = club.player_id
        self._page = Panel()
        self._race = club.view.race
        self._stage: Stage | None = None
        self._status = ""
        self._asks_to_give_up = False
        self._left_the_board = False
        self._chosen_id = club.player_id
        self._has_left = False

    def compose(self) -> ComposeResult:
        yield self._page
        yield from super().compose()

    def on_mount(self) -> None:
        self.redraw()

    def on_unmount(self) -> None:
        self._leave()

    def on_screen_resume(self) -> None:
        self._close_if_the_race_has_gone()

    def watch_club_view(self, old: ClubView | None, new: ClubView) -> None:
        if not new.race:
            self._close_if_the_race_has_gone()
        elif not old or old.race is not new.race:
            self._race = new.race
            self.refresh_bindings()
            self.redraw(self._move_to(new.race_state))
        elif old.race_state is not new.race_state:
            self.redraw(self._move_to(new.race_state))

    def _move_to(self, state: State | None) -> Direction | None:
        return move_between(self.scene.state, state) if self.scene and state else None

    def _close_if_the_race_has_gone(self) -> None:
        if self.is_active and not self._club.view.race and not self._has_left:
            if self._club.view.rejoin:
                self.notify(_("Your race goes on in another window."), markup=False)
            self.action_close()

    # Showing it

    def _stage_of(self, race: RaceView) -> Stage:
        own = race.racer(self._own_id)
        if race.phase is Phase.OVER:
            return Stage.RESULT
        if race.phase is not Phase.RUNNING:
            return Stage.WAITING
        if not race.seated or not own or own.status is Status.QUIT:
            return Stage.FOLLOWING
        if own.status is Status.STUCK:
            return Stage.FOLLOWING if self._left_the_board else Stage.STUCK
        return Stage.RACING

    def redraw(self, direction: Direction | None = None) -> None:
        stage = self._stage_of(self._race)
        if stage is not self._stage:
            self._enter(stage)
        if stage in (Stage.RACING, Stage.STUCK):
            super().redraw(direction)
        else:
            self._page.show([self._describe_page(stage)])

    def _enter(self, stage: Stage) -> None:
        self._stage = stage
        self._status = ""
        self._asks_to_give_up = False
        self._left_the_board = self._left_the_board and stage is Stage.FOLLOWING
        self._chosen_id = self._own_id
        self.can_be_left = not self._race.seated or stage not in (Stage.WAITING, Stage.RACING)
        self.set_class(stage in (Stage.RACING, Stage.STUCK), "-at-the-board")
        self.refresh_bindings()

    def describe(self, direction: Direction | None) -> Scene | None:
        state = self._club.view.race_state
        if not state:
            return self.scene
        racers = with_own_board(self._race, self._own_id, state)
        place = [racer.id for racer in racers].index(self._own_id) + 1
        figures = Figures(
            rules_name(state.rules),
            standing=(_("Place {place} of {count}").format(place=place, count=len(racers)),),
            brief=len(racers) > _MOST_UNDER_ALL_FIGURES,
        )
        paragraphs = (Rivals(racers, self._own_id, priority=Priority.USEFUL), text(self._warning()))
        return Scene(state, paragraphs, figures, direction)

    def _describe_page(self, stage: Stage) -> Paragraph:
        if stage is Stage.WAITING:
            return WaitingRoom(self._race, self._own_id, self._warning())
        if stage is Stage.FOLLOWING:
            return StandingsPage(self._race, self._own_id, self._warning())
        return ResultPage(self._race, self._own_id, self._chosen, self._warning())

    def _warning(self) -> Content:
        words = self._status
        if self._asks_to_give_up:
            words = _("Press {key} to give up.").format(key=self.key_for("give_up"))
        elif self._stage is Stage.STUCK:
            words = _("No move is left. Your score still counts.")
        return status(words, bad=True)

    @property
    def _chosen(self) -> int:
        """The index of the racer at the cursor: at first the player, or else the winner."""
        players = [racer.id for racer in self._race.racers]
        return players.index(self._chosen_id) if self._chosen_id in players else 0

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _STAGED_ACTIONS and (not self._stage or action not in _ACTIONS[self._stage]):
            return False
        race = self._race
        match action:
            case "start":
                return race.phase is Phase.OPEN and len(race.racers) > 1 and race.racers[0].id == self._own_id
            case "ask_to_give_up":
                return not self._asks_to_give_up
            case "give_up" | "race_on":
                return self._asks_to_give_up
            case "rematch":
                return not (race.series and race.series.running)
            case "choose" | "study":
                return bool(race.racers)
        return super().check_action(action, parameters)

    @contextmanager
    def _asking_the_club(self) -> Iterator[None]:
        """A refusal stands in the page's own line, so that repeated keys do not pile it up."""
        self._status = ""
        try:
            yield
        except ClubError as error:
            self._status = str(error)
            self.redraw()

    def action_start(self) -> None:
        with self._asking_the_club():
            self._club.start_race()

    def action_move(self, name: str) -> None:
        direction = Direction(name)
        if self._asks_to_give_up:
            self.action_race_on()
        with self._asking_the_club():
            if not self._club.move(direction) and self._stage is Stage.RACING:
                self._status = strings.blocked(direction)
                self.redraw()

    def action_ask_to_give_up(self) -> None:
        self._ask_to_give_up(True)

    def action_race_on(self) -> None:
        self._ask_to_give_up(False)

    def _ask_to_give_up(self, asks: bool) -> None:
        self._asks_to_give_up = asks
        self._status = ""
        self.refresh_bindings()
        self.redraw()

    def action_give_up(self) -> None:
        with self._asking_the_club():
            self._club.give_up()

    def action_follow(self) -> None:
        self._left_the_board = True
        self.redraw()

    def action_choose(self, step: int) -> None:
        racers = self._race.racers
        self._chosen_id = racers[(self._chosen + step) % len(racers)].id
        self._status = ""
        self.redraw()

    def action_pick(self, player: int) -> None:
        """A click chooses a racer, and a click on the chosen one opens their game."""
        if self._race.racers and self._race.racers[self._chosen].id == player:
            self.action_study()
        else:
            self._chosen_id = player
            self.redraw()

    def action_study(self) -> None:
        racer = self._race.racers[self._chosen]
        with self._asking_the_club():
            game = self._club.race_game(racer.id)
            start = messages.Start.TURNING_POINTS if game.state.moves else messages.Start.LAST_POSITION
            self.post_message(messages.Study(game, start, player=racer.name))

    def action_rematch(self) -> None:
        with self._asking_the_club():
            self._club.rematch()

    def action_close(self) -> None:
        self._leave()
        self.close()

    def _leave(self) -> None:
        """A racer who can still move keeps their place, as when a line drops."""
        if not self._has_left:
            self._has_left = True
            self._club.leave_race()
