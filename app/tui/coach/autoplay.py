"""The coach playing by itself."""

import asyncio
import time
from functools import partial

from textual import events, work
from textual.app import ComposeResult
from textual.geometry import clamp
from textual.reactive import var

from ...coach import best_move
from ...coach.loading import CoachMissingError, load_coach
from ...coach.terms import Style
from ...game import Origin
from ...language import N_, _, ngettext
from ...storage import StoreFullError
from ..common.bindings import key
from ..common.confirm import confirm_help
from ..common.text import Prose
from ..play.addon import Addon
from ..worker import think

_SPEEDS = (1, 2, 4, 8, 16, 32, 200)  # moves a second
_SPEEDS_ON_A_SERVER = _SPEEDS[:4]  # drawing faster would take time from other players
_FASTEST_FULL_SEARCH = 32


class AutoplayAddon(Addon, can_focus=True):
    """Makes the coach's moves for as long as it has the focus. Any other key than its own stops it."""

    BINDINGS = [
        key("escape", "stop", N_("stop"), show=True),
        key("plus,equals_sign", "speed(1)", N_("faster"), show=True),
        key("minus", "speed(-1)", N_("slower"), show=True),
    ]

    speed = var(4)

    def compose(self) -> ComposeResult:
        yield Prose()

    def on_mount(self) -> None:
        self.app.screen_change_signal.subscribe(self, lambda _screen: self._stop_if_out_of_view())

    def action_start(self) -> None:
        confirm_help(self, self.store, self.play.game, self._start)

    def _start(self) -> None:
        self.shown = True
        self.screen.set_focus(self, scroll_visible=False)
        self._play()

    @work(exclusive=True)
    async def _play(self) -> None:
        try:
            await think(load_coach)
            game = self.store.hand_to_coach(self.play.game)
            self.play.open(game)
            while not game.ending and self.play.game is game:
                began = time.monotonic()
                quick = self.speed > _FASTEST_FULL_SEARCH
                style = Style(self.store.settings.style)
                state = game.state
                direction = await think(partial(best_move, state.grid, game.rules, style, quick))
                if direction and self.play.game.state is state:  # the mouse can make a move meanwhile
                    self.play.move(direction)
                await asyncio.sleep(began + 1 / self.speed - time.monotonic())
        except (CoachMissingError, StoreFullError) as error:
            self.play.notice = str(error)
        self._stop()

    def action_stop(self) -> None:
        self._stop()
        if self.play.game.origin is Origin.AUTOPLAY:
            self.play.notice = _("Your move. The coach played a copy, and your own game waits in History.")

    def _stop(self) -> None:
        self.workers.cancel_node(self)
        self.screen.set_focus(None)
        self.shown = False

    def _stop_if_out_of_view(self) -> None:
        if not self.play.is_active:
            self._stop()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Switch off the screen's bindings while this has the focus."""
        return not key.startswith("ctrl+")

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.action_stop()

    def action_speed(self, step: int) -> None:
        speeds = _SPEEDS if self.store.player.permissions.is_local else _SPEEDS_ON_A_SERVER
        self.speed = speeds[clamp(speeds.index(self.speed) + step, 0, len(speeds) - 1)]

    def watch_speed(self, speed: int) -> None:
        words = ngettext(
            "The coach plays {count} move a second.", "The coach plays {count} moves a second.", speed
        )
        if speed > _FASTEST_FULL_SEARCH:
            words = _("The coach plays as fast as it can.")
        self.query_one(Prose).words = words.format(count=speed)
