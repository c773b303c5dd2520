"""The tutor beside the board."""

import asyncio
from functools import partial

from textual.app import ComposeResult
from textual.reactive import var

from ...coach.loading import CoachMissingError
from ...coach.terms import Style
from ...coach.tutor import Objection, Objections, Tutor, find_objections, may_object
from ...engine import Direction, State
from ...game import Game
from ...language import _
from .. import messages
from ..board.painter import ARROWS
from ..board.small_board import SmallBoard
from ..common.confirm import confirm
from ..common.text import Prose, bad, muted
from ..play.addon import Addon
from ..typeahead import now
from ..worker import think

READING_SECONDS = 0.25
"""A move that comes sooner than this after a warning was typed before the warning could be seen."""
RELEASE_SECONDS = 0.7
"""A terminal reports no release of a key, but a held one repeats sooner than this."""


class TutorAddon(Addon):
    """Holds back a blunder, and shows the board that it would give. A fresh press of its key makes it."""

    objection: var[Objection | None] = var(None, init=False)

    _game: Game | None = None
    _tutor = Tutor()
    _search: tuple[State, Style, asyncio.Future[Objections]] | None = None
    _warned_at = 0.0
    _pressed_at = 0.0

    def compose(self) -> ComposeResult:
        yield Prose(id="warning")
        yield Prose(id="why")
        yield SmallBoard()
        yield Prose(id="how")

    def on_mount(self) -> None:
        self.play.may_move = self._may_move
        self.watch(self.play, "state", self._look_ahead)
        self.app.screen_change_signal.subscribe(self, lambda _screen: self._look_ahead())

    def _look_ahead(self) -> None:
        """Search a position as soon as it is shown, so that the next key need not wait for that."""
        self.objection = None
        if self._is_on and self.play.is_active and not self.screen.focused:  # autoplay takes the focus
            self._objections()

    @property
    def _is_on(self) -> bool:
        return self.store.is_tutored(self.play.game) and not self.play.game.ending

    def _objections(self) -> asyncio.Future[Objections] | None:
        state = self.play.game.state
        style = Style(self.store.settings.style)
        if not may_object(state.grid):
            return None
        if not self._search or self._search[:2] != (state, style):
            future = asyncio.ensure_future(think(partial(find_objections, state, style)))
            # Fetch any failure, which asyncio would print over the screen if no move ever asked for it.
            future.add_done_callback(lambda done: done.cancelled() or done.exception())
            self._search = (state, style, future)
        return self._search[2]

    async def _may_move(self, direction: Direction) -> bool:
        game = self.play.game
        if not self._is_on or direction not in game.state.legal_moves:
            return True
        if self.store.asks_before_help(game):
            self._ask_to_watch(game)
            return False
        if self.objection and not self._is_meant(direction, self.objection):
            return False
        if game is not self._game:
            self._game = game
            self._tutor = Tutor()
        is_hinted = direction is self.board.highlights.arrow  # the tutor never stops a hint's move
        search = None if is_hinted else self._objections()
        try:
            objections = await search if search else {}
        except CoachMissingError as error:
            self.play.move(direction)
            self.play.notice = str(error)
            return False
        game.consult_tutor()  # its silence is help too
        self.objection = self._tutor.check(game.state, direction, objections)
        if self.objection:
            self.play.save_and_show()
        return not self.objection

    def _ask_to_watch(self, game: Game) -> None:
        """On a server, the tutor would keep this game off the leaderboard."""

        def watch() -> None:
            game.consult_tutor()
            self.play.save_and_show()

        question = _("The tutor is on. With its help, this game will not count on the leaderboard.")
        turn_off = partial(self.post_message, messages.Remember({"tutor": False}))
        confirm(self, question, _("Use help anyway"), watch, otherwise=turn_off)

    def _is_meant(self, direction: Direction, objection: Objection) -> bool:
        """Whether a key that comes during a warning answers it, and was not typed ahead or held down."""
        if direction is not objection.played:
            return now() - self._warned_at > READING_SECONDS
        released = now() - self._pressed_at > RELEASE_SECONDS
        self._pressed_at = now()
        return released

    def watch_objection(self, objection: Objection | None) -> None:
        self.shown = objection is not None
        self.screen.set_class(self.shown, "-warned")
        self.board.highlights = self.board.highlights._replace(
            cells=frozenset(objection.cells if objection else ())
        )
        if objection:
            self._warned_at = now()
            self._pressed_at = now()
            how = _("Try another move, or press {arrow} again to make this one.")
            self.query_one("#warning", Prose).words = bad(objection.heading)
            self.query_one("#why", Prose).words = objection.reason
            self.query_one(SmallBoard).grid = objection.afterstate
            self.query_one("#how", Prose).words = muted(how.format(arrow=ARROWS[objection.played]))
