"""A race, from the waiting room to the result."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var

from ...club import Club, ClubError, ClubView, Phase, Race, RacerStatus
from ...engine import Direction
from ...game import strings
from .. import messages
from ..common.bindings import key
from ..common.names import rules_title
from ..board.scene import Scene
from ..board.view import GameView, place
from ..common.key_bar import KeyBar
from .standings import RaceResult, WaitingRoom, headline, place_in, ranked, standings, standings_in_a_line
from ..common.screens import BaseScreen, stylesheet

NOBODY_YET = "Waiting for another player to join."
YOU_START = "Press enter to start, or wait for more players."
THEY_START = "Waiting for {name} to start the race."
NEVER_STARTED = "Nobody started this race in time."
GET_READY = "Get ready."
STUCK = "No move is left. Your score still counts."
GIVE_UP = "Press {key} to give up."
REMATCH = "  Rematch?"
MOVED_AWAY = "Your race goes on in another window."
_WIDEST_STANDINGS = 36


class RaceScreen(BaseScreen[None]):
    """Shows the race that this window is in. The club holds its game, so there is nothing to undo or coach.

    No key both moves and leaves, and giving up takes two different keys, so a stray one costs nothing.
    """

    CSS_PATH = stylesheet("club")
    HELP = (
        "Everyone has the same tiles, and the first to the target wins. If nobody gets there, the best "
        "score wins. There is no undo or coach. If your line drops, connect again and rejoin."
    )
    BINDINGS = [
        *(key(it, f"move('{it}')", "move", "move, or drag the mouse") for it in Direction),
        key("enter", "start", "start", "start the race"),
        key("again", "give_up", "give up"),
        key("again", "rematch", "rematch", "race the same players again"),
        key("redo", "replay", "replay", "replay your game"),
        key("review", "review", "review", "review your game"),
        key("escape", "ask(False)", "race on"),
        key("escape", "ask(True)", "give up", "give up, after a question"),
        key("escape", "close", "leave", "back to the club"),
    ]
    AUTO_FOCUS = ""

    scene: var[Scene | None] = var(None, init=False)
    race: var[Race | None] = var(None, init=False)
    asking = var(False, init=False, bindings=True)
    """Whether the player has been asked to confirm giving up."""

    def __init__(self, club: Club) -> None:
        super().__init__()
        self._club, self._own_id = club, club.player_id
        self._view, self._room, self._result = GameView(), WaitingRoom(self._own_id), RaceResult(self._own_id)
        self._possible: set[str] = set()

    def compose(self) -> ComposeResult:
        yield self._view.data_bind(RaceScreen.scene, RaceScreen.appearance)
        yield self._room.data_bind(RaceScreen.appearance)
        yield self._result.data_bind(RaceScreen.appearance)
        yield KeyBar()

    def on_mount(self) -> None:
        self.watch(self._view, "arrangement", self._redraw)
        self.watch_club_view(self._club.view)

    def on_unmount(self) -> None:
        """Unless the player has left the race, their place is kept, as when a line drops."""
        self._club.step_out_of_race()

    def watch_club_view(self, view: ClubView | None) -> None:
        if view:
            self.race = view.race

    def watch_race(self, race: Race | None) -> None:
        if race:
            self._show()
        else:
            self.on_screen_resume()

    def on_screen_resume(self) -> None:
        if self.is_active and not self._club.view.race:
            if self._club.view.rejoin:
                self.notify(MOVED_AWAY)
            self.close()

    def _redraw(self) -> None:
        self._show()

    watch_appearance = watch_asking = _redraw

    # Showing it

    def _show(self, news: str = "") -> None:
        if not (race := self.race):
            return
        if (possible := self._possible_in(race)) != self._possible:
            self._possible = possible
            self.refresh_bindings()
        if self.asking and "ask" in possible:
            news = GIVE_UP.format(key=self.key_for("give_up"))
        self.set_class(not race.board, "-waiting")
        self.scene = self._scene(race, news)
        if not race.board:
            self._room.race, self._room.news = race, _urgent(news) or Content(self._next_step(race))
        panel = self._view.arrangement and self._view.arrangement.panel
        self._result.display = bool(panel and race.board and race.phase is Phase.OVER)
        if panel and self._result.display:
            self._result.race = race
            place(self._result, panel.grow((0, 0, 0, 2)))

    def _next_step(self, race: Race) -> str:
        if race.phase is not Phase.OPEN:
            return GET_READY if race.phase is Phase.COUNTDOWN else NEVER_STARTED
        if len(race.racers) == 1:
            return NOBODY_YET
        return YOU_START if "start" in self._possible else THEY_START.format(name=race.racers[0].name)

    def _scene(self, race: Race, news: str) -> Scene | None:
        if not race.board or not race.racers:
            return None
        state = race.board.state
        status = self._status(race, news or (STUCK if state.lost else ""))
        title, standing = rules_title(race.rules), (place_in(race, self._own_id),)
        return Scene(state, title, status, race.board.direction, standing=standing, celebrates=state.won)

    def _status(self, race: Race, news: str) -> Content:
        """Beside the board, the standings and then the news. Under it, only the more urgent of them."""
        if not (arrangement := self._view.arrangement):
            return Content()
        width, height = arrangement.status.size
        if arrangement.panel:
            lines = standings(race, self._own_id, min(width, _WIDEST_STANDINGS), self.appearance)
            words = _urgent(news).wrap(width) if news else []
            return Content("\n").join([*lines, Content()][: max(height - len(words), 0)] + words)
        if race.phase is Phase.OVER:
            return Content.styled(headline(race, self._own_id), "bold $key") + (
                REMATCH if race.rematch_offered else ""
            )
        rivals = [it for it in ranked(race, self._own_id) if it.id != self._own_id]
        return _urgent(news) or standings_in_a_line(rivals, width, self.appearance)

    # Keys

    def _possible_in(self, race: Race) -> set[str]:
        """The names of the actions that this stage of the race allows."""
        if race.phase is Phase.OPEN:
            can_start = len(race.racers) > 1 and race.racers[0].id == self._own_id
            return {"close", "start"} if can_start else {"close"}
        if race.phase is Phase.OVER:
            return {"close", "rematch", "replay", "review"} if self._club.race_game else {"close", "rematch"}
        if any(it.id == self._own_id and it.status is RacerStatus.PLAYING for it in race.racers):
            return {"ask", "give_up", "move"}
        return {"close"}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        now = {"ask": parameters != (self.asking,), "give_up": self.asking, "move": not self._view.too_small}
        return action in self._possible and now.get(action, True)

    def on_game_view_dragged(self, event: GameView.Dragged) -> None:
        self.action_move(event.direction)

    def action_move(self, name: str) -> None:
        self.asking = False
        self._try(lambda: self._move(Direction(name)))

    def _move(self, direction: Direction) -> None:
        if not self._club.move(direction) and "move" in self._possible and self.scene:
            self._show(strings.blocked(direction))

    def action_ask(self, asking: bool) -> None:
        self.asking = asking

    def action_start(self) -> None:
        self._try(self._club.start_race)

    def action_rematch(self) -> None:
        self.asking = False
        self._try(self._club.rematch)

    def action_close(self) -> None:
        self._try(self._club.leave_race)

    action_give_up = action_close

    def action_replay(self) -> None:
        if game := self._club.race_game:
            self.post_message(messages.Replay(game))

    def action_review(self) -> None:
        if game := self._club.race_game:
            self.post_message(messages.Review(game))

    def _try(self, request: Callable[[], object]) -> None:
        try:
            request()
        except ClubError as error:
            self.notify(str(error), markup=False)


def _urgent(news: str) -> Content:
    return Content.styled(news, "bold $danger")
